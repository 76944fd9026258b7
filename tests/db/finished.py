"""Finished games, stored without playing them."""

import itertools
import sqlite3
from types import SimpleNamespace

from db import results
from db.migrate import MIGRATIONS
from db.postgres.migrate import table_names
from db.sql import is_sqlite
from db.tally import DERIVED
from engine.contract import Outcome
from engine.hosting.store import Finisher, Result
from engine.hosting.table import Kind
from engine.opponents.levels import Level
from tests.db import either

JANUARY, FEBRUARY = 1_768_000_000, 1_770_000_000
"""Of 2026."""
COMPUTER = SimpleNamespace(id=None, name="Bolt")

_tables = itertools.count(1000)


def someone(user, name=None):
    return SimpleNamespace(id=user, name=name or f"Person {user}")


def result(*players, scores=None, game="hlm", guild=1, at=JANUARY, day="", left=(), winners=None, **options):
    """The players finish in the order given, unless there are scores."""
    outcome = Outcome.ranked(scores or range(len(players), 0, -1))
    finishers = tuple(
        Finisher(
            user=player.id,
            name=player.name,
            level=Level.NORMAL if player is COMPUTER else None,
            score=outcome.scores[seat],
            place=outcome.places[seat],
            won=seat in (outcome.winners if winners is None else winners),
            abandoned=player in left,
        )
        for seat, player in enumerate(players)
    )
    return Result(
        table=next(_tables),
        deal=1,
        game=game,
        guild=guild,
        kind=Kind.DAILY if day else Kind.GAME,
        day=day,
        version=1,
        options=options,
        seed=bytes(32),
        finished_at=int(at),
        finishers=finishers,
    )


def record(sql, *players, **details):
    return results.record(sql, result(*players, **details))


async def finish(server, *players, **details):
    """A game that has just finished in a simulated server."""
    details = {"guild": server.guild.id, "at": server.bot.host.uptime.wall(), **details}
    await server.bot.database.write(lambda sql: record(sql, *players, **details))


def empty_database():
    if either.server:
        return either.empty_database()
    sql = sqlite3.connect(":memory:", isolation_level=None)
    sql.execute("PRAGMA foreign_keys = ON")
    for script in sorted(MIGRATIONS.glob("*.sql")):
        sql.executescript(script.read_text(encoding="utf-8"))
    return sql


def derived(sql):
    return {table: sql.execute(f"SELECT * FROM {table} ORDER BY 1, 2, 3, 4").fetchall() for table in DERIVED}


def everything(sql):
    """Every stored value, as text to search."""
    return repr([sorted(sql.execute(f"SELECT * FROM {table}"), key=repr) for table in tables_of(sql)])


def tables_of(sql):
    if not is_sqlite(sql):
        return [table for table in table_names(sql) if table != "receipts"]
    return [table for (table,) in sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
