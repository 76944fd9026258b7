"""Recording a finished game."""

import json
from sqlite3 import Connection

from engine.hosting.store import Result
from engine.hosting.table import Rating


def record(sql: Connection, result: Result) -> dict[int, Rating]:
    """Store a result, inside the transaction of its last move. Returns the rating changes by seat."""
    game = sql.execute(
        "INSERT INTO games (table_id, deal, game, guild, day, version, options, seed, finished_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
    ).lastrowid
    sql.executemany(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (game, seat, f.user, f.name, f.level, f.score, f.place, f.won, f.abandoned)
            for seat, f in enumerate(result.finishers)
        ],
    )
    return {}
