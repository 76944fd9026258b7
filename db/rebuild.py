"""Working the boards out again from the results, and starting a server's afresh."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path
from sqlite3 import Connection

from db import daily
from db.files import DatabaseProblem, connect, exclusive, explained
from db.migrate import migrate
from db.tally import DERIVED, Counted, Tally
from engine.hosting.store import Finisher
from engine.ratings import placings

GAMES_AT_ONCE = 20_000


def rebuild(sql: Connection) -> int:
    """Replace every rating and board with what the results say. Returns how many games were counted."""
    for table in DERIVED:
        sql.execute(f"DELETE FROM {table}")
    games, counted = _games(sql), 0
    while batch := list(islice(games, GAMES_AT_ONCE)):
        tally = Tally(sql)
        for game in batch:
            tally.count(game)
        tally.save()
        counted += len(batch)
    return counted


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


def _games(sql: Connection) -> Iterator[Counted]:
    """In the order that they finished, without the server of any from before its reset."""
    rows = sql.execute(
        "SELECT id, game, iif(id <= resets.game_id, NULL, guild), finished_at,"
        " user, name, level, score, place, won, abandoned"
        " FROM games LEFT JOIN resets USING (guild) JOIN results ON results.game_id = id"
        " WHERE day IS NULL ORDER BY id, seat"
    )
    for (number, game, guild, finished_at), seats in groupby(rows, key=lambda row: row[:4]):
        finishers = [
            Finisher(user=user, name=name, level=level, score=score, place=place, won=won, abandoned=left)
            for *_, user, name, level, score, place, won, left in seats
        ]
        yield Counted(number, game, guild, finished_at, placings(finishers))
