"""Working the boards out again from the results, and starting a server's afresh."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path
from sqlite3 import Connection

from db import daily
from db.boards import variant_key, variant_of
from db.files import DatabaseProblem, connect, exclusive, explained
from db.migrate import migrate
from db.tally import DERIVED, Counted, Tally
from engine.catalogue import GAMES
from engine.hosting.store import Finisher
from engine.ratings import placings

GAMES_AT_ONCE = 20_000


def rebuild(sql: Connection) -> int:
    """Replace every rating and board with what the results say. Returns how many games were counted."""
    for table in DERIVED:
        sql.execute(f"DELETE FROM {table}")
    return _count(sql, _games(sql), Tally.count)


def split_boards(sql: Connection) -> None:
    """Sort each game's results by variant again, if the options that split its boards have changed."""
    for key, game in GAMES.items():
        note, split = f"boards of {key}", " ".join(option.key for option in game.splitting)
        (before,) = sql.execute("SELECT value FROM meta WHERE key = ?", (note,)).fetchone() or ("",)
        if split != before:
            sql.execute("DELETE FROM standings WHERE game GLOB ?", (variant_key(key, "*"),))
            _count(sql, _games(sql, key), Tally.count_variant)
            sql.execute("REPLACE INTO meta VALUES (?, ?)", (note, split))


def rebuild_file(database: Path) -> int:
    """`rebuild`, all or nothing, while the bot is stopped. Raises `DatabaseProblem`."""
    if not database.is_file():
        raise DatabaseProblem(f"There is no database at {database}. Check FACEDOWN_DB.")
    with exclusive(database):
        migrate(database)
        with explained(f"rebuild the boards in {database}"), closing(connect(database)) as sql, sql:
            sql.execute("BEGIN IMMEDIATE")
            return rebuild(sql)


def reset(sql: Connection, guild: int) -> None:
    """Empty a server's boards for good. Its games stay in people's histories, and on the global board."""
    sql.execute("REPLACE INTO resets SELECT ?, coalesce(max(id), 0) FROM games", (guild,))
    players = sql.execute(
        "SELECT DISTINCT user, guild FROM games JOIN results ON game_id = id WHERE guild = ? AND day IS NULL",
        (guild,),
    ).fetchall()
    for table in DERIVED:
        sql.executemany(f"DELETE FROM {table} WHERE user = ? AND guild = ?", players)
    daily.reset(sql, guild)


def _count(sql: Connection, games: Iterator[Counted], count: Callable[[Tally, Counted], object]) -> int:
    counted = 0
    while batch := list(islice(games, GAMES_AT_ONCE)):
        tally = Tally(sql)
        for game in batch:
            count(tally, game)
        tally.save()
        counted += len(batch)
    return counted


def _games(sql: Connection, only: str | None = None) -> Iterator[Counted]:
    """In the order that they finished, without the server of any from before its reset."""
    rows = sql.execute(
        "SELECT id, game, iif(id <= resets.game_id, NULL, guild), finished_at, options,"
        " user, name, level, score, place, won, abandoned, unrated"
        " FROM games LEFT JOIN resets USING (guild) JOIN results ON results.game_id = id"
        " WHERE day IS NULL AND game = coalesce(?, game) ORDER BY id, seat",
        (only,),
    )
    for (number, game, guild, finished_at, options), seats in groupby(rows, key=lambda row: row[:5]):
        finishers = [
            Finisher(
                user=user,
                name=name,
                level=level,
                score=score,
                place=place,
                won=won,
                abandoned=left,
                unrated=unrated,
            )
            for *_, user, name, level, score, place, won, left, unrated in seats
        ]
        yield Counted(
            number, game, guild, finished_at, placings(finishers), variant_of(game, json.loads(options))
        )
