title: Do higher temperatures go with stronger wildfires and more burnt land?

queries:
  # A link is clear where its 95% interval leaves out zero. Taking out twelve monthly means costs r_adjusted
  # eleven more degrees of freedom, so Fisher's z has months - 14 in place of months - 3.
  links: |
    with measured as (
        select
            correlations.region,
            correlations.y as measure,
            correlations.r,
            correlations.r_low,
            correlations.r_high,
            correlations.`months`,
            correlations.why_empty,
            drivers.r_adjusted,
            exp(2 * 1.96D / sqrt(correlations.`months` - 14)) as stretch
        from correlations
        left join drivers
            on correlations.region = drivers.region and correlations.y = drivers.measure
                and drivers.parameter = 'Temperature'
        where correlations.x = 'temperature'
    )

    select
        region,
        measure,
        if(measure = 'fire_area', 'Temperature and burnt area', 'Temperature and fire brightness') as pair,
        r,
        r_low,
        r_high,
        r_adjusted,
        `months`,
        replace(why_empty, '_', ' ') as why_empty,
        case when r_low > 0 then 'up' when r_high < 0 then 'down' when r is not null then 'unclear' else 'empty' end as link,
        case
            when r_adjusted is null then 'empty'
            when abs(r_adjusted) <= (stretch - 1) / (stretch + 1) then 'unclear'
            else if(r_adjusted > 0, 'up', 'down')
        end as link_adjusted
    from measured
    order by measure desc, region

  span: |
    select min(`month`) as first_month, max(`month`) as last_month
    from monthly
    where temperature is not null and coalesce(fire_area, fire_brightness) is not null

  series: |
    select region, measure, `month`, value, place
    from monthly
    lateral view stack(
        3,
        1, 'Daily maximum temperature, °C', temperature,
        2, 'Fire brightness, K', fire_brightness,
        3, 'Area burnt on a day with fires, km²', fire_area
    ) measures as place, measure, value
    order by region, place, `month`

  points: |
    with measured as (
        select region, y, measure, `month`, temperature, value
        from monthly
        lateral view stack(
            2,
            'fire_brightness', 'Fire brightness, K', fire_brightness,
            'fire_area', 'Area burnt on a day with fires, km²', fire_area
        ) measures as y, measure, value
        where temperature is not null and value is not null
    )
    select measured.region, measured.measure, measured.`month`, measured.temperature, measured.value, correlations.r
    from measured
    inner join correlations
        on measured.region = correlations.region and measured.y = correlations.y and correlations.x = 'temperature'
    order by region, measure desc, `month`

  heat: |
    select
        concat(if(measure = 'fire_area', 'Burnt area', 'Fire brightness'), ', ', basis) as panel,
        region,
        parameter,
        value as r,
        `months`
    from drivers
    lateral view stack(2, 'as measured', r, 'seasons removed', r_adjusted) bases as basis, value
    order by substr(panel, 1, 1) desc, panel, region, parameter

sections:
  - title: How strong the links are
    text: >-
      Pearson's r runs from −1 to 1, and 0 is no link. The bar is its 95% interval, which treats months as independent
      and so is somewhat too narrow.
    query: links
    chart: links.vl.json
    panels: pair
    columns: 2

  - title: Month by month
    text: Each value is the mean over a month's days. A gap is a month with no data.
    query: series
    chart: series.vl.json
    tabs: region
    panels: measure

  - title: Fires against temperature
    text: Each mark is a month, and the line is the least-squares fit.
    query: points
    chart: scatter.vl.json
    tabs: region
    panels: measure
    columns: 2

  - title: Temperature beside the other weather
    text: >-
      Pearson's r between the monthly mean of each parameter's daily maximum and the fires. Red rises with the fires,
      blue falls, and a dash could not be measured.
    query: heat
    chart: drivers.vl.json
    panels: panel
    columns: 2
