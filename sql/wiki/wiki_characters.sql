select article_id, article, side, `rank`, term as `character`, occurrences as `count`, occurrences / characters as tf
from {{ ref('wiki_tallies') }}
where unit = 'character' and article_id is not null
