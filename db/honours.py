"""What someone has to show: their achievements and their daily streak."""

from typing import Any, NamedTuple

from db import daily
from db.database import Database
from db.sql import Connection
from engine.daily import Streak
from engine.hosting.store import Result


class Earned(NamedTuple):
    game: str
    key: str
    times: int


class Honours(NamedTuple):
    earned: list[Earned]
    """The newest first, by when each was first earned."""
    streak: Streak


class Cabinets:
    def __init__(self, database: Database) -> None:
        self._report = database.report

    async def of(self, guild: int | None, user: int, today: str) -> Honours:
        return await self._report(lambda sql: honours(sql, guild, user, today))


def record(sql: Connection, game: int, result: Result) -> None:
    rows = [(result.finishers[seat].user, game, key) for seat, keys in result.earned.items() for key in keys]
    sql.executemany("INSERT INTO achievements VALUES (?, ?, ?)", rows)


def honours(sql: Connection, guild: int | None, user: int, today: str) -> Honours:
    """In a server, or with none, everywhere."""
    earned = sql.execute(
        "SELECT game, key, count(*) FROM achievements JOIN games ON id = game_id"
        " WHERE user = ?1 AND (guild = ?2 OR ?2 IS NULL) AND void = 0"
        " GROUP BY game, key ORDER BY min(id) DESC, key",
        (user, guild),
    )
    return Honours(list(map(Earned._make, earned)), daily.live_streak(sql, guild, user, today))


def export(sql: Connection, user: int) -> list[dict[str, Any]]:
    earned = sql.execute("SELECT game_id, key FROM achievements WHERE user = ? ORDER BY 1, 2", (user,))
    return [{"game": game, "achievement": key} for game, key in earned]
