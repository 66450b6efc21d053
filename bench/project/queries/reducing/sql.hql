select itemid, max(unix_timestamp(datetimeend) - unix_timestamp(datetimestart)) as longest
from rides
group by itemid;
