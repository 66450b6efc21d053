{{ config(materialized='table') }}

select
    site,
    count(*) as visits,
    avg(seconds) as mean_seconds
from {{ ref('starter_parsed') }}
group by site
