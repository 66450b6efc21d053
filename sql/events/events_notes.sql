select
    concat(
        if(is_state, 'states: ', 'attributes: '),
        count(*),
        if(count(*) = 1, ' interval is', ' intervals are'),
        ' overlapped by another of the same item; the one that started last holds'
    ) as note
from {{ ref('events_overlapped') }}
group by is_state
