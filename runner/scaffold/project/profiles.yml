# With no target of type hive, `--engine hive` uses the running sandbox.
PROJECT:
  target: local
  outputs:
    local:
      type: duckdb
      # dbt needs these two, and duckhive does not read them.
      path: target/dbt.duckdb
      plugins: [{module: runner.dbt.plugin, alias: duckhive}]

    # cluster:
    #   type: hive
    #   host: hive.example.com
    #   user: analyst
    #   password: "{{ env_var('DBT_ENV_SECRET_HIVE_PASSWORD') }}"
    #   webhdfs_url: https://namenode.example.com:9871
