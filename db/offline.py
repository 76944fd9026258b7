"""The database as a command opens it: one connection, and no event loop."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from db import postgres
from db.files import DatabaseProblem, connect, explained
from db.migrate import MIGRATIONS, version_of
from db.postgres.locks import BEGIN
from db.sql import Access, Connection, is_sqlite

Location = Path | str
"""A SQLite file, or the URL of a PostgreSQL database."""


@contextmanager
def opened(database: Location) -> Iterator[Connection]:
    """One that exists, and is of this release. Raises `DatabaseProblem`, for what goes wrong inside too."""
    if isinstance(database, str):
        postgres.require_driver()
        from db.postgres.migrate import current

        with current(database) as link:
            yield link
        return
    require_file(database)
    with explained(f"change {database}"), closing(connect(database)) as sql:
        if version_of(sql, database) < len(list(MIGRATIONS.glob("*.sql"))):
            raise DatabaseProblem(f"{database} is from an earlier release. Start the bot once to upgrade it.")
        sql.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        yield sql


@contextmanager
def writing(sql: Connection) -> Iterator[None]:
    """A transaction that is alone. If it fails, closing the connection undoes it."""
    for statement in ["BEGIN IMMEDIATE"] if is_sqlite(sql) else BEGIN[Access.ALONE].split(";"):
        sql.execute(statement)
    yield
    sql.execute("COMMIT")


def require_file(database: Path) -> None:
    if not database.is_file():
        raise DatabaseProblem(f"There is no database at {database}. Check FACEDOWN_DB.")
