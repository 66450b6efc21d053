select concat(region, ': r is empty for ', x, ' and ', y, ', because ', why_empty) as note
from {{ ref('wildfire_correlations') }}
where why_empty is not null
