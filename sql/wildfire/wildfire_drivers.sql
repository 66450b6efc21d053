{{ config(materialized='table') }}

{% set pair = 'region, parameter, measure' %}

with compared as (
    select
        region,
        parameter,
        measure,
        driver,
        fire,
        driver - avg(driver) over (partition by {{ pair }}, calendar_month) as driver_anomaly,
        fire - avg(fire) over (partition by {{ pair }}, calendar_month) as fire_anomaly,
        if(driver is null, null, {{ mean_rank('driver', pair) }}) as driver_rank,
        if(fire is null, null, {{ mean_rank('fire', pair) }}) as fire_rank
    from {{ ref('wildfire_driver_months') }}
),

measured as (
    select
        region,
        parameter,
        measure,
        count(driver) as `months`,
        corr(driver, fire) as r,
        corr(driver_anomaly, fire_anomaly) as r_adjusted,
        corr(driver_rank, fire_rank) as spearman,
        {{ varies('driver') }} and {{ varies('fire') }} as both_vary,
        {{ varies('driver_anomaly', 'driver') }} and {{ varies('fire_anomaly', 'fire') }} as both_vary_out_of_season
    from compared
    group by region, parameter, measure
)

select
    region,
    parameter,
    measure,
    if(`months` >= 3 and both_vary, r, null) as r,
    if(`months` >= 24 and both_vary_out_of_season, r_adjusted, null) as r_adjusted,
    if(`months` >= 3 and both_vary, spearman, null) as spearman,
    `months`
from measured
