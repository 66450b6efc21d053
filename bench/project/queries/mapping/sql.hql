select loud, count(*) as rides
from (select upper(itemid) as loud from rides) as shouted
group by loud;
