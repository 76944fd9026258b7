"""Tournaments, the trophies won in them, and who holds each server's champion's role."""

from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from db import agenda, tables
from db.database import Database
from db.sql import Connection, replacing
from engine.hosting.store import StoreUnavailable
from engine.organising.tournaments import entries, scoring, trophies
from engine.organising.tournaments.store import APPOINTMENT, NEWS, Seating
from engine.organising.tournaments.tournament import Stage, Tournament
from engine.organising.tournaments.trophies import Trophy

_decode = msgspec.json.Decoder(Tournament).decode
_TROPHY = ", ".join(Trophy._fields)


class Champion(NamedTuple):
    tournament: int
    user: int
    role: int


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self, tournament: Tournament, sequel: Tournament | None = None, seating: Seating | None = None
    ) -> None:
        def job(sql: Connection) -> None:
            for change, seats in zip(*seating, strict=True) if seating else ():
                tables.save(sql, change)
                for seat in seats:
                    seat.table = change.table.id
            _save(sql, tournament)
            won = [
                (tournament.id, tournament.venue.guild, u, *t)
                for u, t in trophies.awarded(tournament).items()
            ]
            sql.executemany("INSERT INTO trophies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", won)
            if sequel:
                sequel.revision = 1
                _save(sql, sequel)

        await self._database.write(job)

    async def load(self, tournament: int) -> Tournament | None:
        found = await self._database.rows("SELECT body FROM tournaments WHERE id = ?", tournament)
        return _decode(found[0][0]) if found else None

    async def delete(self, tournament: int) -> None:
        await self._database.change("DELETE FROM tournaments WHERE id = ?", tournament)

    async def listed(self, guild: int) -> list[Tournament]:
        query = "SELECT body FROM tournaments WHERE guild = ? AND listed = 1 ORDER BY id"
        return [_decode(body) for (body,) in await self._database.rows(query, guild)]

    async def all_listed(self) -> list[Tournament]:
        """In every server, but for any that cannot be read."""
        found = []
        for (body,) in await self._database.rows("SELECT body FROM tournaments WHERE listed = 1"):
            with suppress(msgspec.DecodeError):
                found.append(_decode(body))
        return found

    async def trophies(self, user: int, guild: int | None) -> list[Trophy]:
        """Those won in a server, or with none, anywhere. The best come first, and of those the newest."""
        query = (
            f"SELECT {_TROPHY} FROM trophies WHERE user = ? AND guild = coalesce(?, guild)"
            " ORDER BY place, won_at DESC, guild, tournament"
        )
        return [Trophy(*row) for row in await self._database.rows(query, user, guild)]

    async def champion(self, guild: int) -> Champion | None:
        query = "SELECT tournament, user, role FROM champions WHERE guild = ?"
        return next(map(Champion._make, await self._database.rows(query, guild)), None)

    async def crown(self, guild: int, champion: Champion) -> None:
        await self._database.change(
            "INSERT INTO champions VALUES (?, ?, ?, ?)" + replacing("guild", "tournament, user, role"),
            guild,
            *champion,
        )


def _save(sql: Connection, tournament: Tournament, *, news: bool = True) -> None:
    if not tournament.id:
        opening = "INSERT INTO tournaments (guild, listed, revision, body) VALUES (?, 0, 0, ?) RETURNING id"
        [(tournament.id,)] = sql.execute(opening, (tournament.venue.guild, b""))
    listed, revision = tournament.open and tournament.stage is not Stage.DRAFT, tournament.revision
    updated = sql.execute(
        "UPDATE tournaments SET listed = ?, revision = ?, body = ? WHERE id = ? AND revision = ?",
        (listed, revision, msgspec.json.encode(tournament), tournament.id, revision - 1),
    )
    if not updated.rowcount:
        raise StoreUnavailable  # Someone's data was erased from it meanwhile. Another try will do.
    query = "SELECT user FROM entrants WHERE tournament = ?"
    known, named = {user for (user,) in sql.execute(query, (tournament.id,))}, set(tournament.people)
    for statement, users in (
        ("INSERT INTO entrants VALUES (?, ?)", named - known),
        ("DELETE FROM entrants WHERE user = ? AND tournament = ?", known - named),
    ):
        sql.executemany(statement, [(user, tournament.id) for user in users])
    for kind in (APPOINTMENT, NEWS) if news else ():
        agenda.put(sql, kind, tournament.id, 0)


def _naming(sql: Connection, user: int) -> list[Tournament]:
    query = "SELECT body FROM entrants JOIN tournaments ON id = tournament WHERE user = ? ORDER BY id"
    return [_decode(body) for (body,) in sql.execute(query, (user,))]


def export(sql: Connection, user: int) -> dict[str, Any]:
    won = sql.execute(
        f"SELECT guild, {_TROPHY} FROM trophies WHERE user = ? ORDER BY guild, tournament", (user,)
    )
    crowned = sql.execute("SELECT guild FROM champions WHERE user = ? ORDER BY 1", (user,))
    return {
        "tournaments": [_exported(tournament, user) for tournament in _naming(sql, user)],
        "trophies": [{"server": str(guild), **Trophy(*trophy)._asdict()} for guild, *trophy in won],
        "champion_of": [str(guild) for (guild,) in crowned],
    }


def _exported(tournament: Tournament, user: int) -> dict[str, Any]:
    entrant, number = tournament.entrant(user), tournament.number(user)
    return {
        "server": str(tournament.venue.guild),
        "title": tournament.title,
        "organised": tournament.organiser == user,
        "name": entrant and entrant.name,
        "status": entrant and entrant.status,
        "points": next((it.by_round for it in scoring.standings(tournament) if it.entrant == number), []),
    }


def erase(sql: Connection, user: int) -> None:
    for tournament in _naming(sql, user):
        entries.forget(tournament, user)
        tournament.revision += 1
        _save(sql, tournament, news=tournament.open)
    sql.execute("DELETE FROM trophies WHERE user = ?", (user,))
    sql.execute("DELETE FROM champions WHERE user = ?", (user,))


def erase_server(sql: Connection, guild: int) -> None:
    for table in ("tournaments", "trophies", "champions"):
        sql.execute(f"DELETE FROM {table} WHERE guild = ?", (guild,))
