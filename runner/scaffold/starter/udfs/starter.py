from urllib.parse import urlsplit

from runner.transform import udf


@udf.mapper
def site_of(url: str, seconds: int) -> tuple[str, int] | None:
    """It gets the columns of `transform(...)` and gives those of `as (...)`. None leaves the row out."""
    try:
        host = urlsplit(url).hostname
    except ValueError:
        return None
    return (host.removeprefix("www."), seconds) if host else None
