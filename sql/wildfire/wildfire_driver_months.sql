with weather as (
    select
        region,
        parameter,
        date_format(observed_on, 'yyyy-MM') as `month`,
        avg(daily_max) as driver
    from {{ source('wildfire', 'weather') }}
    where {{ wildfire_in_region() }}
    group by region, parameter, date_format(observed_on, 'yyyy-MM')
),

joined as (
    select
        weather.region,
        weather.parameter,
        weather.`month`,
        weather.driver,
        monthly.fire_area,
        monthly.fire_brightness
    from weather
    left join {{ ref('wildfire_monthly') }} as monthly
        on weather.region = monthly.region and weather.`month` = monthly.`month`
)

-- A month counts only if it has both values. It is not filtered out, so that an empty pair keeps its row.
select
    joined.region,
    joined.parameter,
    measures.measure,
    substr(joined.`month`, -2) as calendar_month,
    if(measures.fire is null, null, joined.driver) as driver,
    if(joined.driver is null, null, measures.fire) as fire
from joined
lateral view stack(
    2,
    'fire_area', joined.fire_area,
    'fire_brightness', joined.fire_brightness
) measures as measure, fire
