name: duckhive
profile: duckhive
config-version: 2

model-paths: [sql]
macro-paths: [macros]
# Not tests/, which holds the runner's own tests.
test-paths: [data_tests]
# seeds/ holds the jobs' samples, which duckhive's reader loads.
seed-paths: []

models:
  duckhive:
    +materialized: ephemeral

# The rest is for dbt alone.
flags:
  send_anonymous_usage_stats: false
# dbt compares floats exactly and cannot give rows for an ephemeral stage, so `duckhive test` runs the unit tests.
unit_tests:
  +enabled: false
