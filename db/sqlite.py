"""Running jobs on the SQLite file."""

import asyncio
import logging
import sqlite3
from contextvars import copy_context
from pathlib import Path

import aiosqlite

from db.files import LOCK_WAIT_SECONDS, connect, identity
from db.migrate import migrate
from db.sql import Access, Job, T
from engine.hosting.store import StoreUnavailable

log = logging.getLogger(__name__)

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
        self._path = path
        self._locked_out = False
        self.opened: list[int | None] | None = None
        """Which files it writes to."""

    async def run(self, job: Job[T], access: Access) -> T:
        if self.opened and identity(self._path) != self.opened:
            log.error(
                "%s has been deleted or replaced. Stop the bot, restore it, and start again.", self._path
            )
            raise StoreUnavailable
        try:
            result: T = await self._execute(copy_context().run, self._transact, self._conn, job, access)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _OUR_MISTAKES:
                raise
            log.error("the database refused: %s", error)
            raise StoreUnavailable from error
        return result

    def _transact(self, sql: sqlite3.Connection, job: Job[T], access: Access) -> T:
        if access is Access.QUERY:
            return job(sql)
        try:
            sql.execute("BEGIN IMMEDIATE" if access.writes else "BEGIN")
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


class File:
    """One connection writes, one reads for play and one for reports, so that none waits for another."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.writer, self.reader, self.reporter = self._workers = [_Worker(path) for _ in range(3)]
        self.mover = self.writer

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self._path)
        for worker in self._workers:
            await worker
            await worker.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST;"
                f"PRAGMA query_only = {worker is not self.writer}; PRAGMA user_version"
            )
        self.writer.opened = identity(self._path)

    async def close(self) -> None:
        self.writer.opened = None
        for worker in reversed(self._workers):
            await worker.close()
