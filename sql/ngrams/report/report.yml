title: In how many volumes did the words appear?

queries:
  yearly: |
    select
        `substring`,
        `year`,
        average_volumes,
        min(`year`) over () as first_year,
        max(`year`) over () as last_year
    from averages
    order by `substring`, `year`

  peaks: |
    with ranked as (
        select
            `substring`,
            `year`,
            average_volumes,
            row_number() over (partition by `substring` order by average_volumes desc, `year`) as place
        from averages
    )

    select
        `substring`,
        max(average_volumes) as highest_average,
        max(if(place = 1, `year`, null)) as in_year,
        min(`year`) as first_year,
        max(`year`) as last_year,
        count(*) as `years`
    from ranked
    group by `substring`
    order by highest_average desc, `substring`

sections:
  - title: The substrings side by side
    when: 1 < peaks | length <= 6
    text: The scale is close to logarithmic, so that early years can be read beside late ones.
    query: yearly
    chart: compared.vl.json

  - title: Year by year
    text: >-
      The mean number of volumes in which a matching n-gram appeared. Each chart has a scale of its own,
      and a year with no match has no mark.
    query: yearly
    chart: yearly.vl.json
    panels: substring

  - title: Each substring's peak
    query: peaks
