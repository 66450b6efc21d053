version: 2

sources:
  - name: wildfire
    tables:
      - name: weather
        description: One row is one weather parameter in one region on one day.
        columns:
          - {name: observed_on, data_tests: [not_null]}
          - {name: daily_max, description: The day's highest value over the region.}
      - name: fires
        description: One row is one region on a day that had a fire.
        columns:
          - {name: observed_on, data_tests: [not_null]}

models:
  - name: wildfire_temperature
    description: One row is a region's month, with the mean of its days' highest temperatures.
  - name: wildfire_fires
    description: One row is a region's month, with the means over its days that had a fire.

  - name: wildfire_monthly
    description: One row is a region's month that has a temperature, a fire or both. A side that is missing is NULL.
    data_tests:
      - unique_combination:
          arguments: {columns: [region, month]}
    columns:
      - {name: region, data_tests: [not_null]}
      - {name: month, description: As yyyy-MM., data_tests: [not_null]}
      - {name: temperature, description: In °C.}
      - {name: fire_area, description: In km² a day.}
      - {name: fire_brightness, description: In kelvin.}

  - name: wildfire_correlations
    description: One row is Pearson's r in one region for one pair of the three monthly measures.
    data_tests:
      - unique_combination:
          arguments: {columns: [region, pair]}
      - expression_is_true:
          name: wildfire_r_lies_in_its_interval
          arguments: {expression: r between -1 and 1 and r between r_low - 1e-12 and r_high + 1e-12}
      - expression_is_true:
          name: wildfire_an_empty_r_has_a_reason
          arguments: {expression: (r is null) = (why_empty is not null)}
      - returns_nothing:
          name: wildfire_every_region_has_three_pairs
          arguments:
            query: |
              select regions.region
              from (select distinct region from {{ ref('wildfire_monthly') }}) as regions
              left join {{ ref('wildfire_correlations') }} as correlations on regions.region = correlations.region
              group by regions.region
              having count(correlations.pair) != 3
    columns:
      - name: region
        data_tests:
          - relationships:
              arguments: {to: ref('wildfire_monthly'), field: region}
      - name: pair
        description: The two measures, where 0 is temperature, 1 is fire_area and 2 is fire_brightness.
        data_tests:
          - accepted_values:
              arguments: {values: ["0,1", "0,2", "1,2"]}
      - {name: months, description: The months that have both values., data_tests: [not_null]}
      - {name: r_low, description: "With r_high, the 95% interval by Fisher's z. It needs 4 months."}
      - {name: why_empty, description: Why r is NULL.}

  - name: wildfire_notes
    description: One row tells the user why one r is empty.
  - name: wildfire_driver_months
    description: One row is a region's month of one weather parameter, beside one measure of its fires.
  - name: wildfire_drivers
    description: One row is how one weather parameter goes with one measure of the fires in one region.
    data_tests:
      - unique_combination:
          arguments: {columns: [region, parameter, measure]}
    columns:
      - {name: r_adjusted, description: Pearson's r once each calendar month's mean is taken off. It needs 24 months.}
      - {name: spearman, description: Pearson's r of the ranks.}

unit_tests:
  - name: wildfire_a_month_with_one_side_is_kept
    model: wildfire_monthly
    given:
      - input: source('wildfire', 'weather')
        format: csv
        rows: |
          observed_on,region,parameter,daily_max
          2005-01-01,TA,Temperature,20
          2005-01-31,TA,Temperature,25
          2005-01-31,TA,WindSpeed,90
          2005-02-01,TA,Temperature,18
      - input: source('wildfire', 'fires')
        format: csv
        rows: |
          observed_on,region,fire_area,fire_brightness
          2005-01-02,TA,10,300
          2005-01-03,TA,30,
          2005-03-01,TA,7,320
    expect:
      format: csv
      rows: |
        region,month,temperature,fire_area,fire_brightness
        TA,2005-01,22.5,20,300
        TA,2005-02,18,,
        TA,2005-03,,7,320

  - name: wildfire_region_leaves_the_others_out
    model: wildfire_fires
    overrides:
      vars: {region: TA}
    given:
      - input: source('wildfire', 'fires')
        rows:
          - {observed_on: 2005-01-02, region: TA, fire_area: 10}
          - {observed_on: 2005-01-02, region: NSW, fire_area: 500}
    expect:
      rows:
        - {region: TA, fire_area: 10}

  - name: wildfire_r_and_its_interval
    description: By hand, r is 8 / sqrt(10 * 10), and the limits are tanh(atanh(0.8) ± 1.96 / sqrt(2)).
    model: wildfire_correlations
    config:
      meta: {tolerance: 1.0e-6}
    given:
      - input: ref('wildfire_monthly')
        rows:
          - {region: TA, temperature: 1, fire_area: 2}
          - {region: TA, temperature: 2, fire_area: 1}
          - {region: TA, temperature: 3, fire_area: 4}
          - {region: TA, temperature: 4, fire_area: 3}
          - {region: TA, temperature: 5, fire_area: 5}
          - {region: TA, temperature: 40}
    expect:
      rows:
        - {pair: "0,1", months: 5, r: 0.8, r_low: -0.279640, r_high: 0.986196}
        - {pair: "0,2", months: 0}
        - {pair: "1,2", months: 0}

  - name: wildfire_a_constant_has_no_r
    description: The mean of six days of 30.1 is not exactly 30.1, and that rounding must not pass for a variance.
    model: wildfire_correlations
    given:
      - input: source('wildfire', 'weather')
        format: csv
        rows: |
          observed_on,region,parameter,daily_max
          2005-01-01,TA,Temperature,30.1
          2005-02-01,TA,Temperature,30.1
          2005-02-02,TA,Temperature,30.1
          2005-02-03,TA,Temperature,30.1
          2005-03-01,TA,Temperature,30.1
          2005-03-02,TA,Temperature,30.1
          2005-03-03,TA,Temperature,30.1
          2005-03-04,TA,Temperature,30.1
          2005-03-05,TA,Temperature,30.1
          2005-03-06,TA,Temperature,30.1
      - input: ref('wildfire_fires')
        rows:
          - {region: TA, month: 2005-01, fire_area: 1, fire_brightness: 330}
          - {region: TA, month: 2005-02, fire_area: 2, fire_brightness: 320}
          - {region: TA, month: 2005-03, fire_area: 3, fire_brightness: 310}
    expect:
      rows:
        - {pair: "0,1", r: null, why_empty: temperature has no variance}
        - {pair: "0,2", r: null, why_empty: temperature has no variance}
        - {pair: "1,2", r: -1, why_empty: null}

  - name: wildfire_fewer_than_3_months_have_no_r
    model: wildfire_notes
    given:
      - input: ref('wildfire_monthly')
        rows:
          - {region: TA, temperature: 1, fire_area: 2, fire_brightness: 300}
          - {region: TA, temperature: 2, fire_area: 1, fire_brightness: 310}
          - {region: TA, fire_area: 4, fire_brightness: 305}
    expect:
      rows:
        - note: "TA: r is empty for temperature and fire_area, because fewer than 3 months have both values"
        - note: "TA: r is empty for temperature and fire_brightness, because fewer than 3 months have both values"

  - name: wildfire_spearman_shares_tied_ranks
    description: By hand, the ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4 give 4.5 / sqrt(4.5 * 5).
    model: wildfire_drivers
    given:
      - input: ref('wildfire_driver_months')
        rows:
          - {driver: 1, fire: 10}
          - {driver: 2, fire: 20}
          - {driver: 2, fire: 30}
          - {driver: 90, fire: 40}
          - {}
    expect:
      rows:
        - {months: 4, spearman: 0.9486832980505138, r_adjusted: null}
