{{ config(materialized='table') }}

-- `pair` numbers the columns as the original program's output does.
with pairs as (
    select
        monthly.region,
        paired.pair,
        paired.x,
        paired.y,
        -- A month counts only if it has both values. It is not filtered out, so that an empty pair keeps its row.
        if(paired.y_value is null, null, paired.x_value) as x_value,
        if(paired.x_value is null, null, paired.y_value) as y_value
    from {{ ref('wildfire_monthly') }} as monthly
    lateral view stack(
        3,
        '0,1', 'temperature', 'fire_area', monthly.temperature, monthly.fire_area,
        '0,2', 'temperature', 'fire_brightness', monthly.temperature, monthly.fire_brightness,
        '1,2', 'fire_area', 'fire_brightness', monthly.fire_area, monthly.fire_brightness
    ) paired as pair, x, y, x_value, y_value
),

measured as (
    select
        region,
        pair,
        x,
        y,
        count(x_value) as `months`,
        greatest(-1, least(1, corr(x_value, y_value))) as r,
        case
            when count(x_value) < 3 then 'fewer than 3 months have both values'
            when not ({{ varies('x_value') }}) then concat(x, ' has no variance')
            when not ({{ varies('y_value') }}) then concat(y, ' has no variance')
        end as why_empty
    from pairs
    group by region, pair, x, y
)

select
    region,
    pair,
    x,
    y,
    if(why_empty is null, r, null) as r,
    `months`,
    if(why_empty is null and `months` >= 4, {{ fisher_limit('r', '`months`', -1) }}, null) as r_low,
    if(why_empty is null and `months` >= 4, {{ fisher_limit('r', '`months`', 1) }}, null) as r_high,
    why_empty
from measured
