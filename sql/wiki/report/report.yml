title: How long are the articles, and what is in them?

queries:
  overall: |
    select summary.articles, summary.mean_words, summary.mean_characters, middle.median_words, middle.empty_articles
    from summary
    cross join (
        select percentile_cont(words, 0.5) as median_words, sum(if(words = 0, 1, 0)) as empty_articles from articles
    ) as middle

  # Lengths span several orders of magnitude, so each bin is twice as wide as the last.
  lengths: |
    select pow(2, floor(log2(words + 0.5D))) as from_words, count(*) as articles
    from articles
    where words > 0
    group by pow(2, floor(log2(words + 0.5D)))
    order by from_words

  ends: |
    select
        concat(if(side = 'top', 'Longest', 'Shortest'), ', in ', measure) as panel,
        `rank`,
        article as name,
        value as `count`
    from extremes
    where `rank` <= 10
    order by measure desc, side desc, `rank`

  commonest: |
    select 'Words' as panel, `rank`, word as name, `count`, tf
    from corpus_keywords
    where side = 'top' and `rank` <= 20
    union all
    select 'Characters' as panel, `rank`, `character` as name, `count`, tf
    from corpus_characters
    where side = 'top' and `rank` <= 20
    order by panel desc, `rank`

  of_longest: |
    with longest as (
        select article_id, article, row_number() over (order by words desc, article, article_id) as place
        from (select article_id, article, words from articles order by words desc, article, article_id limit 6) as few
    )

    select
        concat(longest.place, '. ', longest.article) as panel,
        keywords.`rank`,
        keywords.word as name,
        keywords.`count`,
        keywords.tf
    from keywords
    inner join longest on keywords.article_id = longest.article_id
    where keywords.side = 'top' and keywords.`rank` <= 10
    order by panel, `rank`

sections:
  - title: Lengths
    text: >-
      Each bar covers twice as many words as the one before it.
      {% if overall[0].empty_articles %}Left out: {{ overall[0].empty_articles | counted('article') }} with no word.{% endif %}
    query: lengths
    chart: lengths.vl.json

  - title: The longest and the shortest
    text: "Each chart has a scale of its own.{% if options.top > 10 %} It shows the first 10.{% endif %}"
    query: ends
    chart: ranked.vl.json
    panels: panel
    columns: 2

  - title: The commonest words and characters
    text: "Counted over all articles.{% if options.top > 20 %} The charts show the first 20.{% endif %}"
    query: commonest
    chart: ranked.vl.json
    panels: panel
    columns: 2

  - title: The commonest words of the longest articles
    text: Up to 10 words for each of up to 6 articles; the output keywords has them all.
    query: of_longest
    chart: ranked.vl.json
    panels: panel
    columns: 3
