"""The open database."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextvars import copy_context
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from db.files import LOCK_WAIT_SECONDS, connect, identity
from db.migrate import migrate
from engine.hosting.store import StoreUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

_OUR_MISTAKES = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_MISUSE,
)


class _Worker(aiosqlite.Connection):
    """A connection that runs a whole job on its thread.

    That costs one hand-over instead of one a statement, and a transaction cannot be interleaved
    with another, or be left open by a cancelled task. aiosqlite has no public way to do it, and
    these are the only private parts of it that we use.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._thread.daemon = True  # Every commit is durable, so there is no reason to hold up an exit.
        self._locked_out = False

    async def run(self, job: Job[T], begin: str) -> T:
        try:
            result: T = await self._execute(copy_context().run, self._transact, self._conn, job, begin)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _OUR_MISTAKES:
                raise
            log.error("the database refused: %s", error)
            raise StoreUnavailable from error
        return result

    def _transact(self, sql: sqlite3.Connection, job: Job[T], begin: str) -> T:
        try:
            sql.execute(begin)
        except sqlite3.OperationalError:
            self._wait_for_locks(sql, False)
            raise
        self._wait_for_locks(sql, True)
        with sql:
            return job(sql)

    def _wait_for_locks(self, sql: sqlite3.Connection, wait: bool) -> None:
        """Once one job has waited in vain, those queued behind it must not each wait as long again."""
        if wait is self._locked_out:
            sql.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000 * wait:.0f}")
            self._locked_out = not wait


class Database:
    """One connection writes, one reads for play and one for reports, so that none waits for another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_open = False
        self._opened = identity(path)
        self._in_doubt = False
        self._writer, self._reader, self._reporter = self._workers = [_Worker(path) for _ in range(3)]

    async def open(self) -> None:
        """Create or migrate it, and connect. Raises `DatabaseProblem`."""
        if self.is_open:
            return
        await asyncio.to_thread(migrate, self.path)
        for worker in self._workers:
            await worker
            await worker.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;"
                f"PRAGMA query_only = {worker is not self._writer}; PRAGMA user_version"
            )
        self.is_open, self._opened = True, identity(self.path)

    async def close(self) -> None:
        self.is_open = False
        for worker in reversed(self._workers):
            await worker.close()

    async def write(self, job: Job[T]) -> T:
        """Run a job in one transaction, which is on disk when this returns."""
        if self.is_open and identity(self.path) != self._opened:
            log.error(
                "%s has been deleted or replaced. Stop the bot, restore it, and start again.", self.path
            )
            raise StoreUnavailable
        try:
            return await self._writer.run(job, "BEGIN IMMEDIATE")
        except StoreUnavailable:
            self._in_doubt = True
            raise

    async def prove_room(self, size: int) -> None:
        """After a refusal, take that many bytes and give them back. A small write can fit on a full disk."""
        if self._in_doubt:
            await self.note("room", bytes(size))
            await self.change("DELETE FROM meta WHERE key = 'room'")
            self._in_doubt = False

    async def read(self, job: Job[T]) -> T:
        return await self._reader.run(job, "BEGIN")

    async def report(self, job: Job[T]) -> T:
        """A read that may be slow."""
        return await self._reporter.run(job, "BEGIN")

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self.read(lambda sql: sql.execute(query, values).fetchall())

    async def change(self, statement: str, *values: object) -> None:
        await self.write(lambda sql: sql.execute(statement, values).rowcount)

    async def recall(self, key: str) -> Any:
        """One of the bot's own notes, or None."""
        found = await self.rows("SELECT value FROM meta WHERE key = ?", key)
        return found[0][0] if found else None

    async def note(self, key: str, value: object) -> None:
        await self.change("REPLACE INTO meta VALUES (?, ?)", key, value)
