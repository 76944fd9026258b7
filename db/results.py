"""Recording a finished game."""

import json

from msgspec.structs import replace

from db import conduct, honours, recount
from db.boards import variant_of
from db.sql import Connection
from db.tally import Counted, Tally
from engine.hosting import counting
from engine.hosting.store import Result
from engine.hosting.table import Rating, Unrated
from engine.ratings import placings


def record(sql: Connection, result: Result) -> dict[int, Rating]:
    """Store a result, inside the transaction of its last move. Returns the rating changes by seat."""
    result = _limited(sql, result)
    game = store(sql, result)
    if result.day:
        return {}
    tally = Tally(sql)
    people, variant = placings(result.finishers), variant_of(result.game, result.options)
    guild = None if recount.under_way(sql, result.guild) else result.guild  # The recount will come to it.
    changes = tally.count(Counted(game, result.game, guild, result.finished_at, people, variant))
    tally.save()
    return changes


def store(sql: Connection, result: Result) -> int:
    """The result alone, on no board. Returns the game's id."""
    [(game,)] = sql.execute(
        "INSERT INTO games (table_id, deal, game, guild, day, version, options, seed, finished_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (
            result.table,
            result.deal,
            result.game,
            result.guild,
            result.day or None,
            result.version,
            json.dumps(result.options),
            result.seed,
            result.finished_at,
        ),
    )
    sql.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game, seat, f.user, f.name, f.level, f.score, f.place, f.won, f.abandoned, f.unrated)
            for seat, f in enumerate(result.finishers)
        ],
    )
    honours.record(sql, game, result)
    return int(game)


def unrated(sql: Connection, table: int, deal: int) -> dict[int, Unrated]:
    """By seat, why a stored game does not count for someone."""
    query = "SELECT seat, unrated FROM games JOIN results ON game_id = id WHERE table_id = ? AND deal = ?"
    return {seat: Unrated(why) for seat, why in sql.execute(query, (table, deal)) if why}


def _limited(sql: Connection, result: Result) -> Result:
    """The day's limit was asked about at the deal, but other games may have finished since."""
    people = {seat: f.user for seat, f in enumerate(result.finishers) if f.user is not None}
    known = {seat: f.unrated for seat, f in enumerate(result.finishers) if f.unrated}
    reasons = counting.settled(list(people), conduct.repeats(sql, people, result.finished_at) | known)
    finishers = (replace(f, unrated=reasons.get(seat)) for seat, f in enumerate(result.finishers))
    return replace(result, finishers=tuple(finishers))
