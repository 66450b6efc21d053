title: How long is each artist's longest song?

queries:
  top: |
    select artist, max_duration from longest order by max_duration desc, artist limit 20

  overall: |
    select count(*) as artists, percentile_cont(max_duration, 0.5) as median from longest

  # The last bin holds everything from 15 minutes up, so that a few long recordings do not squeeze the rest.
  bins: |
    select floor(least(max_duration, 900D) / 30) / 2 as from_minute, count(*) as artists
    from longest
    group by floor(least(max_duration, 900D) / 30) / 2
    order by from_minute

sections:
  - title: The longest songs
    text: "{% if overall[0].artists > 20 %}The first 20 of {{ overall[0].artists | number }} artists.{% endif %}"
    query: top
    chart: top.vl.json

  - title: All artists
    text: Each bar counts the artists whose longest song falls in half a minute. A last, grey bar holds all from 15 minutes up.
    query: bins
    chart: bins.vl.json
