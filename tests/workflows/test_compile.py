from pathlib import Path

import duckdb

from tests.workflows.test_reuse import DOUBLING


def test_the_duckdb_script_runs_by_itself(shop, cli):
    script = Path(cli("compile", "sales", "--sales", "real.csv", "--label", "it's").out.strip())
    with duckdb.connect() as connection:
        connection.execute(script.read_text())
        assert connection.sql("from sales_totals order by all").fetchall() == [
            ("east", 60, "it's"),
            ("west", 14, "it's"),
        ]


def test_a_hive_script_needs_no_server_and_holds_no_secret(shop, cli, monkeypatch, tmp_path):
    shop(
        {
            **DOUBLING,
            "profiles.yml": """
                shop:
                  outputs:
                    cluster:
                      type: hive
                      host: 127.0.0.1
                      port: 1
                      auth_type: ldap
                      queue: analysts
                      python: /opt/python/bin/python3
                      settings:
                        fs.s3a.secret.key: "{{ env_var('KEY') }}"
                        some.url: jdbc:mysql://reader:hunter2two@127.0.0.1/db
                """,
        }
    )
    monkeypatch.setenv("KEY", "s3cr3t-value")
    monkeypatch.setenv("DUCKHIVE_PASSWORD", "pa55word")
    text = Path(cli("compile", "sales", "--engine", "hive", "--out", "script").out.strip()).read_text()
    assert all(part in text for part in ("mapreduce.job.queuename=analysts", "/opt/python/bin/python3", "add file"))
    assert (tmp_path / "script/duckhive.pyz").exists()
    written = b"".join(file.read_bytes() for file in Path("script").rglob("*") if file.is_file())
    assert not [secret for secret in (b"s3cr3t-value", b"hunter2two", b"pa55word") if secret in written]
