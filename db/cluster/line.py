"""A process's own session with PostgreSQL. Its locks last as long as the session, and no longer."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, LiteralString

import psycopg
from psycopg import AsyncConnection

from db.postgres import address
from engine.hosting.store import StoreUnavailable

log = logging.getLogger(__name__)

EVERYONE = "facedown"
"""The channel that all processes listen on. Each has its own too, with its number after this."""
GIVEN_UP_AFTER = 5
"""Seconds of silence after which either end closes it. So a frozen process loses its locks too."""
REDIAL_AFTER = 0.3
NOW = "date_part('epoch', statement_timestamp())"
"""The server's time, so that the processes' own clocks need not agree."""

# Nothing that is written on the line has to outlast a crash of the server.
_SETTINGS = (
    f"SET idle_session_timeout = '{GIVEN_UP_AFTER}s'; SET synchronous_commit = off; SET jit = off;"
    "SET default_transaction_isolation = 'read committed'"
)

Connection = AsyncConnection[tuple[Any, ...]]


class Line:
    def __init__(self, url: str, hear: Callable[[str], None]) -> None:
        self.number = 0
        """PostgreSQL's for the session. A server that has restarted may give the same one again."""
        self.sessions = 0
        """How many times it has been opened."""
        self.up = asyncio.Event()
        self._url, self._hear = url, hear
        self._session: Connection | None = None
        self._broken = asyncio.Event()
        self._sending: set[asyncio.Task[list[Any]]] = set()

    async def keep_open(self) -> None:
        while True:
            try:
                async with await self._connect() as session, await self._connect() as ear:
                    await self._use(session, ear)
            except* (psycopg.Error, StoreUnavailable):
                await asyncio.sleep(REDIAL_AFTER)

    def ask(self, statement: LiteralString, **values: object) -> asyncio.Future[list[Any]]:
        """Statements run in the order asked, and to their end, whether or not anyone still waits."""
        return asyncio.shield(self.send(statement, **values))

    def send(self, statement: LiteralString, **values: object) -> asyncio.Task[list[Any]]:
        """As `ask`, for a statement that needs no answer and may be lost with the line."""
        sending = asyncio.create_task(self._run(self._session, statement, values))
        self._sending.add(sending)
        sending.add_done_callback(self._sent)
        return sending

    def _sent(self, sending: asyncio.Task[list[Any]]) -> None:
        self._sending.discard(sending)
        _ = sending.cancelled() or sending.exception()

    async def _run(self, session: Connection | None, statement: LiteralString, values: Any) -> list[Any]:
        if session is None:
            raise StoreUnavailable
        watchdog = asyncio.get_running_loop().call_later(GIVEN_UP_AFTER, self._give_up, session)
        try:
            cursor = await session.execute(statement, values)
            return await cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.Error as error:
            if session.closed:
                self._give_up(session)
            else:
                log.error("the database refused: %s", address.reason(error))
            raise StoreUnavailable from None
        finally:
            watchdog.cancel()

    async def _connect(self) -> Connection:
        return await AsyncConnection.connect(autocommit=True, **address.parameters(self._url))

    def _give_up(self, session: Connection) -> None:
        if session is self._session:
            self._broken.set()
        # A statement that is still waiting would keep the session from being closed.
        with suppress(psycopg.Error, OSError), socket.socket(fileno=os.dup(session.fileno())) as wire:
            wire.shutdown(socket.SHUT_RDWR)

    async def _use(self, session: Connection, ear: Connection) -> None:
        number = session.info.backend_pid
        await session.execute(_SETTINGS.encode())
        await ear.execute(f"LISTEN {EVERYONE}; LISTEN {EVERYONE}{number}".encode())
        self.number, self._session = number, session
        self.sessions += 1
        self._broken.clear()
        self.up.set()
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._listen(ear))
                await self._broken.wait()
                raise StoreUnavailable
        finally:
            self._session = None
            self.up.clear()

    async def _listen(self, ear: Connection) -> None:
        async for note in ear.notifies():
            if note.pid != self.number or note.channel != EVERYONE:
                self._hear(note.payload)
