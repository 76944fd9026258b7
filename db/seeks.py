"""The queue's store."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from db import agenda, tables
from db.boards import ALL_TIME, EVERYWHERE
from db.database import Database
from db.sql import Connection
from engine.hosting.clock import Clock
from engine.hosting.store import Change
from engine.hosting.table import Venue
from engine.organising.seek import ANY_GAME, CHANGED, ROUND, SEEK, Seek, Stage
from engine.ratings import Skill
from engine.refusals import Stale

_WAITING = "table_id IS NULL AND dropped = ''"
_BLOCKS = (
    "SELECT user, CAST(json_group_array(blocked) AS TEXT) FROM blocks"
    " WHERE user IN (SELECT user FROM seeks) GROUP BY user"
)
_people = msgspec.json.Decoder(set[int]).decode
_ratings = msgspec.json.Decoder(dict[str, int]).decode


class Seeks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, seek: int) -> Seek | None:
        return await self._database.read(lambda sql: _find(sql, "id", seek))

    async def of(self, user: int) -> Seek | None:
        return await self._database.read(lambda sql: _find(sql, "user", user))

    async def waiting(self) -> tuple[list[Seek], Mapping[int, set[int]]]:
        return await self._database.report(waiting)

    async def place(self, seek: Seek) -> tuple[int, int]:
        query = (
            f"SELECT count(*) FILTER (WHERE (since, id) < (?1, ?2)), count(*) FROM seeks WHERE {_WAITING}"
            f" AND id != ?2 AND clock = ?3 AND (game = '{ANY_GAME}' OR ?4 IN (game, '{ANY_GAME}'))"
            " AND (guild = ?5 OR (everywhere = 1 AND ?6 = 1))"
        )
        wanted = seek.since, seek.id, seek.clock, seek.game, seek.venue.guild, seek.everywhere
        ahead, others = await self._database.report(lambda sql: sql.execute(query, wanted).fetchone())
        return ahead + 1, others + 1

    async def ratings(self, user: int) -> dict[str, int]:
        query = "SELECT game, mu FROM skills WHERE user = ? AND guild = ? AND season = ?"
        found = await self._database.rows(query, user, EVERYWHERE, ALL_TIME)
        return {game: Skill(mu).rating for game, mu in found}

    async def add(self, seek: Seek, old: Seek | None, now: float) -> Seek:
        def job(sql: Connection) -> Seek:
            if old:
                _remove(sql, old)
            added = add(sql, seek)
            _wake(sql, added, now)
            return added

        return await self._database.write(job)

    async def remove(self, seek: Seek) -> None:
        await self._database.write(lambda sql: _remove(sql, seek))

    async def drop(self, seek: Seek, why: str, now: float) -> None:
        def job(sql: Connection) -> None:
            _change(sql, f"UPDATE seeks SET dropped = ? WHERE id = ? AND {_WAITING}", why, seek.id)
            agenda.put(sql, SEEK, seek.id, now)

        await self._database.write(job)

    async def advance(self, seek: Seek, stage: Stage) -> None:
        await self._database.change("UPDATE seeks SET stage = ? WHERE id = ?", stage, seek.id)

    async def note_ticket(self, seek: Seek, message: int | None) -> None:
        await self._database.change("UPDATE seeks SET ticket = ? WHERE id = ?", message, seek.id)

    async def seat(self, seeks: Sequence[Seek], changes: Sequence[Change]) -> None:
        (change,) = changes
        await self._database.write(lambda sql: _seat(sql, seeks, change))

    async def put_back(self, seek: Seek, until: float, now: float) -> None:
        def job(sql: Connection) -> None:
            _change(sql, "UPDATE seeks SET table_id = NULL, until = ? WHERE id = ?", until, seek.id)
            _wake(sql, seek, now)

        await self._database.write(job)

    async def review(self, table: int, now: float) -> None:
        def job(sql: Connection) -> None:
            for (seek,) in sql.execute("SELECT id FROM seeks WHERE table_id = ?", (table,)).fetchall():
                agenda.put(sql, SEEK, seek, now)

        await self._database.write(job)

    async def confine(self, guild: int) -> None:
        """A server no longer lets its seeks be met anywhere else."""
        await self._database.change("UPDATE seeks SET everywhere = 0 WHERE guild = ?", guild)


def add(sql: Connection, seek: Seek) -> Seek:
    wanted = seek.user, seek.game, seek.clock, seek.venue.guild, seek.venue.channel, seek.everywhere
    rest = seek.origin, seek.since, seek.until, msgspec.json.encode(seek.ratings), seek.stage, seek.ticket
    statement = (
        "INSERT INTO seeks (user, game, clock, guild, channel, everywhere, origin, since, until, ratings,"
        " stage, ticket, dropped) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '') RETURNING id"
    )
    return replace(seek, id=sql.execute(statement, wanted + rest).fetchone()[0])


def waiting(sql: Connection) -> tuple[list[Seek], Mapping[int, set[int]]]:
    blocks = {user: _people(blocked) for user, blocked in sql.execute(_BLOCKS)}
    return [_seek(*row) for row in sql.execute(f"SELECT * FROM seeks WHERE {_WAITING} ORDER BY id")], blocks


def export(sql: Connection, user: int) -> dict[str, Any]:
    if (seek := _find(sql, "user", user)) is None:
        return {"seek": None}
    server = seek.venue.guild and str(seek.venue.guild)
    wanted = {"game": seek.game or None, "clock": seek.clock, "server": server, "everywhere": seek.everywhere}
    return {"seek": wanted}


def erase(sql: Connection, user: int) -> None:
    sql.execute("DELETE FROM seeks WHERE user = ?", (user,))


def _seat(sql: Connection, seeks: Sequence[Seek], change: Change) -> None:
    """All that the match relied on is checked again here, where nothing can change it."""
    table, users = change.table, [seek.user for seek in seeks]
    among = ", ".join("?" * len(users))
    blocked = f"SELECT 1 FROM blocks WHERE user IN ({among}) AND blocked IN ({among})"
    if sql.execute(blocked, users * 2).fetchone():
        raise Stale(CHANGED)
    tables.save(sql, change)
    for seek in seeks:
        claim = f"UPDATE seeks SET table_id = ? WHERE id = ? AND everywhere >= ? AND {_WAITING}"
        _change(sql, claim, table.id, seek.id, table.strangers)
        agenda.put(sql, SEEK, seek.id, change.wall)


def _remove(sql: Connection, seek: Seek) -> None:
    _change(sql, "DELETE FROM seeks WHERE id = ? AND coalesce(table_id, 0) = ?", seek.id, seek.table or 0)


def _wake(sql: Connection, seek: Seek, now: float) -> None:
    agenda.put(sql, SEEK, seek.id, now)
    agenda.put(sql, ROUND, 0, now)


def _change(sql: Connection, statement: str, *values: object) -> None:
    if not sql.execute(statement, values).rowcount:
        raise Stale(CHANGED)


def _find(sql: Connection, key: str, value: int) -> Seek | None:
    found = sql.execute(f"SELECT * FROM seeks WHERE {key} = ?", (value,)).fetchone()
    return _seek(*found) if found else None


def _seek(*row: Any) -> Seek:
    number, user, game, clock, guild, channel, everywhere, origin, since, until, rated, stage, *rest = row
    ticket, table, dropped = rest
    return Seek(
        id=number,
        user=user,
        game=game,
        clock=Clock(clock),
        venue=Venue(guild, channel),
        everywhere=bool(everywhere),
        origin=origin,
        since=since,
        until=until,
        ratings=_ratings(rated),
        stage=Stage(stage),
        ticket=ticket,
        table=table,
        dropped=dropped,
    )
