"""Reading the leaderboards."""

import json
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from db.database import Database
from db.sql import Connection
from engine.catalogue.hosted import hosted
from engine.contract import Options

EVERYWHERE = 0
ALL_GAMES = ""
ALL_TIME = ""
VARIANT_MARK = "/"
PAGE_SIZE = 10
JUST_NOW = 3600
LATELY = 1000
"""Games of a server."""


class Board(NamedTuple):
    guild: int
    game: str = ALL_GAMES
    """A game's key, or a `variant_key`."""
    season: str = ALL_TIME


class Standing(Struct, gc=False):
    """One person's figures on one board. The fields are columns of `standings`, in order."""

    games: int = 0
    wins: int = 0
    best: int | None = None
    streak: int = 0
    best_streak: int = 0
    rated: int = 0
    """How many of the games were against people."""
    rating: int | None = None


class Measure(StrEnum):
    """What a board is sorted by. Each is a column of `standings`, with an index."""

    RATING = "rating"
    WINS = "wins"
    BEST = "best"


class Row(NamedTuple):
    rank: int | None
    """Shared by equals, and None for someone with nothing to be ranked by."""
    user: int
    name: str
    standing: Standing


class Page(NamedTuple):
    number: int
    """From 0."""
    pages: int
    rows: list[Row]
    mine: Row | None


FIGURES = ", ".join(Standing.__struct_fields__)
ON_BOARD = "guild = ? AND game = ? AND season = ?"
_LISTED = f"FROM standings WHERE {ON_BOARD} AND listed"
_ORDERS = {
    Measure.RATING: "rating DESC NULLS LAST, wins DESC, user",
    Measure.WINS: "wins DESC, games, user",
    Measure.BEST: "best DESC NULLS LAST, user",
}


class Boards:
    def __init__(self, database: Database) -> None:
        self._report = database.report

    async def page(self, board: Board, by: Measure, number: int, viewer: int) -> Page:
        return await self._report(lambda sql: page(sql, board, by, number, viewer))

    async def alone(self, board: Board, user: int) -> Page:
        return await self._report(lambda sql: alone(sql, board, user))

    async def seasons(self, guild: int, user: int) -> list[str]:
        return await self._report(lambda sql: seasons(sql, guild, user))

    async def latest_game(self, guild: int, user: int, now: float) -> str:
        return await self._report(lambda sql: latest_game(sql, guild, user, now))

    async def latest_variant(self, guild: int, user: int, game: str) -> str:
        return await self._report(lambda sql: latest_variant(sql, guild, user, game))


def variant_of(game: str, options: Options) -> str:
    return hosted()[game].variant(options) if game in hosted() else ""


def variant_key(game: str, variant: str) -> str:
    """A variant's board has wins and scores. Ratings are on the board of its game, with all of them together.

    >>> variant_key("maze", "hard"), variant_key("maze", "")
    ('maze/hard', 'maze')
    """
    return f"{game}{VARIANT_MARK}{variant}" if variant else game


def season_at(time: float) -> str:
    """
    >>> season_at(1_800_000_000)
    '2027-01'
    """
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"


def season_before(season: str) -> str:
    """
    >>> season_before("2027-01")
    '2026-12'
    """
    return f"{date.fromisoformat(f'{season}-01') - timedelta(days=1):%Y-%m}"


def standing(sql: Connection, board: Board, user: int) -> Standing | None:
    query = f"SELECT {FIGURES} FROM standings WHERE user = ? AND {ON_BOARD}"
    found = sql.execute(query, (user, *board)).fetchone()
    return Standing(*found) if found else None


