"""The host's store: tables and their moves."""

from collections.abc import Container, Sequence
from itertools import chain
from sqlite3 import IntegrityError

import msgspec

from db import agenda, conduct, recount, results
from db.database import Database
from db.sql import Connection, is_sqlite, note
from engine.hosting.peers import Peers
from engine.hosting.store import Change
from engine.hosting.table import Table, Venue
from engine.organising.tournaments.store import APPOINTMENT, calls_director
from engine.playthrough import Line

ROOM_FOR_A_MOVE = 256_000
"""In bytes, which is more than a last move and its result can need."""

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Table).decode


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, change: Change) -> None:
        """A result changes boards that other tables share. Anything else is guarded by the revision."""
        write = self._database.write if change.result else self._database.write_shared
        await write(lambda sql: save(sql, change))

    async def load(self, table: int) -> Table | None:
        found = await self._database.rows("SELECT body FROM tables WHERE id = ? AND status != 'aside'", table)
        return _decode(found[0][0]) if found else None

    async def lines(self, table: int, deal: int, step: int) -> list[Line]:
        """All that a game has told up to a step, whoever it was for."""
        query = "SELECT lines FROM moves WHERE table_id = ? AND deal = ? AND step <= ? ORDER BY step"
        steps = await self._database.rows(query, table, deal, step)
        return [line for (told,) in steps for line in msgspec.json.decode(told, type=list[Line])]

    async def set_aside(self, table: int) -> None:
        def job(sql: Connection) -> None:
            sql.execute(
                "UPDATE tables SET status = 'aside', due = NULL, shown = revision WHERE id = ?", (table,)
            )
            sql.execute("DELETE FROM sitting WHERE table_id = ?", (table,))

        await self._database.write(job)

    async def bring_back(self) -> list[int]:
        statement = "UPDATE tables SET status = 'open' WHERE status = 'aside' RETURNING id"
        return await self._database.write(lambda sql: sorted(table for (table,) in sql.execute(statement)))

    async def delete(self, table: int) -> None:
        await self._database.write(lambda sql: delete(sql, table))

    async def open_tables(
        self, *, user: int | None = None, guild: int | None = None, channel: int | None = None
    ) -> list[int]:
        tests = {
            "id IN (SELECT table_id FROM sitting WHERE user = ?)": [user],
            "guild = ?": [guild],
            "(channel = ? OR parent = ?)": [channel, channel],
        }
        given = {test: values for test, values in tests.items() if None not in values}
        query = f"SELECT id FROM tables WHERE {' AND '.join([*given, _OPEN])}"
        return sorted(table for (table,) in await self._database.rows(query, *chain(*given.values())))

    async def lobbies(self, guild: int | None, channel: int) -> list[int]:
        """Those of a server, or with none, of one chat. A table has no moves until it is dealt."""
        query = (
            f"SELECT id FROM tables WHERE {'guild' if guild else 'channel'} = ? AND {_OPEN}"
            " AND NOT EXISTS (SELECT 1 FROM moves WHERE table_id = tables.id)"
        )
        return sorted(table for (table,) in await self._database.rows(query, guild or channel))

    async def without(self, games: Container[str]) -> list[int]:
        """The open tables whose game is not among these."""
        found = await self._database.rows(f"SELECT id, body FROM tables WHERE {_OPEN}")
        return [table for table, body in found if (key := _game_key(body)) and key not in games]

    async def count_open(self) -> int:
        return int((await self._database.rows(f"SELECT count(*) FROM tables WHERE {_OPEN}"))[0][0])

    async def soonest(self, limit: int) -> Sequence[tuple[int, float]]:
        return await self._database.rows(
            f"SELECT id, due FROM tables WHERE due IS NOT NULL{kept_by(self._database.peers)}"
            " ORDER BY due, id LIMIT ?",
            limit,
        )

    async def venue_of(self, table: int) -> Venue | None:
        """Enough of it to find the table's home."""
        found = await self._database.rows("SELECT guild, channel FROM tables WHERE id = ?", table)
        return Venue(*found[0]) if found else None

    async def last_alive(self) -> float | None:
        alive: float | None = await self._database.recall("alive")
        return alive

    async def mark_alive(self, now: float) -> None:
        await self._database.note("alive", now)
        await self._database.prove_room(ROOM_FOR_A_MOVE)


