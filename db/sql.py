"""What a job is given, whichever database it runs on.

Queries are in the SQL that SQLite and PostgreSQL both accept, with SQLite's placeholders. A flag is 0 or 1,
and is compared with one. Rows come in no order without ORDER BY.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import Any, Protocol, TypeVar, cast

import msgspec

T = TypeVar("T")


class Changed(Protocol):
    @property
    def rowcount(self) -> int: ...


class Cursor(Changed, Protocol):
    @property
    def description(self) -> Any: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...
    def __iter__(self) -> Iterator[Any]: ...


class Connection(Protocol):
    """A broken constraint raises `sqlite3.IntegrityError` on both."""

    def execute(self, query: str, values: Any = ..., /) -> Cursor: ...
    def executemany(self, statement: str, rows: Iterable[Any], /) -> Changed: ...


class Streaming(Protocol):
    def stream(self, query: str, values: Any) -> Iterator[Any]: ...


Job = Callable[[Connection], T]


class Access(Enum):
    """What a job may do, and what else may happen meanwhile. SQLite has one writer, whichever is asked."""

    ALONE = auto()
    """Write, while nothing else does."""
    SHARED = auto()
    """Write beside other such jobs, but never beside one that is alone."""
    SNAPSHOT = auto()
    """Read the database as it was at one moment."""
    QUERY = auto()
    """Read with one statement, which is a snapshot by itself."""

    @property
    def writes(self) -> bool:
        return self not in (Access.SNAPSHOT, Access.QUERY)


def is_sqlite(sql: Connection) -> bool:
    return isinstance(sql, sqlite3.Connection)


def stream(sql: Connection, query: str, values: Any = ()) -> Iterator[Any]:
    """Rows that may be too many to hold at once. SQLite never reads ahead."""
    return iter(sql.execute(query, values)) if is_sqlite(sql) else cast(Streaming, sql).stream(query, values)


def replacing(key: str, columns: str) -> str:
    """Ends an INSERT, so that it overwrites a row with the same key.

    >>> replacing("id", "name, age")
    ' ON CONFLICT (id) DO UPDATE SET name = excluded.name, age = excluded.age'
    """
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns.split(", "))
    return f" ON CONFLICT ({key}) DO UPDATE SET {changes}"


def recall(sql: Connection, key: str) -> Any:
    """One of the bot's own notes, or None."""
    found = sql.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return found and (found[0] if is_sqlite(sql) else msgspec.msgpack.decode(found[0]))


def note(sql: Connection, key: str, value: object) -> None:
    """A number, text or bytes. PostgreSQL has no column of any type, so there it is packed."""
    sql.execute(_NOTE, (key, value if is_sqlite(sql) else msgspec.msgpack.encode(value)))


_NOTE = "INSERT INTO meta VALUES (?, ?)" + replacing("key", "value")
