title: What do the images show, and where?

queries:
  map: {python: raster.map.rows}

  bands: |
    select band, zoom, `count` as pixels, `min`, mean, `max`
    from statistics
    where zoom = {{ literal(var('top_zoom')) }}
    order by band

  # The first band that has data. Of many zones, the highest and the lowest 15.
  zones:
    when: zones
    sql: |
      with first_band as (
          select coalesce(min(if(mean is null, null, band)), 1) as band from zonal
      ),

      ranked as (
          select
              zonal.zone,
              zonal.band,
              zonal.mean,
              zonal.`min`,
              zonal.`max`,
              zonal.area_km2,
              row_number() over (order by zonal.mean desc nulls last, zonal.zone) as place,
              count(zonal.mean) over () as measured
          from zonal
          inner join first_band on zonal.band = first_band.band
      )

      select zone, band, mean, `min`, `max`, area_km2, place, measured
      from ranked
      where mean is not null and (place <= 15 or place > measured - 15)
      order by place

  empty_zones:
    when: zones
    sql: select zone from zonal group by zone having count(mean) = 0 order by zone

sections:
  - title: Map
    text: >-
      {% if map %}
      {{ {
          'ramp': 'The colours run from the 1st to the 99th percentile of what is in view.',
          'classes': 'The key gives the commonest classes in view.',
          'colour': 'The red, green and blue bands.',
      }[map[0].style] }}
      {% if options.zones %}Zones are outlined, and labelled where there is room; point at a dot for its zone.{% endif %}
      {% if map[0].style != 'colour' and bands | selectattr('pixels') | list | length > 4 %}Only the first 4 bands with data are drawn.{% endif %}
      {% endif %}
    query: map
    chart: map.vl.json
    tabs: layer

  - title: Zones
    when: zones and options.image.classification != 'categorical'
    text: >-
      The dot is the mean{{ ' of band %d' % zones[0].band if bands | length > 1 else '' }}, weighted by ground area,
      and the line runs from the least pixel to the greatest.
      {% if zones[0].measured > 30 %}These are the highest and the lowest 15 of {{ zones[0].measured | number }} zones.{% endif %}
    query: zones
    chart: zones.vl.json

  - title: Bands
    when: bands | length > 1
    query: bands