_OPEN = "status = 'open'"


class _Heading(msgspec.Struct):
    game_key: str


def _game_key(body: bytes) -> str:
    """One that cannot be read is left for the host to find."""
    try:
        return msgspec.json.decode(body, type=_Heading).game_key
    except msgspec.DecodeError:
        return ""


def kept_by(peers: Peers) -> str:
    """Narrows a query to the tables whose home is this process, as `Peers.keeps` does."""
    if peers.alone:
        return ""
    anchor = "coalesce(nullif(coalesce(guild, channel) >> 22, 0), id)"
    return f" AND mod({anchor}, {peers.shards}) IN ({', '.join(map(str, [-1, *sorted(peers.held)]))})"


def delete(sql: Connection, table: int) -> None:
    sql.execute("DELETE FROM tables WHERE id = ?", (table,))
    sql.execute(
        "DELETE FROM moves WHERE table_id = ?1 AND deal NOT IN (SELECT deal FROM games WHERE table_id = ?1)",
        (table,),
    )


def _note_conduct(sql: Connection, change: Change) -> None:
    """The table learns whom its game counts for: beforehand, so that it can say, and for good at the end."""
    table, deal = change.table, change.table.deal
    conduct.note_walkouts(sql, table.id, change.walkouts, change.wall)
    if deal and change.result:
        deal.unrated = results.unrated(sql, table.id, deal.number)
        deal.rated_later = recount.under_way(sql, change.result.guild)
    elif deal and any(step.number == 0 for step in change.steps):
        seats = {seat: player.user for seat, player in enumerate(table.players[: deal.seats])}
        deal.unrated = conduct.repeats(sql, seats, change.wall) | deal.unrated
    elif not deal:
        coming = dict(enumerate(table.people + table.expected))
        table.over_limit = bool(conduct.repeats(sql, coming, change.wall))


def save(sql: Connection, change: Change) -> None:
    """Inside a transaction, which may store other things too."""
    table = change.table
    if not table.id:
        opening = "INSERT INTO tables (guild, channel, status, revision, body) VALUES (?, ?, 'open', 0, ?)"
        [(table.id,)] = sql.execute(f"{opening} RETURNING id", (table.venue.guild, table.venue.channel, b""))
    sql.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (table.id, step.deal, step.number, step.seat, step.move, _encode(step.lines), step.made_by)
            for step in change.steps
        ],
    )
    if change.result:
        for seat, rating in results.record(sql, change.result).items():
            table.players[seat].rating = rating
    _note_conduct(sql, change)
    updated = sql.execute(
        "UPDATE tables SET channel = ?, parent = ?, status = ?, due = ?, revision = ?, body = ?"
        " WHERE id = ? AND revision = ?",
        (
            table.venue.channel,
            table.parent,
            "open" if table.open else "closed",
            table.due,
            table.revision,
            _encode(table),
            table.id,
            table.revision - 1,
        ),
    )
    if not updated.rowcount:
        raise IntegrityError(f"table {table.id} was changed by something other than its host")
    if change.regrouped:
        sql.execute("DELETE FROM sitting WHERE table_id = ?", (table.id,))
        sitting = [(user, table.id) for user in table.people if table.open]
        sql.executemany("INSERT INTO sitting VALUES (?, ?)", sitting)
    if tournament := calls_director(table):
        agenda.put(sql, APPOINTMENT, tournament, 0)
    if is_sqlite(sql):  # On PostgreSQL, every move would queue for this one row.
        note(sql, "alive", change.now)
