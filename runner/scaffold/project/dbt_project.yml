name: PROJECT
profile: PROJECT
config-version: 2

model-paths: [sql]
macro-paths: [macros]
# Tests that are a .sql file, and fixtures/ for unit tests.
test-paths: [data_tests]
# seeds/ holds the jobs' samples, which duckhive's reader loads.
seed-paths: []

models:
  PROJECT:
    +materialized: ephemeral

# The rest is for dbt alone.
flags:
  send_anonymous_usage_stats: false
# dbt compares floats exactly and cannot give rows for an ephemeral stage, so `duckhive test` runs the unit tests.
unit_tests:
  +enabled: false
