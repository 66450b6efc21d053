select loud, count(*) as rides
from (select transform(itemid) using 'tr a-z A-Z' as (loud string) from rides) as shouted
group by loud;
