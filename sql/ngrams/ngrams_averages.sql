select
    `year`,
    `substring`,
    avg(volumes) as average_volumes
from {{ ref('ngrams_matches') }}
group by `year`, `substring`
