"""All that is stored about one person: showing it to the world, handing it over, and erasing it."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import msgspec

from db import conduct, daily, honours, invitations, moderation, recount, seeks, tables, tournaments
from db.boards import EVERYWHERE, FIGURES
from db.database import Database
from db.sql import Connection
from db.tally import DERIVED
from engine.hosting import anonymity
from engine.hosting.anonymity import ANONYMOUS
from engine.hosting.table import Table

EXPORT_VERSION = 1

# Ids are text, since JavaScript would round them. No seed is here: today's daily is still a secret.
_SERVER = f"CAST(nullif(guild, {EVERYWHERE}) AS TEXT) AS server"
_BOARD = f"{_SERVER}, nullif(game, '') AS game, nullif(season, '') AS season"
_BY_BOARD = "WHERE user = ? ORDER BY guild, own.game, own.season"
_EXPORTED = {
    "names": f"SELECT {_SERVER}, name FROM members WHERE user = ? ORDER BY guild",
    "games": (
        f"SELECT id, game, {_SERVER}, day, finished_at AS time, name, seat, score, place, won,"
        " abandoned, unrated, void, options FROM results JOIN games ON id = game_id"
        " WHERE user = ? ORDER BY game_id"
    ),
    "standings": f"SELECT {_BOARD}, {FIGURES} FROM standings AS own {_BY_BOARD}",
    "skills": f"SELECT {_BOARD}, mu, sigma, games FROM skills AS own {_BY_BOARD}",
    "ratings": (
        f"SELECT {_SERVER}, game, at AS time, rating FROM rating_history"
        " WHERE user = ? ORDER BY guild, game, number"
    ),
    "head_to_head": (
        f"SELECT {_SERVER}, coalesce(name, '{ANONYMOUS}') AS opponent, ahead, tied, behind FROM rivals"
        " LEFT JOIN (SELECT user AS rival, guild, name FROM members) AS named USING (rival, guild)"
        " WHERE user = ? ORDER BY guild, rival"
    ),
}


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_opted_in(self, user: int) -> bool:
        return await self._database.read(lambda sql: is_opted_in(sql, user))

    async def opt(self, user: int, *, listed: bool) -> None:
        await self._database.write(lambda sql: opt(sql, user, listed=listed))

    async def export(self, user: int) -> bytes:
        return await self._database.report(lambda sql: export(sql, user))

    async def tables_naming(self, user: int) -> dict[int, bool]:
        return await self._database.report(lambda sql: tables_naming(sql, user))

    async def erase(self, user: int, table_ids: Iterable[int]) -> None:
        await self._database.write(lambda sql: erase(sql, user, table_ids))

    async def reset_boards(self, guild: int) -> None:
        await self._database.write(lambda sql: recount.begin_from_nothing(sql, guild))
        while await self._database.write(lambda sql: recount.advance(sql, guild)):
            pass


def is_opted_in(sql: Connection, user: int) -> bool:
    return sql.execute("SELECT 1 FROM opted_in WHERE user = ?", (user,)).fetchone() is not None


def opt(sql: Connection, user: int, *, listed: bool) -> None:
    """Put someone on the global board, with all that they have played so far, or take them off it."""
    sql.execute("DELETE FROM opted_in WHERE user = ?", (user,))
    if listed:
        sql.execute("INSERT INTO opted_in VALUES (?)", (user,))
    sql.execute("UPDATE standings SET listed = ? WHERE user = ? AND guild = ?", (listed, user, EVERYWHERE))


def export(sql: Connection, user: int) -> bytes:
    """A JSON file. It is made from finished games alone, so it can give away no hand."""
    settings = sql.execute("SELECT body FROM user_preferences WHERE id = ?", (user,)).fetchone()
    records = {heading: _records(sql, query, user) for heading, query in _EXPORTED.items()}
    for game in records["games"]:
        game.update(options=json.loads(game["options"]), moves=_moves(sql, game["id"]))
    data = {
        "version": EXPORT_VERSION,
        "user": str(user),
        "settings": json.loads(settings[0]) if settings else {},
        "on_global_board": is_opted_in(sql, user),
        **records,
        "daily": daily.export(sql, user),
        "achievements": honours.export(sql, user),
        **invitations.export(sql, user),
        **tournaments.export(sql, user),
        **conduct.export(sql, user),
        **seeks.export(sql, user),
        **moderation.export(sql, user),
    }
    return msgspec.json.format(msgspec.json.encode(data), indent=1)


def tables_naming(sql: Connection, user: int) -> dict[int, bool]:
    """Each table that holds someone's id, and whether it is open. It reads them all, so it is a report."""
    query = "SELECT id, status = 'open' FROM tables WHERE instr(body, ?) > 0 ORDER BY id"
    return {table: bool(is_open) for table, is_open in sql.execute(query, (str(user).encode(),))}


