select transform(itemid, duration) using 'duckhive udf kinds.longest' as (itemid string, longest bigint)
from (
    select itemid, unix_timestamp(datetimeend) - unix_timestamp(datetimestart) as duration
    from rides
    distribute by itemid
    sort by itemid
) as sorted;
