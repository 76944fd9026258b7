"""Someone's finished games. A record is found only from a result of theirs, so no other can be reached."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from db.database import Database
from db.sql import Connection
from engine.chance import seal
from engine.hosting import credit
from engine.hosting.store import Finisher, Maker, Step
from engine.hosting.table import Table
from engine.playthrough import Line
from engine.records.record import Record, Seat

PAGE = 8

_lines = msgspec.json.Decoder(list[Line]).decode


class Played(NamedTuple):
    """One line of a history."""

    table: int
    deal: int
    game: str
    day: str | None
    finished_at: int
    seat: int
    finishers: tuple[Finisher, ...]
    options: Mapping[str, str] = {}


class Page(NamedTuple):
    number: int
    pages: int
    total: int
    games: list[Played]


class Recalled(NamedTuple):
    record: Record
    seat: int
    """Of the person who asked."""
    lines: list[list[Line]]
    """What the deal told, and then each move."""
    computers: Mapping[int, Maker] = {}
    """By number, the moves that a computer made for a person."""
    abandoned: tuple[int, ...] = ()


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page_of(self, user: int, number: int) -> Page:
        return await self._database.report(lambda sql: page_of(sql, user, number))

    async def recall(self, user: int, table: int, deal: int) -> Recalled | None:
        return await self._database.report(lambda sql: recall(sql, user, table, deal))

    async def latest_tables(self, guild: int, most: int) -> list[int]:
        """Where a server's last few games were played."""
        query = "SELECT table_id FROM games WHERE guild = ? AND day IS NULL ORDER BY id DESC LIMIT ?"
        return list(dict.fromkeys(table for (table,) in await self._database.rows(query, guild, most)))


def page_of(sql: Connection, user: int, number: int) -> Page:
    """Newest first, from page 0. A page past the end is the last."""
    (total,) = sql.execute("SELECT count(*) FROM results WHERE user = ?", (user,)).fetchone()
    pages = -(-total // PAGE)
    number = max(0, min(number, pages - 1))
    rows = sql.execute(
        "SELECT id, options, table_id, deal, game, day, finished_at, seat FROM"
        " (SELECT * FROM results WHERE user = ? ORDER BY game_id DESC LIMIT ? OFFSET ?) AS own"
        " JOIN games ON id = game_id ORDER BY id DESC",
        (user, PAGE, number * PAGE),
    ).fetchall()
    games = [Played._make([*row, finishers(sql, n), json.loads(options)]) for n, options, *row in rows]
    return Page(number, pages, total, games)


def recall(sql: Connection, user: int, table: int, deal: int) -> Recalled | None:
    """None unless the game has finished, and they had a seat in it."""
    found = sql.execute(
        "SELECT id, game, version, options, day, finished_at, seed, seat"
        " FROM games JOIN results ON game_id = id WHERE table_id = ? AND deal = ? AND user = ?",
        (table, deal, user),
    ).fetchone()
    query = "SELECT step, seat, move, lines, made_by FROM moves WHERE table_id = ? AND deal = ? ORDER BY step"
    rows = sql.execute(query, (table, deal)).fetchall()
    steps = [
        Step(deal, step, mover, move, _lines(told), by and Maker(by)) for step, mover, move, told, by in rows
    ]
    if not found or not steps:
        return None
    game_id, game, version, options, day, finished_at, seed, seat = found
    seats = finishers(sql, game_id)
    record = Record(
        game=game,
        rules_version=version,
        options=json.loads(options),
        table=table,
        deal=deal,
        day=day,
        finished_at=finished_at,
        seal=seal(seed),
        seed=seed.hex(),
        seats=tuple(Seat(f.name, f.level, f.score, f.place, f.won) for f in seats),
        moves=tuple((mover, move) for _, mover, move, _, _ in rows[1:]),
        checksum="",
    )
    abandoned = tuple(number for number, each in enumerate(seats) if each.abandoned)
    made_by = {step.number: step.made_by for step in steps if step.made_by}
    if len(made_by) < len(record.moves):
        made_by = credit.inferred(steps, _last_lines(sql, table, deal), abandoned) | made_by
    computers = {number: maker for number, maker in made_by.items() if maker is not Maker.PLAYER}
    return Recalled(record.checksummed(), seat, [step.lines for step in steps], computers, abandoned)


def _last_lines(sql: Connection, table: int, deal: int) -> list[Line]:
    """Only the table has the host's own lines, until it deals again or is cleared away."""
    found = sql.execute("SELECT body FROM tables WHERE id = ?", (table,)).fetchone()
    try:
        last = msgspec.json.decode(found[0], type=Table).deal if found else None
    except msgspec.DecodeError:
        return []
    return last.log if last and last.number == deal else []


def finishers(sql: Connection, game: int) -> tuple[Finisher, ...]:
    columns = Finisher.__struct_fields__
    rows = sql.execute(f"SELECT {', '.join(columns)} FROM results WHERE game_id = ? ORDER BY seat", (game,))
    return tuple(
        msgspec.convert(dict(zip(columns, row, strict=True)), Finisher, strict=False) for row in rows
    )
