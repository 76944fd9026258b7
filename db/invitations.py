"""Whom people have blocked, and the invitations that they have not accepted."""

from collections.abc import Sequence
from typing import Any

from db.database import Database
from db.sql import Connection, replacing
from engine.organising.invitations import Invited


class Contacts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def blocked_by(self, user: int) -> list[int]:
        return [other for (other,) in await self._database.rows(_BLOCKED_BY, user)]

    async def block(self, user: int, other: int) -> None:
        await self._database.change("INSERT INTO blocks VALUES (?, ?) ON CONFLICT DO NOTHING", user, other)

    async def unblock(self, user: int, other: int) -> None:
        await self._database.change("DELETE FROM blocks WHERE user = ? AND blocked = ?", user, other)

    async def blocks(self, one: int, other: int) -> bool:
        query = "SELECT 1 FROM blocks WHERE (user = ? AND blocked = ?) OR (user = ? AND blocked = ?)"
        return bool(await self._database.rows(query, one, other, other, one))

    async def last(self, sender: int, recipient: int) -> Invited | None:
        query = "SELECT table_id, at, declined FROM invitations WHERE sender = ? AND recipient = ?"
        found = await self._database.rows(query, sender, recipient)
        return Invited(*found[0]) if found else None

    async def note(self, sender: int, recipients: Sequence[int], invited: Invited) -> None:
        rows = [(sender, recipient, *invited) for recipient in recipients]
        latest = replacing("sender, recipient", "table_id, at, declined")
        statement = f"INSERT INTO invitations VALUES (?, ?, ?, ?, ?){latest}"
        await self._database.write(lambda sql: sql.executemany(statement, rows).rowcount)

    async def answer(self, table: int, recipient: int, declined_at: float | None) -> None:
        theirs = "WHERE table_id = ? AND recipient = ?"
        if declined_at is not None:
            statement = f"UPDATE invitations SET declined = 1, at = ? {theirs}"
            await self._database.change(statement, declined_at, table, recipient)
        elif await self._database.rows(f"SELECT 1 FROM invitations {theirs}", table, recipient):
            await self._database.change(f"DELETE FROM invitations {theirs}", table, recipient)


_BLOCKED_BY = "SELECT blocked FROM blocks WHERE user = ? ORDER BY 1"


def export(sql: Connection, user: int) -> dict[str, Any]:
    """Never who has blocked them."""
    sent = sql.execute("SELECT table_id FROM invitations WHERE sender = ? ORDER BY recipient", (user,))
    received = sql.execute("SELECT table_id FROM invitations WHERE recipient = ? ORDER BY sender", (user,))
    return {
        "blocked": [str(other) for (other,) in sql.execute(_BLOCKED_BY, (user,))],
        "invitations": {"sent": [table for (table,) in sent], "received": [table for (table,) in received]},
    }


def erase(sql: Connection, user: int) -> None:
    """Other people's blocks on them stay, or deleting one's data would be a way round a block."""
    sql.execute("DELETE FROM blocks WHERE user = ?", (user,))
    sql.execute("DELETE FROM invitations WHERE ? IN (sender, recipient)", (user,))
