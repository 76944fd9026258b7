"""Where each table's screens and notices are, and which tables' screens may be behind."""

from collections.abc import Mapping
from typing import NamedTuple

from db.database import Database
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
        query = "SELECT user, notice, channel, message, turn FROM messages WHERE table_id = ?"
        return {(user, notice): Address(*at) for user, notice, *at in await self._database.rows(query, table)}

    async def put(self, table: int, user: int, address: Address, notice: str = "") -> None:
        statement = "REPLACE INTO messages SELECT id, ?, ?, ?, ?, ? FROM tables WHERE id = ?"
        await self._database.change(statement, user, notice, *address, table)

    async def drop(self, table: int, user: int, notice: str = "") -> None:
        statement = "DELETE FROM messages WHERE table_id = ? AND user = ? AND notice = ?"
        await self._database.change(statement, table, user, notice)

    async def mark_shown(self, revisions: Mapping[int, int]) -> None:
        pairs = [(revision, table) for table, revision in revisions.items()]
        await self._database.write(
            lambda sql: sql.executemany("UPDATE tables SET shown = ? WHERE id = ?", pairs).rowcount
        )

    async def unshown(self) -> list[int]:
        """Those that are due soonest first."""
        found = await self._database.rows("SELECT coalesce(due, 0), id FROM tables WHERE shown < revision")
        return [table for _, table in sorted(found)]

    async def outdate(self, clock: Clock, lag: float, tolerance: float) -> None:
        """Count a clock's games as unshown, if downtime has moved their deadlines by over `tolerance`."""
        note = f"{clock} lag"
        if abs(lag - (await self._database.recall(note) or 0)) > tolerance:
            await self._database.change(
                "UPDATE tables SET shown = 0 WHERE status = 'open' AND json_valid(CAST(body AS TEXT))"
                " AND json_extract(CAST(body AS TEXT), '$.clock', '$.phase') = json_array(?1, 'playing')"
                " AND (?1 != 'off' OR instr(body, '\"allowance\"'))",  # Only a claim has a time to show.
                clock.value,
            )
            await self._database.note(note, lag)
