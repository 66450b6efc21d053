version: 2

sources:
  - name: starter
    tables:
      - name: visits
        description: One row is one visit to a page.

models:
  - name: starter_parsed
    description: One row is one visit, with the site of its page.
  - name: starter_sites
    description: One row is one site.
    columns:
      - name: site
        data_tests: [not_null, unique]

unit_tests:
  - name: starter_pages_of_a_site_count_together
    model: starter_sites
    overrides:
      vars: {min_seconds: 5}
    given:
      - input: source('starter', 'visits')
        rows:
          - {url: "https://www.example.com/a", seconds: 10}
          - {url: "http://EXAMPLE.com/b", seconds: 25}
          - {url: "https://example.com/c", seconds: 4}
          - {url: "not an address", seconds: 60}
    expect:
      rows:
        - {site: example.com, visits: 2, mean_seconds: 17.5}
