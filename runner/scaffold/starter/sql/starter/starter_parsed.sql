select transform(url, seconds)
    using {{ udf('starter.site_of') }}
    as (site string, seconds int)
from {{ source('starter', 'visits') }}
where seconds >= {{ literal(var('min_seconds')) }}
