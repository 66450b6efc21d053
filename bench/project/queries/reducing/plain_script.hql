add file bench/project/longest.py;

select transform(itemid, duration) using 'python3 longest.py' as (itemid string, longest bigint)
from (
    select itemid, unix_timestamp(datetimeend) - unix_timestamp(datetimestart) as duration
    from rides
    distribute by itemid
    sort by itemid
) as sorted;
