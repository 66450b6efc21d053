version: 2

sources:
  - name: wiki
    tables:
      - name: articles
        description: One row is one article. A dump's redirects and other pages are filtered out.
        columns:
          - name: article_id
            description: Its file and its place there. Names may repeat, and this never does.
            data_tests: [not_null, unique]
          - {name: article, description: "Its title, or its file's path without the extension.", data_tests: [not_null]}
          - name: hidden_namespaces
            description: Set where the text is wikitext. Links into these namespaces show no text.

models:
  - name: wiki_texts
    description: One row is an article's text, without markup.
  - name: wiki_word_counts
    description: One row is a word of an article, with how often it occurs there. Only --keep-stages computes it.
  - name: wiki_tallies
    description: >-
      One row is an article; or a place in one of an article's lists; or, with no article, a term's count in some of
      the articles.
    columns:
      - name: unit
        data_tests:
          - accepted_values:
              arguments: {values: [article, word, character]}
      - {name: rank, description: "1 for the commonest at the top, or the rarest at the bottom. Ties go by code point."}
    data_tests:
      - returns_nothing:
          name: wiki_every_word_is_counted_once
          arguments:
            query: |
              select count(*) as tallies
              from {{ ref('wiki_tallies') }}
              having sum(if(unit = 'word' and article_id is null, occurrences, 0))
                  != sum(if(unit = 'article', words, 0))
  - name: wiki_totals
    description: The one row is the size of the corpus.
  - name: wiki_rankings
    description: One row is a place at the top or the bottom of one of the corpus's four lists.
    columns:
      - name: list
        description: Terms by count are `word` and `character`; articles by size are `words` and `characters`.

  - name: wiki_articles
    description: One row is an article. An empty one has zeros.
    data_tests:
      - expression_is_true:
          name: wiki_distinct_words_are_among_the_words
          arguments: {expression: distinct_words <= words and (distinct_words = 0) = (words = 0)}
    columns:
      - {name: article_id, data_tests: [not_null, unique]}
      - {name: characters, description: "Code points, whitespace included.", data_tests: [not_null]}
  - name: wiki_summary
    description: The one row is the number of articles, and their mean size.
  - name: wiki_extremes
    description: One row is one of the longest or shortest articles, by words or by characters.
    data_tests:
      - unique_combination:
          arguments: {columns: [measure, side, rank]}
  - name: wiki_keywords
    description: One row is one of an article's commonest or rarest words.
    data_tests: &article_list
      - unique_combination:
          arguments: {columns: [article_id, side, rank]}
      - expression_is_true:
          arguments: {expression: tf > 0 and tf <= 1}
  - name: wiki_characters
    description: One row is one of an article's commonest or rarest characters, other than whitespace.
    data_tests: *article_list
  - name: wiki_corpus_keywords
    description: One row is one of the commonest or rarest words of all articles together.
    data_tests: &corpus_list
      - unique_combination:
          arguments: {columns: [side, rank]}
  - name: wiki_corpus_characters
    description: One row is one of the commonest or rarest characters of all articles together.
    data_tests: *corpus_list

unit_tests:
  - name: wiki_markup_is_stripped_only_from_wikitext
    model: wiki_texts
    given:
      - input: source('wiki', 'articles')
        rows:
          - {article_id: 1, article: Plain, text: "[[a|b]]"}
          - {article_id: 2, article: Page, text: "[[a|b]]<ref>c</ref>[[File:d|thumb]]", hidden_namespaces: File}
    expect:
      rows:
        - {article_id: 1, text: "[[a|b]]"}
        - {article_id: 2, text: b}

  - name: wiki_words_are_lower_cased_and_ties_go_by_code_point
    model: wiki_tallies
    overrides:
      vars: {top: 1}
    given:
      - input: ref('wiki_texts')
        rows:
          - {article_id: 1, article: A, text: "b B é z"}
    expect:
      format: csv
      rows: |
        article,words,unit,side,term,occurrences
        A,4,article,,,
        A,4,word,top,b,2
        A,4,word,bottom,z,1
        A,4,character,top,B,1
        A,4,character,bottom,B,1
        ,,word,,b,2
        ,,word,,z,1
        ,,word,,é,1
        ,,character,,B,1
        ,,character,,b,1
        ,,character,,z,1
        ,,character,,é,1

  - name: wiki_articles_with_one_name_are_ranked_apart
    model: wiki_rankings
    overrides:
      vars: {top: 1}
    given:
      - input: ref('wiki_tallies')
        format: csv
        rows: |
          article_id,article,unit,words,characters
          1,Twin,article,2,30
          2,Twin,article,5,9
      - input: ref('wiki_totals')
        rows:
          - {articles: 2, words: 7, characters: 39}
    expect:
      format: csv
      rows: |
        list,side,name,amount
        words,top,Twin,5
        words,bottom,Twin,2
        characters,top,Twin,30
        characters,bottom,Twin,9
