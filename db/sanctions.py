"""Whom a server keeps off its boards, or from playing."""

from enum import StrEnum
from typing import Any

from cachetools import TTLCache

from db.cache import Cached
from db.database import Database
from db.preferences import CACHED, CACHED_FOR
from db.sql import Connection


class Sanction(StrEnum):
    BARRED = "barred"
    UNLISTED = "unlisted"
    BANNED = "banned"
    """Unlisted by a ban, so that lifting the ban does not undo what a moderator chose."""


UNLISTED = f"SELECT user FROM sanctions WHERE kind != '{Sanction.BARRED}' AND guild = {{}}"
"""A query for who is off a server's boards. Format it with the server's placeholder."""


class Sanctions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._barred = Cached[set[int]](database.peers, "bars", TTLCache(CACHED, CACHED_FOR), self._barred_in)

    async def bars(self, guild: int, user: int) -> bool:
        """It is asked at every move, so each server's answer stays in memory."""
        return user in await self._barred.of(guild)

    async def unlists(self, guild: int, user: int) -> bool:
        return await self._database.read(lambda sql: is_unlisted(sql, guild, user))

    async def on(self, guild: int, user: int) -> set[Sanction]:
        return await self._database.read(lambda sql: on(sql, guild, user))

    async def everyone(self, guild: int) -> list[tuple[int, Sanction]]:
        query = "SELECT user, kind FROM sanctions WHERE guild = ? ORDER BY 1, 2"
        rows = await self._database.rows(query, guild)
        return [(user, Sanction(kind)) for user, kind in rows]

    async def impose(self, guild: int, user: int, sanction: Sanction) -> bool:
        changed = await self._database.write(lambda sql: impose(sql, guild, user, sanction))
        if sanction is Sanction.BARRED:
            self._barred.changed(guild, None)
        return changed

    async def lift(self, guild: int, user: int, *sanctions: Sanction) -> bool:
        changed = await self._database.write(lambda sql: lift(sql, guild, user, *sanctions))
        if Sanction.BARRED in sanctions:
            self._barred.changed(guild, None)
        return changed

    async def has_played(self, guild: int, user: int) -> bool:
        return await self._database.report(lambda sql: has_played(sql, guild, user))

    async def _barred_in(self, guild: int) -> set[int]:
        return {user for user, kind in await self.everyone(guild) if kind is Sanction.BARRED}


def on(sql: Connection, guild: int, user: int) -> set[Sanction]:
    kinds = sql.execute("SELECT kind FROM sanctions WHERE guild = ? AND user = ?", (guild, user))
    return {Sanction(kind) for (kind,) in kinds}


def is_unlisted(sql: Connection, guild: int, user: int) -> bool:
    return bool(on(sql, guild, user) - {Sanction.BARRED})


def impose(sql: Connection, guild: int, user: int, sanction: Sanction) -> bool:
    """Returns whether that changed anything."""
    added = sql.execute(
        "INSERT INTO sanctions VALUES (?, ?, ?) ON CONFLICT DO NOTHING", (guild, user, sanction)
    )
    _relist(sql, guild, user)
    return bool(added.rowcount)


def lift(sql: Connection, guild: int, user: int, *sanctions: Sanction) -> bool:
    """Returns whether that changed anything."""
    statement = "DELETE FROM sanctions WHERE guild = ? AND user = ? AND kind = ?"
    lifted = sql.executemany(statement, [(guild, user, sanction) for sanction in sanctions])
    _relist(sql, guild, user)
    return bool(lifted.rowcount)


def has_played(sql: Connection, guild: int, user: int) -> bool:
    """Or is playing now."""
    query = (
        "SELECT 1 FROM results JOIN games ON id = game_id WHERE user = ?1 AND guild = ?2"
        " UNION ALL SELECT 1 FROM sitting JOIN tables ON id = table_id WHERE user = ?1 AND guild = ?2"
        " UNION ALL SELECT 1 FROM daily_boards WHERE user = ?1 AND +guild = ?2 LIMIT 1"
    )
    return sql.execute(query, (user, guild)).fetchone() is not None


def export(sql: Connection, user: int) -> dict[str, Any]:
    rows = sql.execute("SELECT guild, kind FROM sanctions WHERE user = ? ORDER BY 1, 2", (user,))
    return {"sanctions": [{"server": str(guild), "kind": kind} for guild, kind in rows]}


def _relist(sql: Connection, guild: int, user: int) -> None:
    listed = not is_unlisted(sql, guild, user)
    sql.execute("UPDATE standings SET listed = ? WHERE user = ? AND guild = ?", (listed, user, guild))
