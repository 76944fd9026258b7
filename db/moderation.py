"""A member's games in one server, and taking them off its boards. Every query names the server."""

import json
from typing import Any, NamedTuple

from db import history, recount, sanctions
from db.database import Database
from db.history import Played
from db.sanctions import Sanction
from db.sql import Connection

PAGE = 5

_THEIRS = "FROM results JOIN games ON id = game_id WHERE user = ? AND guild = ? AND day IS NULL"


class Entry(NamedTuple):
    id: int
    played: Played
    void: bool


class File(NamedTuple):
    """What a moderator sees of one person."""

    guild: int
    user: int
    sanctions: set[Sanction]
    was_reset: bool
    """Since the server's boards last were."""
    resettable: bool
    total: int
    page: int
    pages: int
    games: list[Entry]


class Files:
    """Each change returns whether it changed anything. If it did, the agenda has a recount to make."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild: int, user: int, page: int = 0) -> File:
        return await self._database.report(lambda sql: file_of(sql, guild, user, page))

    async def entry(self, guild: int, user: int, game: int) -> Entry | None:
        return await self._database.read(lambda sql: entry(sql, guild, user, game))

    async def set_void(self, guild: int, game: int, *, void: bool) -> bool:
        return await self._database.write(lambda sql: set_void(sql, guild, game, void=void))

    async def reset(self, guild: int, user: int) -> bool:
        has_played = await self._database.report(lambda sql: resettable(sql, guild, user))
        return has_played and await self._database.write(lambda sql: reset(sql, guild, user))

    async def undo_reset(self, guild: int, user: int) -> bool:
        return await self._database.write(lambda sql: undo_reset(sql, guild, user))


def file_of(sql: Connection, guild: int, user: int, page: int) -> File:
    """Newest first, from page 0. A page past the end is the last."""
    (total,) = sql.execute(f"SELECT count(*) {_THEIRS}", (user, guild)).fetchone()
    pages = max(1, -(-total // PAGE))
    page = max(0, min(page, pages - 1))
    games = _entries(sql, "ORDER BY game_id DESC LIMIT ? OFFSET ?", user, guild, PAGE, page * PAGE)
    resets = _fresh_start(sql, guild, user) is not None, resettable(sql, guild, user)
    return File(guild, user, sanctions.on(sql, guild, user), *resets, total, page, pages, games)


def entry(sql: Connection, guild: int, user: int, game: int) -> Entry | None:
    return next(iter(_entries(sql, "AND game_id = ?", user, guild, game)), None)


def set_void(sql: Connection, guild: int, game: int, *, void: bool) -> bool:
    statement = "UPDATE games SET void = ?1 WHERE id = ?2 AND guild = ?3 AND void != ?1"
    changed = bool(sql.execute(statement, (void, game, guild)).rowcount)
    if changed:
        recount.begin(sql, guild)
    return changed


def resettable(sql: Connection, guild: int, user: int) -> bool:
    """Whether they have finished a game since they, or the whole server, last started afresh."""
    query = f"SELECT 1 {_THEIRS} AND game_id > ? LIMIT 1"
    return sql.execute(query, (user, guild, _started_after(sql, guild, user))).fetchone() is not None


def reset(sql: Connection, guild: int, user: int) -> bool:
    """Start someone afresh. Their opponents keep what they won and lost against them."""
    (last,) = sql.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    changed: bool = last > _started_after(sql, guild, user)
    if changed:
        sql.execute("INSERT INTO fresh_starts (guild, user, game_id) VALUES (?, ?, ?)", (guild, user, last))
        recount.begin(sql, guild)
    return changed


def undo_reset(sql: Connection, guild: int, user: int) -> bool:
    """The latest one."""
    if start := _fresh_start(sql, guild, user):
        sql.execute("DELETE FROM fresh_starts WHERE id = ?", (start[0],))
        recount.begin(sql, guild)
    return start is not None


def export(sql: Connection, user: int) -> dict[str, Any]:
    rows = sql.execute("SELECT guild, game_id FROM fresh_starts WHERE user = ? ORDER BY id", (user,))
    resets = [{"server": str(guild), "after_game": game} for guild, game in rows]
    return {**sanctions.export(sql, user), "resets": resets}


def _fresh_start(sql: Connection, guild: int, user: int) -> tuple[int, int] | None:
    """The id and last game of their latest reset, unless the whole server has been reset since."""
    query = (
        "SELECT id, game_id FROM fresh_starts WHERE user = ? AND guild = ? AND game_id > ? ORDER BY id DESC"
    )
    found: tuple[int, int] | None = sql.execute(query, (user, guild, recount.reset_at(sql, guild))).fetchone()
    return found


def _started_after(sql: Connection, guild: int, user: int) -> int:
    start = _fresh_start(sql, guild, user)
    return start[1] if start else recount.reset_at(sql, guild)


def _entries(sql: Connection, which: str, *values: int) -> list[Entry]:
    query = f"SELECT id, void, options, table_id, deal, game, day, finished_at, seat {_THEIRS} {which}"
    return [
        Entry(game, Played._make([*row, history.finishers(sql, game), json.loads(options)]), bool(void))
        for game, void, options, *row in sql.execute(query, values).fetchall()
    ]
