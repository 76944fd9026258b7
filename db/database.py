"""The open database."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from db.files import connect
from db.migrate import migrate
from engine.hosting.store import StoreUnavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]


class _Worker(aiosqlite.Connection):
    """A connection that runs a whole job on its thread.

    That costs one hand-over instead of one a statement, and a transaction cannot be interleaved
    with another, or be left open by a cancelled task.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(lambda: connect(path), iter_chunk_size=64)
        self._thread.daemon = True  # Every commit is durable, so there is no reason to hold up an exit.

    async def run(self, job: Job[T], begin: str) -> T:
        def transaction(sql: sqlite3.Connection) -> T:
            sql.execute(begin)
            with sql:
                return job(sql)

        try:
            result: T = await self._execute(transaction, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                raise  # A mistake in our SQL, not trouble with the file.
            log.error("the database refused: %s", error)
            raise StoreUnavailable from error
        return result


class Database:
    """One connection writes, one reads for play and one for reports, so that none waits for another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_open = False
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
                f"PRAGMA query_only = {worker is not self._writer}"
            )
        self.is_open = True

    async def close(self) -> None:
        self.is_open = False
        for worker in reversed(self._workers):
            await worker.close()

    async def write(self, job: Job[T]) -> T:
        """Run a job in one transaction, which is on disk when this returns."""
        return await self._writer.run(job, "BEGIN IMMEDIATE")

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
