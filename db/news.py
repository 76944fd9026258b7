"""What there is to tell a server about a day, a week or a season. None of it names anyone who is unlisted."""

from typing import Any, NamedTuple

from db import boards, daily, recount
from db.boards import ALL_GAMES, Board, Measure, Row
from db.database import Database
from db.sanctions import UNLISTED
from db.sql import Connection
from engine.catalogue.hosted import hosted
from engine.daily import end_of
from engine.hosting.clock import DAY
from engine.organising.agenda import NotYet

PODIUM = 3

_COUNTED = f"""
    WITH counted AS (
        SELECT games.id, game, user, won = 1 AND abandoned = 0 AND unrated IS NULL AS won
        FROM games JOIN results ON game_id = games.id
        WHERE guild = :guild AND day IS NULL AND finished_at >= :since AND finished_at < :until
        AND void = 0 AND user > 0 AND user NOT IN ({UNLISTED.format(":guild")})
        AND games.id > coalesce((SELECT game_id FROM resets WHERE guild = :guild), 0)
        AND games.id > coalesce(
            (SELECT max(game_id) FROM fresh_starts WHERE guild = :guild AND user = results.user), 0
        )
    )"""


class Winner(NamedTuple):
    name: str
    wins: int
    games: int


class Feat(NamedTuple):
    name: str
    game: str
    key: str


class Week(NamedTuple):
    games: dict[str, int]
    """The most played first."""
    people: int
    winners: list[Winner]
    feats: list[Feat]
    """The latest first."""


class Archive:
    def __init__(self, database: Database) -> None:
        self._report = database.report

    async def day(self, guild: int, day: str) -> daily.Board:
        return await self._report(lambda sql: daily.board(sql, guild, day))

    async def week(self, guild: int, monday: str) -> Week:
        return await self._report(lambda sql: _week(sql, guild, end_of(monday) - DAY))

    async def season(self, guild: int, season: str) -> dict[str, list[Row]]:
        """The leaders of each game, and of all games, who have won something."""
        return await self._report(lambda sql: _season(sql, guild, season))


def _week(sql: Connection, guild: int, since: int) -> Week:
    def rows(query: str) -> list[Any]:
        return sql.execute(
            _COUNTED + query, {"guild": guild, "since": since, "until": since + 7 * DAY}
        ).fetchall()

    games = rows("SELECT game, count(DISTINCT id) FROM counted GROUP BY 1 ORDER BY 2 DESC, 1")
    won = "count(*) FILTER (WHERE won)"
    people = rows(f"SELECT user, {won}, count(*) FROM counted GROUP BY 1 ORDER BY 2 DESC, 3, 1")
    feats = rows(
        "SELECT counted.user, game, key FROM counted JOIN achievements"
        " ON achievements.user = counted.user AND game_id = id"
        f" GROUP BY 1, 2, 3 ORDER BY max(id) DESC, 1, 2, 3 LIMIT {PODIUM}"
    )
    return Week(
        dict(games),
        len(people),
        [
            Winner(boards.name_of(sql, guild, user), wins, played)
            for user, wins, played in people[:PODIUM]
            if wins
        ],
        [Feat(boards.name_of(sql, guild, user), game, key) for user, game, key in feats],
    )


def _season(sql: Connection, guild: int, season: str) -> dict[str, list[Row]]:
    if recount.under_way(sql, guild):
        raise NotYet
    leaders = {game: _leaders(sql, Board(guild, game, season)) for game in (ALL_GAMES, *hosted())}
    return {game: rows for game, rows in leaders.items() if rows}


def _leaders(sql: Connection, board: Board) -> list[Row]:
    """By rating, or where nobody played another person, by wins."""
    for by in (Measure.RATING, Measure.WINS):
        rows = boards.page(sql, board, by, 0, 0).rows
        if placed := [row for row in rows if row.rank and row.rank <= PODIUM and row.standing.wins]:
            return placed
    return []
