"""Where each table's screens and notices are, and which tables' screens may be behind."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec

from db.database import Database
from db.sql import Connection, replacing, stream
from db.tables import kept_by
from engine.hosting.clock import Clock


class Address(NamedTuple):
    channel: int
    message: int
    turn: int = 0
    """The player's turn that the message was last sent for."""


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table: int) -> dict[int, Address]:
        """Its screens by user, with 0 for the public table."""
        return {user: address for (user, notice), address in (await self.all_of(table)).items() if not notice}

    async def all_of(self, table: int) -> dict[tuple[int, str], Address]:
        """By user and kind of notice, with "" for a screen."""
        query = "SELECT user, notice, channel, message, turn FROM messages WHERE table_id = ? ORDER BY 1, 2"
        return {(user, notice): Address(*at) for user, notice, *at in await self._database.rows(query, table)}

    async def put(self, table: int, user: int, address: Address, notice: str = "") -> None:
        statement = "INSERT INTO messages SELECT id, ?, ?, ?, ?, ? FROM tables WHERE id = ?"
        statement += replacing("table_id, user, notice", "channel, message, turn")
        await self._database.change(statement, user, notice, *address, table)

    async def drop(self, table: int, user: int, notice: str = "") -> None:
        statement = "DELETE FROM messages WHERE table_id = ? AND user = ? AND notice = ?"
        await self._database.change(statement, table, user, notice)

    async def mark_shown(self, revisions: Mapping[int, int]) -> None:
        """In order of table, so that two processes cannot each wait for a row that the other has."""
        pairs = [(revision, table) for table, revision in sorted(revisions.items())]
        await self._database.write_shared(
            lambda sql: sql.executemany("UPDATE tables SET shown = ? WHERE id = ?", pairs).rowcount
        )

    async def unshown(self) -> list[int]:
        """Those that are due soonest first."""
        query = "SELECT coalesce(due, 0), id FROM tables WHERE shown < revision"
        found = await self._database.rows(query + kept_by(self._database.peers))
        return [table for _, table in sorted(found)]

    async def outdate(self, clock: Clock, lag: float, tolerance: float) -> None:
        """Count a clock's games as unshown, if downtime has moved their deadlines by over `tolerance`."""
        note = f"{clock} lag"
        if abs(lag - (await self._database.recall(note) or 0)) > tolerance:
            timed = await self._database.report(lambda sql: _showing_a_time(sql, clock))
            await self.mark_shown(dict.fromkeys(timed, 0))
            await self._database.note(note, lag)


class _Outline(msgspec.Struct):
    """As much of a table as says whether its clock runs."""

    clock: str
    phase: str


def _showing_a_time(sql: Connection, clock: Clock) -> list[int]:
    sign = "allowance" if clock is Clock.OFF else clock  # With no clock, only a claim has a time to show.
    query = "SELECT id, body FROM tables WHERE status = 'open' AND instr(body, ?) > 0"
    tables = []
    for table, body in stream(sql, query, (f'"{sign}"'.encode(),)):
        with suppress(msgspec.DecodeError):
            if msgspec.json.decode(body, type=_Outline) == _Outline(clock, "playing"):
                tables.append(table)
    return tables
