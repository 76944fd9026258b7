"""One person's record, in a server or everywhere."""

from collections.abc import Mapping
from typing import NamedTuple

from db import boards, sanctions
from db.boards import ALL_GAMES, EVERYWHERE, FIGURES, VARIANT_MARK, Board, Measure, Standing
from db.database import Database
from db.sql import Connection
from engine.hosting.anonymity import ANONYMOUS

RIVALS_SHOWN = 5
GAMES_CHARTED = 100


class Rival(NamedTuple):
    name: str
    ahead: int
    tied: int
    behind: int


class Point(NamedTuple):
    number: int
    at: int
    rating: int


class Profile(NamedTuple):
    name: str
    overall: Standing
    games: dict[str, Standing]
    """The most played first."""
    ranks: dict[str, int | None]
    """By rating, in a server."""
    rivals: list[Rival]
    variants: Mapping[str, Standing] = {}
    """By `variant_key`."""
    unlisted: bool = False


class Players:
    def __init__(self, database: Database) -> None:
        self._report = database.report

    async def profile(self, guild: int, user: int) -> Profile | None:
        return await self._report(lambda sql: profile(sql, guild, user))

    async def rating_history(self, guild: int, user: int, game: str) -> list[Point]:
        return await self._report(lambda sql: rating_history(sql, guild, user, game))


def profile(sql: Connection, guild: int, user: int) -> Profile | None:
    query = f"SELECT game, {FIGURES} FROM standings WHERE user = ? AND guild = ? AND season = ''"
    found = sql.execute(f"{query} ORDER BY games DESC, game", (user, guild))
    games = {game: Standing(*figures) for game, *figures in found}
    if not games:
        return None
    overall = games.pop(ALL_GAMES)
    variants = {key: games.pop(key) for key in list(games) if VARIANT_MARK in key}
    unlisted = sanctions.is_unlisted(sql, guild, user)
    ranks = {
        game: boards.rank(sql, Board(guild, game), Measure.RATING, standing.rating)
        for game, standing in games.items()
        if guild != EVERYWHERE and not unlisted
    }
    return Profile(
        boards.name_of(sql, guild, user), overall, games, ranks, _rivals(sql, guild, user), variants, unlisted
    )


def rating_history(sql: Connection, guild: int, user: int, game: str) -> list[Point]:
    """Their rating after each of their latest games against people, oldest first."""
    query = "SELECT number, at, rating FROM rating_history WHERE user = ? AND guild = ? AND game = ?"
    found = sql.execute(f"{query} ORDER BY number DESC LIMIT ?", (user, guild, game, GAMES_CHARTED))
    return sorted(map(Point._make, found))


def _rivals(sql: Connection, guild: int, user: int) -> list[Rival]:
    found = sql.execute(
        "SELECT rival, ahead, tied, behind FROM rivals WHERE user = ?1 AND guild = ?2"
        f" AND rival NOT IN ({sanctions.UNLISTED.format('?2')})"
        " ORDER BY ahead + tied + behind DESC, rival DESC LIMIT ?3",
        (user, guild, RIVALS_SHOWN),
    ).fetchall()
    return [Rival(boards.name_of(sql, guild, rival) or ANONYMOUS, *record) for rival, *record in found]
