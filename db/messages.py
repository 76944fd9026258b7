"""Where each table's screens are, and which tables' screens may be behind."""

from collections.abc import Mapping
from typing import NamedTuple

from db.database import Database


class Address(NamedTuple):
    channel: int
    message: int
    turn: int = 0
    """The player's turn that the message was last sent for."""


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table: int) -> dict[int, Address]:
        """By user, with 0 for the public table."""
        query = "SELECT user, channel, message, turn FROM messages WHERE table_id = ?"
        return {user: Address(*address) for user, *address in await self._database.rows(query, table)}

    async def put(self, table: int, user: int, address: Address) -> None:
        await self._database.change(
            "REPLACE INTO messages SELECT id, ?, ?, ?, ? FROM tables WHERE id = ?", user, *address, table
        )

    async def mark_shown(self, revisions: Mapping[int, int]) -> None:
        pairs = [(revision, table) for table, revision in revisions.items()]
        await self._database.write(
            lambda sql: sql.executemany("UPDATE tables SET shown = ? WHERE id = ?", pairs).rowcount
        )

    async def unshown(self) -> list[int]:
        return [
            table for (table,) in await self._database.rows("SELECT id FROM tables WHERE shown < revision")
        ]
