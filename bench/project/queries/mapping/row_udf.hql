select loud, count(*) as rides
from (select transform(itemid) using 'duckhive udf kinds.shout' as (loud string) from rides) as shouted
group by loud;
