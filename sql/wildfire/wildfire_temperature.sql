select
    region,
    date_format(observed_on, 'yyyy-MM') as `month`,
    avg(daily_max) as temperature
from {{ source('wildfire', 'weather') }}
where parameter = 'Temperature' and {{ wildfire_in_region() }}
group by region, date_format(observed_on, 'yyyy-MM')
