select transform(artist, duration, file_number)
    using {{ udf('songs.parse') }}
    as (text string, seconds double, file_number int, reason string)
from {{ source('songs', 'songs') }}
