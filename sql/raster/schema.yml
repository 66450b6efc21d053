version: 2

sources:
  - name: raster
    tables:
      - name: pieces
        description: One row is what one source gives to one tile of the top zoom.
        columns:
          - {name: file_number, description: The source's place in --images. The lowest wins an overlap.}
          - {name: z_order, description: "The tile's place on the Z curve, a quarter of which is its parent's."}
          - {name: data, description: "The encoded pixels or, in a large run, the name of the resource that has them."}
      - name: blocks
        description: One row is a block of one source's own pixels that lies near a zone.
        columns:
          - {name: layout, description: "JSON: the block's CRS, transform and size."}
          - {name: covered, description: "WKB: for each band, what earlier sources on other lattices cover."}
      - name: zones
        description: One row is one feature of --zones, in longitude and latitude. Several may share a name.
        columns:
          - {name: zone, data_tests: [not_null]}

models:
  - name: raster_branches
    description: >-
      One row is a finished tile from the top zoom down to the branch zoom, or a branch's carry for the zooms
      below, or one band's partial figures at one zoom of one branch.
    data_tests:
      - returns_nothing:
          name: raster_each_tile_is_built_once
          arguments:
            query: |
              select zoom, tile_id from {{ ref('raster_branches') }}
              where kind = 'tile'
              group by zoom, tile_id
              having count(*) > 1
    columns:
      - name: kind
        data_tests:
          - accepted_values:
              arguments: {values: [tile, carry, figures]}
      - {name: weight, description: How many pixels of the top zoom the figures stand for.}
  - name: raster_crown
    description: The same kinds of row as raster_branches, for the zooms below the branch zoom.

  - name: raster_statistics
    description: One row is one band at one zoom.
    data_tests:
      - unique_combination:
          arguments: {columns: [zoom, band]}
      - expression_is_true:
          name: raster_only_an_empty_band_has_no_mean
          arguments: {expression: "(`count` = 0) = (mean is null)"}
    columns:
      - {name: tiles, description: The zoom's stored tiles. A tile with no valid pixel in any band is not stored.}
      - {name: count, description: "The band's valid pixels at this zoom, which min, max and sum describe too."}
      - {name: mean, description: "Each pixel weighs as much as the top zoom's pixels under it, so it does not drift."}
  - name: raster_notes
    description: One row is a band that has no valid pixel.

  - name: raster_zone_sums
    description: One row is what one zone covers of one band of one block.
  - name: raster_zonal
    description: One row is one band in one zone, from the sources' own pixels.
    data_tests:
      - unique_combination:
          arguments: {columns: [zone, band]}
      - expression_is_true:
          name: raster_only_a_zone_with_no_data_has_no_mean
          arguments: {expression: (area_km2 = 0) = (mean is null)}
      - returns_nothing:
          name: raster_every_zone_has_a_row
          arguments:
            query: |
              select zones.zone
              from {{ source('raster', 'zones') }} as zones
              left join {{ ref('raster_zonal') }} as zonal on zones.zone = zonal.zone
              where zonal.zone is null
    columns:
      - {name: mean, description: Weighted by the ground area that the zone covers of each pixel.}
      - {name: area_km2, description: "The zone's area that has valid pixels, on the WGS 84 ellipsoid."}

unit_tests:
  - name: raster_a_level_mean_weighs_pixels_by_what_they_stand_for
    model: raster_statistics
    overrides:
      vars: {top_zoom: 3, branch_zoom: 2}
    given:
      - input: ref('raster_branches')
        format: csv
        rows: |
          kind,zoom,band,tiles,pixels,minimum,maximum,total,weight,weighted_total
          figures,2,1,1,3,10,10,30,3,30
          figures,2,1,1,1,50,50,50,1,50
          tile,2,,,,,,,,
      - input: ref('raster_crown')
        format: csv
        rows: |
          kind,zoom,band,tiles,pixels,minimum,maximum,total,weight,weighted_total
          figures,1,1,1,2,10,50,60,4,80
    expect:
      format: csv
      rows: |
        zoom,band,tiles,count,min,max,sum,mean
        1,1,1,2,10,50,60,20
        2,1,2,4,10,50,80,20
        3,1,0,0,,,0,

  - name: raster_blocks_count_by_area_and_an_empty_zone_keeps_its_row
    model: raster_zonal
    given:
      - input: source('raster', 'zones')
        rows: [{zone: hills}, {zone: hills}, {zone: sea}]
      - input: ref('raster_zone_sums')
        format: csv
        rows: |
          zone,band,area_km2,weighted_total,minimum,maximum
          hills,1,9,90,8,12
          hills,1,1,30,30,30
    expect:
      format: csv
      rows: |
        zone,band,mean,min,max,area_km2
        hills,1,12,8,30,10
        sea,1,,,,0

  - name: raster_only_a_band_that_is_empty_at_the_top_zoom_is_noted
    model: raster_notes
    overrides:
      vars: {top_zoom: 2}
    given:
      - input: ref('raster_statistics')
        rows: [{zoom: 1, band: 2, count: 0}, {zoom: 2, band: 1, count: 5}, {zoom: 2, band: 2, count: 0}]
    expect:
      rows: [{note: band 2 has no valid pixel at zoom 2}]
