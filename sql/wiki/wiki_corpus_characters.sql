select side, `rank`, name as `character`, amount as `count`, amount / total as tf
from {{ ref('wiki_rankings') }}
where list = 'character'
