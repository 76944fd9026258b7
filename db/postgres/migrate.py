"""Brings a PostgreSQL database up to this release. Migration N is `migrations/000N_name.sql`."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from db.files import DatabaseProblem
from db.postgres.address import explained
from db.postgres.dialect import Link
from db.postgres.locks import BEGIN, LET_GO
from db.sql import Access

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")
LEAST_POSTGRESQL = 14


def version_of(sql: Link, migrations: Path = MIGRATIONS) -> int:
    """How many migrations it has had. Refuses a database that this release must not touch."""
    if (major := sql.raw.info.server_version // 10_000) < LEAST_POSTGRESQL:
        raise DatabaseProblem(f"Facedown needs PostgreSQL {LEAST_POSTGRESQL} or later, and this is {major}.")
    if sql.raw.info.parameter_status("server_encoding") != "UTF8":
        raise DatabaseProblem(
            "The PostgreSQL database is not in UTF-8. Make one with: createdb -E UTF8 -T template0"
        )
    if not (tables := table_names(sql)):
        return 0
    if "facedown" not in tables:
        raise DatabaseProblem("The PostgreSQL database holds another program's tables. Name an empty one.")
    (version,) = sql.execute("SELECT version FROM facedown").fetchall()[0]
    if version > (known := len(list(migrations.glob("*.sql")))):
        raise DatabaseProblem(
            f"The PostgreSQL database is from a newer Facedown (schema {version}; this one knows {known})."
            " Upgrade to open it."
        )
    return int(version)


def table_names(sql: Link) -> list[str]:
    """Oldest first, so each comes after those that it refers to."""
    query = (
        "SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
        " WHERE nspname = current_schema() AND relkind = 'r' ORDER BY pg_class.oid"
    )
    return [name for (name,) in sql.execute(query)]


def upgrade(sql: Link, migrations: Path = MIGRATIONS) -> None:
    """Inside a transaction that is alone."""
    version = version_of(sql, migrations)
    for number, script in enumerate(sorted(migrations.glob("*.sql"))[version:], version + 1):
        log.info("migrating the PostgreSQL database to schema %d", number)
        sql.script(script.read_text(encoding="utf-8"))
        sql.execute("UPDATE facedown SET version = ?", (number,))


def migrate(url: str, migrations: Path = MIGRATIONS) -> None:
    """All or nothing. Of processes that start together, one does it while the others wait."""
    with explained("open the PostgreSQL database"), closing(Link(url)) as sql:
        sql.script(LET_GO)
        sql.script(BEGIN[Access.ALONE])
        upgrade(sql, migrations)
        # This also fails now, and not at somebody's first move, on a database that can only be read.
        sql.execute("DELETE FROM receipts WHERE at < now() - interval '1 day'")
        sql.script("COMMIT")


@contextmanager
def current(url: str) -> Iterator[Link]:
    """A connection to a database that needs no migration."""
    with explained("change the PostgreSQL database"), closing(Link(url)) as sql:
        if not (version := version_of(sql)):
            raise DatabaseProblem("The PostgreSQL database is empty. Check FACEDOWN_DATABASE_URL.")
        if version < len(list(MIGRATIONS.glob("*.sql"))):
            raise DatabaseProblem(
                "The PostgreSQL database is from an earlier release. Start the bot once to upgrade it."
            )
        yield sql
