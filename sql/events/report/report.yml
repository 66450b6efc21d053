title: How do the attributes differ from state to state?

queries:
  # Speed bands stand from the slowest up, and other attributes from the commonest down.
  attributes: |
    {% set bands = var('speed_bands', []) | map(attribute='name') | list or ['Low', 'Medium', 'High'] %}
    with totals as (
        select
            attribute,
            sum(`seconds`) as `seconds`,
            case attribute {% for band in bands %} when {{ literal(band) }} then {{ loop.index }} {% endfor %} end as band
        from summary
        where attribute is not null
        group by attribute
    ),

    commonest as (
        select attribute, `seconds`, band from totals order by `seconds` desc, attribute limit 6
    )

    select attribute, band, row_number() over (order by band nulls last, `seconds` desc, attribute) as place
    from commonest
    union all
    select '(other)' as attribute, null as band, 7 as place from totals having count(*) > 6
    union all
    select distinct '(none)' as attribute, null as band, 8 as place from summary where attribute is null
    order by place

  shares: |
    with states as (
        select state, sum(`seconds`) as state_seconds, count(state) > 0 as is_known, count(*) over () as states
        from summary
        group by state
        order by is_known desc, state_seconds desc, state
        limit 12
    ),

    commonest as (
        select attribute from summary where attribute is not null group by attribute
        order by sum(`seconds`) desc, attribute limit 6
    ),

    named as (
        select
            coalesce(states.state, '(no state)') as state,
            coalesce(commonest.attribute, if(summary.attribute is null, '(none)', '(other)')) as attribute,
            states.is_known,
            states.states,
            states.state_seconds,
            summary.`seconds`,
            summary.share
        from summary
        inner join states on summary.state <=> states.state
        left join commonest on summary.attribute = commonest.attribute
    )

    select state, attribute, is_known, states, state_seconds, sum(`seconds`) as `seconds`, sum(share) as share
    from named
    group by state, attribute, is_known, states, state_seconds
    order by is_known desc, state_seconds desc, state, attribute

  timeline: |
    with busiest as (
        select item, count(*) as pieces, count(*) over () as item_count
        from merged
        group by item
        order by pieces desc, item
        limit 4
    ),

    numbered as (
        select
            merged.item,
            merged.start_time,
            merged.end_time,
            coalesce(merged.state, '(no state)') as state,
            coalesce(merged.attribute, '(none)') as attribute,
            busiest.pieces,
            busiest.item_count,
            row_number() over (partition by merged.item order by merged.start_time) as place
        from merged
        inner join busiest on merged.item = busiest.item
    )

    select item, start_time, end_time, state, attribute, pieces, item_count
    from numbered
    where place <= 100
    order by item, start_time

sections:
  - title: Each state's time, by attribute
    text: >-
      Each bar is all of one state's merged time.
      {% if shares and shares[0].states > 12 %}These are the 12 longest of {{ shares[0].states | number }} states.{% endif %}
      {% if shares | selectattr('attribute', 'eq', '(other)') | list %}Attributes past the 6 commonest are shown as one.{% endif %}
    query: shares
    chart: shares.vl.json

  - title: Timelines
    text: >-
      A lane is a state, and a block is a merged interval.
      {% if timeline and timeline[0].item_count > 4 %}These are the 4 of {{ timeline[0].item_count | number }} items that have the most intervals.{% endif %}
      {% if timeline | selectattr('pieces', 'gt', 100) | list %}Only an item's first 100 intervals are shown.{% endif %}
    query: timeline
    chart: timeline.vl.json
    panels: item
