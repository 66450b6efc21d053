select side, `rank`, name as word, amount as `count`, amount / total as tf
from {{ ref('wiki_rankings') }}
where list = 'word'