def erase(sql: Connection, user: int, table_ids: Iterable[int]) -> None:
    """Remove someone's id and name from everything but open tables, which only the host may change.

    Games against people stay, under one alias, so that rebuilding gives everyone the same ratings.
    """
    daily.erase(sql, user)
    invitations.erase(sql, user)
    seeks.erase(sql, user)
    tournaments.erase(sql, user)
    _delete_lone_games(sql, user)
    alias = anonymity.new_alias()
    sql.execute("UPDATE results SET user = ?, name = ? WHERE user = ?", (alias, ANONYMOUS, user))
    for table in ("skills", "fresh_starts"):
        sql.execute(f"UPDATE {table} SET user = ? WHERE user = ?", (alias, user))
    met = sql.execute("SELECT ?, rival, guild, user FROM rivals WHERE user = ?", (alias, user)).fetchall()
    sql.executemany("UPDATE rivals SET rival = ? WHERE user = ? AND guild = ? AND rival = ?", met)
    for table in (*DERIVED, "opted_in", "messages", "attention", "achievements", "walkouts"):
        sql.execute(f"DELETE FROM {table} WHERE user = ?", (user,))
    for table_id in table_ids:
        _erase_from_table(sql, user, table_id)


def _delete_lone_games(sql: Connection, user: int) -> None:
    """Those with no other person in them, which are nobody else's history."""
    deals = sql.execute(
        "DELETE FROM games WHERE id IN (SELECT game_id FROM results AS own WHERE user = ?1 AND NOT EXISTS"
        " (SELECT 1 FROM results WHERE game_id = own.game_id AND user != ?1)) RETURNING table_id, deal",
        (user,),
    ).fetchall()
    sql.executemany("DELETE FROM moves WHERE table_id = ? AND deal = ?", deals)


def _erase_from_table(sql: Connection, user: int, table_id: int) -> None:
    found = sql.execute("SELECT body FROM tables WHERE id = ? AND status != 'open'", (table_id,)).fetchone()
    if not found:
        return
    try:
        table = msgspec.json.decode(found[0], type=Table)
    except msgspec.DecodeError:
        table = None
    if table is None or not any(_is_someone_else(player.user, user) for player in table.players):
        tables.delete(sql, table_id)
        return
    anonymity.forget(table, user)
    # The revision stays, or months-old messages would all be sent again.
    sql.execute("UPDATE tables SET body = ? WHERE id = ?", (msgspec.json.encode(table), table_id))


def _is_someone_else(player: int | None, user: int) -> bool:
    return player is not None and player != user and not anonymity.is_anonymous(player)


def _moves(sql: Connection, game: int) -> list[str]:
    """Every seat's, as in the game's record. One string each keeps a long history small."""
    query = (
        "SELECT seat, move FROM games JOIN moves USING (table_id, deal)"
        " WHERE id = ? AND step > 0 ORDER BY step"
    )
    return [f"{seat}: {move}" for seat, move in sql.execute(query, (game,))]


def _records(sql: Connection, query: str, user: int) -> list[dict[str, Any]]:
    rows = sql.execute(query, (user,))
    columns = [column[0] for column in rows.description]
    records = [dict(zip(columns, row, strict=True)) for row in rows]
    for record in records if "time" in columns else ():
        record["time"] = f"{datetime.fromtimestamp(record['time'], UTC):%Y-%m-%dT%H:%M:%SZ}"
    return records
