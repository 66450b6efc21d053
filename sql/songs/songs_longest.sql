select
    text as artist,
    max_seconds as max_duration
from {{ ref('songs_grouped') }}
where reason is null
