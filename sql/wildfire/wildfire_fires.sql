select
    region,
    date_format(observed_on, 'yyyy-MM') as `month`,
    avg(fire_area) as fire_area,
    avg(fire_brightness) as fire_brightness
from {{ source('wildfire', 'fires') }}
where {{ wildfire_in_region() }}
group by region, date_format(observed_on, 'yyyy-MM')
