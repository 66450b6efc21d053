version: 2

sources:
  - name: ngrams
    tables:
      - name: ngrams
        description: One row is one n-gram in one year.
        columns:
          - {name: ngram, description: Words with whitespace between them.}
          - {name: year, data_tests: [not_null]}
          - {name: volumes, description: How many books of that year have the n-gram., data_tests: [not_null]}

models:
  - name: ngrams_matches
    description: One row is one word of an n-gram that contains one substring, in one year.

  - name: ngrams_averages
    description: One row is a substring in a year in which some word contains it.
    data_tests:
      - unique_combination:
          arguments: {columns: [year, substring]}
      - expression_is_true:
          name: ngrams_averages_are_not_negative
          arguments: {expression: average_volumes >= 0}
    columns:
      - {name: average_volumes, description: The mean over the matching words., data_tests: [not_null]}

unit_tests:
  - name: ngrams_each_word_counts_once
    description: Two matching words count twice; two matches in one word count once.
    model: ngrams_averages
    given:
      - input: source('ngrams', 'ngrams')
        format: csv
        rows: |
          ngram,year,volumes
          menu number,2000,10
          nunu,2000,40
          chinuk,2001,7
    expect:
      format: csv
      rows: |
        year,substring,average_volumes
        2000,nu,20
        2001,chi,7
        2001,nu,7

  - name: ngrams_substrings_are_exact_text
    model: ngrams_matches
    overrides:
      vars: {substrings: [n.]}
    given:
      - input: source('ngrams', 'ngrams')
        format: csv
        rows: |
          ngram,year,volumes
          Jan.,2000,1
          JAN.,2000,2
          nut,2000,3
    expect:
      rows:
        - {year: 2000, substring: n., volumes: 1}
