"""Running jobs on PostgreSQL, on threads with a connection each."""

import asyncio
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

import psycopg
from psycopg import errors

from db.postgres.address import reason
from db.postgres.migrate import migrate
from db.postgres.session import Session
from db.sql import Access, Job, T
from engine.hosting.store import StoreInDoubt, StoreUnavailable

log = logging.getLogger(__name__)

PATIENCE = 5.0
"""Seconds for the server to answer one statement."""
REPORT_PATIENCE = 60.0

# A timeout in a transaction and a standby that takes no writes count as internal errors.
_TROUBLE = (psycopg.OperationalError, errors.IdleInTransactionSessionTimeout, errors.ReadOnlySqlTransaction)


class Pool:
    """With one thread, jobs run in the order that they were given."""

    def __init__(self, url: str, threads: int, patience: float) -> None:
        self._url, self._patience = url, patience
        self._threads = ThreadPoolExecutor(threads, "postgres")
        self._sessions: dict[int, Session] = {}
        self._failures, self._trouble = 0, ""
        self._closed = False

    async def run(self, job: Job[T], access: Access) -> T:
        if self._closed:
            raise StoreUnavailable
        running = self._threads.submit(copy_context().run, self._run, job, access, self._failures)
        return await asyncio.wrap_future(running)

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._threads.shutdown)
        for session in self._sessions.values():
            session.close()

    def _run(self, job: Job[T], access: Access, failures: int) -> T:
        if failures != self._failures:  # It queued behind one that waited in vain, and would wait as long.
            raise StoreUnavailable
        if (thread := threading.get_ident()) not in self._sessions:
            self._sessions[thread] = Session(self._url, self._patience)
        try:
            result = self._sessions[thread].run(job, access)
        except StoreInDoubt:
            self._fail("it went away before it said whether a change was stored")
            raise
        except _TROUBLE as error:
            self._fail(reason(error))
            raise StoreUnavailable from None
        self._trouble = ""
        return result

    def _fail(self, why: str) -> None:
        if why != self._trouble:
            log.error("PostgreSQL is unavailable: %s", why)
        self._failures += 1
        self._trouble = why


class Pools:
    """No kind of job waits for a thread behind another kind. A connection is made when first needed."""

    def __init__(self, url: str) -> None:
        self._url = url
        self.writer = Pool(url, 1, PATIENCE)
        self.mover, self.reader = Pool(url, 2, PATIENCE), Pool(url, 2, PATIENCE)
        self.reporter = Pool(url, 1, REPORT_PATIENCE)

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self._url)

    async def close(self) -> None:
        for pool in (self.writer, self.mover, self.reader, self.reporter):
            await pool.close()
