select article_id, article, side, `rank`, term as word, occurrences as `count`, occurrences / words as tf
from {{ ref('wiki_tallies') }}
where unit = 'word' and article_id is not null
