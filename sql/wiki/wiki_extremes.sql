select list as measure, side, `rank`, name as article, amount as `value`
from {{ ref('wiki_rankings') }}
where list in ('words', 'characters')
