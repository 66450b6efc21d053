select
    file_number,
    reason,
    text,
    row_count as `rows`
from {{ ref('songs_grouped') }}
where reason is not null