def page(sql: Connection, board: Board, by: Measure, number: int, viewer: int) -> Page:
    """The nearest page that there is, and the viewer's row wherever it falls, if they are listed."""
    (people,) = sql.execute(f"SELECT count(*) {_LISTED}", board).fetchone()
    pages = max(1, -(-people // PAGE_SIZE))
    number = max(0, min(number, pages - 1))
    skipped = number * PAGE_SIZE
    query = f"SELECT user, {by} {_LISTED} ORDER BY {_ORDERS[by]} LIMIT ? OFFSET ?"
    ranks: dict[int | None, int | None] = {None: None}
    rows: list[Row] = []
    for user, value in sql.execute(query, (*board, PAGE_SIZE, skipped)).fetchall():
        if value not in ranks:
            # Only the first row can have equals on an earlier page.
            ranks[value] = skipped + len(rows) + 1 if rows else rank(sql, board, by, value)
        rows += _rows(sql, board, user, ranks[value])
    mine = [row for row in rows if row.user == viewer]
    if not mine and (own := sql.execute(f"SELECT {by} {_LISTED} AND user = ?", (*board, viewer)).fetchone()):
        mine = _rows(sql, board, viewer, rank(sql, board, by, own[0]))
    return Page(number, pages, rows, next(iter(mine), None))


def alone(sql: Connection, board: Board, user: int) -> Page:
    """A page of one person's own row, listed or not."""
    rows = _rows(sql, board, user, None)
    return Page(0, 1, rows, next(iter(rows), None))


def rank(sql: Connection, board: Board, by: Measure, value: int | None) -> int | None:
    if value is None:
        return None
    return 1 + int(sql.execute(f"SELECT count(*) {_LISTED} AND {by} > ?", (*board, value)).fetchone()[0])


def seasons(sql: Connection, guild: int, user: int) -> list[str]:
    """Those in which this person or anyone listed played, newest first."""
    own = "SELECT season FROM standings WHERE user = ? AND guild = ? AND game = ''"
    found = {season for (season,) in sql.execute(own, (user, guild))}
    # One seek a season, where DISTINCT would read every row.
    following = "SELECT min(season) FROM standings WHERE guild = ? AND game = '' AND season > ? AND listed"
    season = ALL_TIME
    while season := sql.execute(following, (guild, season)).fetchone()[0]:
        found.add(season)
    return sorted(found - {ALL_TIME}, reverse=True)


def latest_game(sql: Connection, guild: int, user: int, now: float) -> str:
    """The game that this person has just finished here, or else the last that anyone did."""
    own = sql.execute(
        "SELECT game, finished_at FROM members JOIN games ON id = game_id"
        " WHERE user = ? AND members.guild = ?",
        (user, guild),
    ).fetchone()
    if own and (guild == EVERYWHERE or now - own[1] < JUST_NOW):
        return str(own[0])
    query = "SELECT game FROM games WHERE guild = ? AND day IS NULL ORDER BY id DESC LIMIT 1"
    last = sql.execute(query, (guild,)).fetchone()
    return str(last[0]) if last else ALL_GAMES


def latest_variant(sql: Connection, guild: int, user: int, game: str) -> str:
    """The one that this person last played here, or else that anyone lately did, or else the usual one."""
    played = "game = :game AND day IS NULL"
    own = (
        "SELECT options FROM results JOIN games ON id = game_id"
        f" WHERE user = :user AND {played} AND :guild IN (guild, {EVERYWHERE}) ORDER BY game_id DESC LIMIT 1"
    )
    lately = f"SELECT * FROM games WHERE guild = :guild AND day IS NULL ORDER BY id DESC LIMIT {LATELY}"
    anyone = f"SELECT options FROM ({lately}) AS lately WHERE {played} ORDER BY id DESC LIMIT 1"
    asked = {"guild": guild, "user": user, "game": game}
    found = sql.execute(own, asked).fetchone() or sql.execute(anyone, asked).fetchone()
    return variant_of(game, hosted()[game].offered(json.loads(found[0])) if found else {})


def name_of(sql: Connection, guild: int, user: int) -> str:
    found = sql.execute("SELECT name FROM members WHERE user = ? AND guild = ?", (user, guild)).fetchone()
    return str(found[0]) if found else ""


def _rows(sql: Connection, board: Board, user: int, place: int | None) -> list[Row]:
    figures = standing(sql, board, user)
    return [Row(place, user, name_of(sql, board.guild, user), figures)] if figures else []
