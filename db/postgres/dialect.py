"""A PostgreSQL connection that takes the queries and gives the values that SQLite's does."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import count, islice
from sqlite3 import IntegrityError
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.types.numeric import Int8Dumper

from db.postgres import address

ROWS_AT_ONCE = 1000

_WORDS = {"user": '"user"', "json_group_array": "json_agg"}  # Bare, `user` is whoever is logged in.
_TOKEN = re.compile(rf"""'[^']*'|"[^"]*"|\?\d*|(?<![:\w]):\w+|\b(?:{"|".join(_WORDS)})\b""")
_SESSION = (
    "SET jit = off; SET extra_float_digits = 3; SET default_transaction_isolation = 'read committed';"
    "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3"
)


@lru_cache(maxsize=1000)
def translated(query: str) -> tuple[str, tuple[str, ...]]:
    """The query with PostgreSQL's placeholders, and the names of those that had one.

    >>> translated("SELECT user, 'user?' WHERE a = ?2 AND b = ? AND c = ?1")[0]
    'SELECT "user", \\'user?\\' WHERE a = $2 AND b = $3 AND c = $1'
    """
    names: dict[str, int] = {}
    highest = 0

    def swap(found: re.Match[str]) -> str:
        nonlocal highest
        token = found[0]
        if token[0] == ":":
            return f"${names.setdefault(token[1:], len(names) + 1)}"
        if token[0] == "?":
            number = int(token[1:] or highest + 1)
            highest = max(highest, number)
            return f"${number}"
        return _WORDS.get(token, token)

    return _TOKEN.sub(swap, query), tuple(names)


class _TextDumper(Dumper):
    """PostgreSQL's text cannot hold NUL, so it is written with U+FFFF, which is no character."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\uffff", "\uffff1").replace("\0", "\uffff0").encode()


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace("\uffff0", "\0").replace("\uffff1", "\uffff")


class _FlagDumper(Dumper):
    """With no type, so that it suits a number or a boolean."""

    def dump(self, obj: bool) -> bytes:
        return b"1" if obj else b"0"


class _FlagLoader(Loader):
    def load(self, data: Buffer) -> int:
        return int(data == b"t")


_ADAPTERS = AdaptersMap(psycopg.adapters)
_ADAPTERS.register_dumper(str, _TextDumper)
_ADAPTERS.register_dumper(bool, _FlagDumper)
_ADAPTERS.register_dumper(int, Int8Dumper)  # Sized to fit, each size would be prepared apart.
_ADAPTERS.register_loader("text", _TextLoader)
_ADAPTERS.register_loader("bool", _FlagLoader)


class _Impatient(psycopg.Connection[Any]):
    """A server that is frozen still acknowledges packets, so TCP's timeouts never notice."""

    patience: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, timeout or self.patience)


class Link:
    """It never begins a transaction by itself. `patience` is how many seconds any answer may take."""

    def __init__(self, url: str, patience: float | None = None) -> None:
        self.raw = _Impatient.connect(
            autocommit=True, context=_ADAPTERS, cursor_factory=psycopg.RawCursor, **address.parameters(url)
        )
        self.raw.patience = patience
        self._streams = count()
        try:
            self.script(_SESSION)
        except psycopg.Error:
            self.close()
            raise

    def execute(self, query: str, values: Any = (), /) -> psycopg.Cursor[Any]:
        try:
            return self.raw.execute(*_bound(query, values))
        except psycopg.IntegrityError as error:
            raise IntegrityError(address.reason(error)) from None

    def executemany(self, statement: str, rows: Iterable[Any], /) -> "_Changed":
        changed, rows = _Changed(), iter(rows)
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            changed.rowcount += self._pipe(statement, batch)
        return changed

    def stream(self, query: str, values: Any) -> Iterator[Any]:
        """The transaction's end closes the cursor. The collector might do it during a later one."""
        cursor, (query, values) = f"stream_{next(self._streams)}", _bound(query, values)
        self.raw.execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {query}", values, prepare=False)
        while rows := self.script(f"FETCH {ROWS_AT_ONCE} FROM {cursor}").fetchall():
            yield from rows

    def script(self, statements: str) -> psycopg.Cursor[Any]:
        """PostgreSQL's own SQL, in one round trip."""
        return self.raw.execute(statements, prepare=False)

    def close(self) -> None:
        self.raw.close()

    def _pipe(self, statement: str, rows: list[Any]) -> int:
        """One round trip for them all."""
        if len(rows) == 1:
            return self.execute(statement, rows[0]).rowcount
        cursor = self.raw.cursor()
        try:
            cursor.executemany(translated(statement)[0], [_bound(statement, row)[1] for row in rows])
        except psycopg.IntegrityError as error:
            raise IntegrityError(address.reason(error)) from None
        return cursor.rowcount


class _Changed:
    rowcount = 0


def _bound(query: str, values: Any) -> tuple[str, Any]:
    query, names = translated(query)
    return query, [values[name] for name in names] if isinstance(values, Mapping) else values
