"""The open database."""

import logging
from pathlib import Path
from typing import Any, Protocol

from db import postgres
from db.sql import Access, Job, T, note, recall
from db.sqlite import File
from engine.hosting.peers import Peers
from engine.hosting.store import StoreUnavailable

__all__ = ["Database", "Job", "T", "log"]

log = logging.getLogger(__name__)


class _Worker(Protocol):
    async def run(self, job: Job[T], access: Access) -> T: ...


class Database:
    """Runs jobs: plain functions of a connection, each in one transaction on a worker's thread.

    It is the SQLite file at `path`, unless there is the `url` of a PostgreSQL database. That may hold a
    password, so it is never shown. Every method may raise `StoreUnavailable`.
    """

    def __init__(self, path: Path, url: str = "") -> None:
        self.path = path
        self.url = url
        self.peers = Peers()
        """The other processes that use it."""
        self.is_open = False
        self._in_doubt = False
        self._workers = postgres.workers(url) if url else File(path)
        self._writer = self._workers.writer

    async def open(self) -> None:
        """Create or migrate it, and connect. Raises `DatabaseProblem`."""
        if not self.is_open:
            await self._workers.open()
            self.is_open = True
            log.debug("opened %s", "the PostgreSQL database" if self.url else self.path)

    async def close(self) -> None:
        self.is_open = False
        await self._workers.close()

    async def write(self, job: Job[T]) -> T:
        """Run a job as the only writer in any process. It is on disk when this returns."""
        return await self._write(self._writer, job, Access.ALONE)

    async def write_shared(self, job: Job[T]) -> T:
        """A write that may run beside others like it, because it guards the rows that it changes."""
        return await self._write(self._workers.mover, job, Access.SHARED)

    async def prove_room(self, size: int) -> None:
        """After a refusal, take that many bytes and give them back. A small write can fit on a full disk."""
        if self._in_doubt:
            await self.note("room", bytes(size))
            await self.change("DELETE FROM meta WHERE key = 'room'")
            self._in_doubt = False

    async def read(self, job: Job[T]) -> T:
        return await self._workers.reader.run(job, Access.SNAPSHOT)

    async def report(self, job: Job[T]) -> T:
        """A read that may be slow."""
        return await self._workers.reporter.run(job, Access.SNAPSHOT)

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self._workers.reader.run(lambda sql: sql.execute(query, values).fetchall(), Access.QUERY)

    async def change(self, statement: str, *values: object) -> None:
        """One statement needs no lock to itself. It keeps its turn among this process's writes."""
        await self._write(self._writer, lambda sql: sql.execute(statement, values).rowcount, Access.SHARED)

    async def recall(self, key: str) -> Any:
        """One of the bot's own notes, or None."""
        return await self._workers.reader.run(lambda sql: recall(sql, key), Access.QUERY)

    async def note(self, key: str, value: object) -> None:
        await self._write(self._writer, lambda sql: note(sql, key, value), Access.SHARED)

    async def _write(self, worker: _Worker, job: Job[T], access: Access) -> T:
        try:
            return await worker.run(job, access)
        except StoreUnavailable:
            self._in_doubt = True
            raise
