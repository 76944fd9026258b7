"""PostgreSQL in place of the SQLite file. It needs psycopg, so nothing else here is imported until used."""

from typing import TYPE_CHECKING

from db.files import DatabaseProblem

if TYPE_CHECKING:
    from db.postgres.pools import Pools


def require_driver() -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise DatabaseProblem(
            "PostgreSQL needs Facedown's postgres extra. In a checkout, run: pip install '.[postgres]'"
        ) from None


def workers(url: str) -> "Pools":
    require_driver()
    from db.postgres.pools import Pools

    return Pools(url)
