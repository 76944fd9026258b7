"""Copying a SQLite database into an empty PostgreSQL one."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from db import files
from db.files import DatabaseProblem
from db.migrate import migrate, version_of
from db.offline import require_file, writing
from db.postgres.address import explained
from db.postgres.dialect import Link
from db.postgres.migrate import upgrade
from db.sql import Connection, note, recall, stream


def transfer(source: Path, url: str) -> dict[str, int]:
    """Returns each table's number of rows. Nothing is kept unless every row reads back the same."""
    require_file(source)
    with (
        explained("copy to the PostgreSQL database"),
        closing(Link(url)) as new,
        files.exclusive(source),
        _upgraded(source) as old,
        writing(new),
    ):
        upgrade(new)
        tables = _columns(old)
        if any(new.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables):
            raise DatabaseProblem(
                "The PostgreSQL database has been used already, so nothing was copied. Name an empty one."
            )
        for table, columns in tables.items():
            _copy(old, new, table, columns)
        _carry_on_numbering(old, new)
        new.script(f"ANALYZE {', '.join(tables)}")
        return {table: _check(old, new, table, columns) for table, columns in tables.items()}


@contextmanager
def _upgraded(source: Path) -> Iterator[Connection]:
    """A copy is what gets migrated, so the release that wrote the source can still open it."""
    with (
        files.explained(f"read {source}"),
        TemporaryDirectory(prefix="copying-", dir=source.parent) as folder,
    ):
        with closing(files.connect(source, read_only=True)) as sql:
            if not version_of(sql, source):
                raise DatabaseProblem(f"{source} is empty.")
        files.copy(source, spare := Path(folder, source.name))
        migrate(spare)
        with closing(files.connect(spare)) as sql:
            yield sql


def _columns(old: Connection) -> dict[str, str]:
    """By table, oldest first, so that each comes after those that it refers to."""
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    return {
        table: ", ".join(
            f'"{name}"' for (name,) in old.execute("SELECT name FROM pragma_table_info(?)", (table,))
        )
        for (table,) in old.execute(tables).fetchall()
    }


def _rows(sql: Connection, table: str, columns: str) -> Iterable[Any]:
    if table == "meta":
        return [(key, recall(sql, key)) for (key,) in sql.execute("SELECT key FROM meta").fetchall()]
    return stream(sql, f"SELECT {columns} FROM {table}")


def _copy(old: Connection, new: Link, table: str, columns: str) -> None:
    rows = _rows(old, table, columns)
    if table == "meta":
        for key, value in rows:
            note(new, key, value)
        return
    with new.raw.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def _carry_on_numbering(old: Connection, new: Link) -> None:
    """Buttons name tables and games that have been deleted, so their numbers are not given out again."""
    given = dict(old.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    numbered = (
        "SELECT table_name FROM information_schema.columns"
        " WHERE table_schema = current_schema() AND is_identity = 'YES' AND column_name = 'id'"
    )
    for (table,) in new.execute(numbered).fetchall():
        following = f"greatest(?, (SELECT max(id) FROM {table})) + 1"
        statement = f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {following}, false)"
        new.execute(statement, (given.get(table, 0),))


def _check(old: Connection, new: Link, table: str, columns: str) -> int:
    before, after = (_summary(_rows(sql, table, columns)) for sql in (old, new))
    if before != after:
        raise DatabaseProblem(f"The copy of {table} differs from the original, so nothing was kept.")
    return after[0]


def _summary(rows: Iterable[Any]) -> tuple[int, int]:
    """How many there are, and a digest of their values and types that is the same in any order."""
    count = total = 0
    for row in rows:
        count += 1
        total += int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest())
    return count, total
