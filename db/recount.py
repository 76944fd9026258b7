"""Working one server's boards out again while the bot runs, in slices that are too short to hold up a move.

Every rating depends on those before it, so the boards are cleared and the server's games counted afresh.
Each slice stores how far it got. A game that finishes meanwhile waits its turn at the end.
"""

import asyncio

from db import agenda, ledger
from db.database import Database
from db.sql import Connection, replacing
from db.tally import DERIVED, Tally

APPOINTMENT = "recount"
GAMES_A_SLICE = 20
ROWS_A_SLICE = 500


class Recounts:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()

    async def keep(self, guild: int) -> float | None:
        """The agenda's keeper. It is due again at once, until it is done."""
        async with self._turn:  # A move waits for one slice, however many servers are being recounted.
            return 0 if await self._database.write(lambda sql: advance(sql, guild)) else None

    async def under_way(self, guild: int) -> bool:
        return await self._database.read(lambda sql: under_way(sql, guild))


def begin(sql: Connection, guild: int) -> None:
    """Inside the change that calls for it. One that is under way starts over."""
    sql.execute(
        "INSERT INTO recounts (guild) VALUES (?) ON CONFLICT (guild) DO UPDATE SET cleared = 0, counted = 0",
        (guild,),
    )
    agenda.put(sql, APPOINTMENT, guild, 0)


def begin_from_nothing(sql: Connection, guild: int) -> None:
    """Reset a server. Of its daily boards, the latest goes at once, since people may still be joining it."""
    statement = "INSERT INTO resets VALUES (?, (SELECT coalesce(max(id), 0) FROM games))"
    sql.execute(statement + replacing("guild", "game_id"), (guild,))
    begin(sql, guild)
    (latest,) = sql.execute("SELECT max(day) FROM daily_boards WHERE guild = ?", (guild,)).fetchone()
    sql.execute("DELETE FROM daily_boards WHERE guild = ? AND day = ?", (guild, latest))
    sql.execute("UPDATE recounts SET dailies_before = ? WHERE guild = ?", (latest, guild))


def advance(sql: Connection, guild: int) -> bool:
    """Do one slice. Returns whether there is more to do."""
    query = "SELECT cleared, counted, dailies_before FROM recounts WHERE guild = ?"
    if not (found := sql.execute(query, (guild,)).fetchone()):
        return False
    cleared, counted, dailies_before = found
    if not (cleared or _clear(sql, guild, dailies_before)) or _count(sql, guild, counted):
        return True
    sql.execute("DELETE FROM recounts WHERE guild = ?", (guild,))
    return False


def drop_all(sql: Connection) -> None:
    """For a rebuild, which does all that they had left to do but clear the daily's boards."""
    unfinished = sql.execute("DELETE FROM recounts RETURNING guild, dailies_before").fetchall()
    sql.executemany("DELETE FROM daily_boards WHERE guild = ? AND day < ?", unfinished)


def under_way(sql: Connection, guild: int | None) -> bool:
    return sql.execute("SELECT 1 FROM recounts WHERE guild = ?", (guild,)).fetchone() is not None


def reset_at(sql: Connection, guild: int) -> int:
    """The last game before a server's boards were reset, or 0."""
    found = sql.execute("SELECT game_id FROM resets WHERE guild = ?", (guild,)).fetchone()
    return int(found[0]) if found else 0


def _clear(sql: Connection, guild: int, dailies_before: str | None) -> bool:
    """Returns whether it has finished. Whoever has a row on the boards has a name there, or else an alias."""
    anyone = (
        "SELECT user FROM members WHERE guild = ?1"
        " UNION ALL SELECT user FROM skills WHERE guild = ?1 AND user < 0 LIMIT 1"
    )
    any_day = "SELECT min(day) FROM daily_boards WHERE guild = ?1 AND day < ?2"
    deleted = 0
    while deleted < ROWS_A_SLICE:
        if found := sql.execute(anyone, (guild,)).fetchone():
            for table in DERIVED:
                statement = f"DELETE FROM {table} WHERE user = ? AND guild = ?"
                deleted += sql.execute(statement, (*found, guild)).rowcount
        elif listings := sql.execute(
            f"DELETE FROM daily_boards WHERE guild = ?1 AND day = ({any_day})", (guild, dailies_before)
        ).rowcount:
            deleted += listings
        else:
            return True
    return False


def _count(sql: Connection, guild: int, counted: int) -> bool:
    """Returns whether there may be more."""
    counted = max(counted, reset_at(sql, guild))
    following = "SELECT id FROM games WHERE guild = ? AND day IS NULL AND id > ? ORDER BY id LIMIT ?"
    batch = [game for (game,) in sql.execute(following, (guild, counted, GAMES_A_SLICE))]
    last = max(batch, default=counted)
    sql.execute("UPDATE recounts SET cleared = 1, counted = ? WHERE guild = ?", (last, guild))
    tally = Tally(sql)
    for game in ledger.games(sql, "games.guild = ? AND games.id > ? AND games.id <= ?", guild, counted, last):
        tally.count_for_server(game)
    tally.save()
    return len(batch) == GAMES_A_SLICE
