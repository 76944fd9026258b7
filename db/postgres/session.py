"""One thread's connection, which comes back by itself and always finds out what became of a commit."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import psycopg

from db.postgres.dialect import Link
from db.postgres.locks import BEGIN, LET_GO
from db.sql import Access, Job, T
from engine.hosting.store import StoreInDoubt

DOUBT_SECONDS = 10.0
"""How long to keep asking whether a commit was stored."""
ASK_EVERY = 0.1

_LIMITS = f"SET lock_timeout = '3s'; {LET_GO}"
_RECEIPT = (
    "INSERT INTO receipts VALUES ({}, {}, now())"
    " ON CONFLICT (session) DO UPDATE SET at = now(), number = {} RETURNING number"
)


class Session:
    """Each write stores its number as a receipt, which is there if and only if the write is.

    `pg_xact_status` cannot stand in for it: after a crash, a transaction's id may be given to another.
    """

    def __init__(self, url: str, patience: float) -> None:
        self._url, self._patience = url, patience
        self._link: Link | None = None
        self._id, self._writes = secrets.randbits(63), 0

    def run(self, job: Job[T], access: Access) -> T:
        """If it raises anything but `StoreInDoubt`, nothing was stored."""
        if access.writes:
            return self._write(job, access)
        return self._surely(lambda link: _read(link, job, access))

    def close(self) -> None:
        if self._link:
            self._link.close()
            self._link = None

    def _write(self, job: Job[T], access: Access) -> T:
        self._writes += 1
        receipt = _RECEIPT.format(self._id, self._writes, self._writes)
        self._surely(lambda link: link.script(f"{BEGIN[access]}; {receipt}"))
        link = self._connected()
        try:
            result = job(link)
            if link.raw.info.transaction_status is not psycopg.pq.TransactionStatus.INTRANS:
                raise RuntimeError("a job went on after one of its statements had failed")
        except BaseException:
            self._roll_back()
            raise
        try:
            link.script("COMMIT")
        except psycopg.Error:
            if not self._was_stored():
                raise
        return result

    def _surely(self, step: Callable[[Link], T]) -> T:
        """Do what is safe to repeat, on a new connection if the old one turns out to have died."""
        old = self._link
        try:
            return step(self._connected())
        except BaseException as error:
            died = old is not None and old.raw.broken and isinstance(error, psycopg.Error)
            self._roll_back()
            if not died:
                raise
        return self._surely(step)

    def _was_stored(self) -> bool:
        """Writing the receipt's row waits for the old connection's transaction to end, if it has not."""
        until = time.monotonic() + DOUBT_SECONDS
        while time.monotonic() < until:
            self.close()
            with suppress(psycopg.Error):
                found = self._connected().script(_RECEIPT.format(self._id, 0, "receipts.number"))
                return found.fetchall() == [(self._writes,)]
            time.sleep(ASK_EVERY)
        self.close()
        raise StoreInDoubt from None

    def _connected(self) -> Link:
        if self._link is None:
            self._link = Link(self._url, self._patience)
            self._link.script(_LIMITS)
        return self._link

    def _roll_back(self) -> None:
        """A connection that is dead, or still owes an answer, is dropped."""
        if self._link:
            status = self._link.raw.info.transaction_status
            if status in (status.INTRANS, status.INERROR):
                with suppress(psycopg.Error):
                    self._link.script("ROLLBACK")
            if self._link.raw.info.transaction_status is not status.IDLE:
                self.close()


def _read(link: Link, job: Job[T], access: Access) -> T:
    if access is Access.QUERY:
        return job(link)
    link.script(BEGIN[access])
    result = job(link)
    link.script("COMMIT")
    return result
