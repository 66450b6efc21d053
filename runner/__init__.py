"""duckhive: HiveQL jobs that run on DuckDB and on Hive. `run` runs a job, and `query` runs HiveQL over files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from runner.api import query, run

__all__ = ["query", "run"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    # Cluster nodes import this package for the UDF API alone, with none of its dependencies installed.
    if name not in __all__:
        raise AttributeError(f"module 'runner' has no attribute {name!r}")
    from runner import api

    return getattr(api, name)
