select
    item,
    true as is_state,
    start_time,
    end_time,
    state as label
from {{ source('events', 'states') }}
where end_time > start_time
union all
select
    item,
    false as is_state,
    start_time,
    end_time,
    coalesce(attribute, {{ events_band('speed') }}) as label
from {{ source('events', 'attributes') }}
where end_time > start_time
