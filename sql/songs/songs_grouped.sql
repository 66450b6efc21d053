-- Artists and malformed rows are grouped together, so that the songs are read and shuffled once.
select
    text,
    file_number,
    reason,
    max(seconds) as max_seconds,
    count(*) as row_count
from {{ ref('songs_parsed') }}
group by text, file_number, reason
