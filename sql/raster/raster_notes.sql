select concat('band ', band, ' has no valid pixel at zoom ', zoom) as note
from {{ ref('raster_statistics') }}
where zoom = {{ var('top_zoom') }} and `count` = 0
