version: 2

sources:
  - name: events
    tables:
      - name: states
        description: One period in which an item has a state. It includes its start and not its end.
      - name: attributes
        description: One period in which an item has an attribute, or a speed that stands for one.

models:
  - name: events_intervals
    description: One interval of either input that has a length, with speeds turned into bands.
    columns:
      - {name: is_state, description: False for an attribute.}
      - {name: label, description: The state or the attribute.}

  - name: events_overlapped
    description: One interval during which another of the same item and input starts.

  - name: events_flattened
    description: One moment at which an overlapped interval starts or ends.
    columns:
      - {name: is_start, description: An overlapped interval starts at this moment.}
      - {name: label, description: "The value of the overlapped interval that holds from then on, or '' for none."}

  - name: events_carried
    description: One boundary, with the item's next boundary and the latest values of both inputs carried forward.
    columns:
      - {name: state, description: "The state that started last, which holds until state_end."}
      - {name: resumed_state, description: The state that holds after state_end. NULL and '' are none.}

  - name: events_merged
    description: One stretch of an item's time in which no input interval starts or ends.
    data_tests:
      - expression_is_true:
          arguments:
            expression: start_time < end_time and coalesce(state, attribute) is not null
      - returns_nothing:
          name: events_count_no_moment_twice
          arguments:
            query: |
              select item, start_time
              from (
                  select item, start_time, lag(end_time) over (partition by item order by start_time) as previous_end
                  from {{ ref('events_merged') }}
              ) as followed
              where start_time < previous_end
    columns:
      - name: item
        data_tests: [not_null]
      - {name: state, description: Empty where no state is known.}
      - {name: attribute, description: "Empty where no attribute is known, which only `--keep all` shows."}

  - name: events_summary
    description: The time that all items spent in one state with one attribute.
    data_tests:
      - returns_nothing:
          name: events_shares_add_up
          arguments:
            query: select state from {{ ref('events_summary') }} group by state having abs(sum(share) - 1) > 1e-9
    columns:
      - {name: seconds, description: With fractions of a second.}
      - {name: share, description: Of the state's time in events_merged. The empty state counts as a state.}

  - name: events_notes
    description: How many intervals of one input are overlapped.

unit_tests:
  - name: events_bands_meet_at_30_and_60
    model: events_intervals
    given:
      - input: source('events', 'states')
        rows: []
      - input: source('events', 'attributes')
        format: csv
        rows: |
          item,start_time,end_time,speed
          a,2020-01-01 10:00:00,2020-01-01 10:01:00,30
          b,2020-01-01 10:00:00,2020-01-01 10:01:00,30.1
          c,2020-01-01 10:00:00,2020-01-01 10:01:00,59.9
          d,2020-01-01 10:00:00,2020-01-01 10:01:00,60
    expect:
      rows:
        - {item: a, label: Low}
        - {item: b, label: Medium}
        - {item: c, label: Medium}
        - {item: d, label: High}

  - name: events_hold_nothing_across_a_gap
    model: events_merged
    given:
      - input: ref('events_intervals')
        format: csv
        rows: |
          item,is_state,start_time,end_time,label
          a,true,2020-01-01 10:00:00,2020-01-01 10:10:00,Hired
          a,true,2020-01-01 10:20:00,2020-01-01 10:40:00,Available
          a,false,2020-01-01 10:05:00,2020-01-01 10:25:00,Low
    expect:
      format: csv
      rows: |
        start_time,end_time,state,attribute
        2020-01-01 10:05:00,2020-01-01 10:10:00,Hired,Low
        2020-01-01 10:10:00,2020-01-01 10:20:00,,Low
        2020-01-01 10:20:00,2020-01-01 10:25:00,Available,Low

  - name: events_resume_an_overlapped_state_and_cut_at_a_hidden_end
    model: events_merged
    overrides:
      vars: {keep: all}
    given:
      - input: ref('events_intervals')
        format: csv
        rows: |
          item,is_state,start_time,end_time,label
          a,true,2020-01-01 10:00:00,2020-01-01 11:00:00,Available
          a,true,2020-01-01 10:10:00,2020-01-01 10:30:00,Off-Shift
          a,true,2020-01-01 10:20:00,2020-01-01 10:40:00,Hired
    expect:
      format: csv
      rows: |
        start_time,end_time,state
        2020-01-01 10:00:00,2020-01-01 10:10:00,Available
        2020-01-01 10:10:00,2020-01-01 10:20:00,Off-Shift
        2020-01-01 10:20:00,2020-01-01 10:30:00,Hired
        2020-01-01 10:30:00,2020-01-01 10:40:00,Hired
        2020-01-01 10:40:00,2020-01-01 11:00:00,Available

  - name: events_count_fractions_and_share_the_empty_state
    model: events_summary
    given:
      - input: ref('events_merged')
        format: csv
        rows: |
          item,start_time,end_time,state,attribute
          a,2020-01-01 23:59:59.750001,2020-01-02 00:00:00.250001,,Low
          b,2020-01-01 10:00:00,2020-01-01 10:00:01.5,,High
          b,2020-03-08 01:00:00,2020-03-08 04:00:00,Hired,Low
    expect:
      format: csv
      rows: |
        state,attribute,seconds,share
        ,Low,0.5,0.25
        ,High,1.5,0.75
        Hired,Low,10800,1
