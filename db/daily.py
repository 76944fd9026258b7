"""Tries at the daily puzzle, and each day's board. The `daily_dealt` trigger is what stores a try."""

import asyncio
from collections.abc import Callable
from hashlib import blake2b
from typing import Any, NamedTuple

from db.database import Database
from db.sanctions import UNLISTED
from db.sql import Connection, note, recall, replacing
from engine import daily
from engine.chance import new_seed

SECRET = "daily secret"
LEADERS = 10
REMINDER = "streak"
"""The kind of appointment whose subject is a person."""

# A try that ends after midnight could have read the seed, so it counts for no board or streak.
_IN_TIME = "date(games.finished_at, 'unixepoch') = tries.day"
_RESULT = "LEFT JOIN games ON games.table_id = tries.table_id LEFT JOIN results ON game_id = games.id"


class Try(NamedTuple):
    day: str
    table: int
    score: int | None
    """None unless it was played to its end."""
    solved: bool
    counts: bool


class Entry(NamedTuple):
    rank: int
    user: int
    name: str
    score: int
    solved: bool


class Board(NamedTuple):
    """Of those who finished in time. Solving ranks first, then the score, and ties share a rank."""

    finishers: int
    solvers: int
    average: float
    leaders: list[Entry]
    """Empty outside a server."""
    mine: Entry | None


class Standing(NamedTuple):
    mine: Try
    streak: daily.Streak
    board: Board


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._choosing = asyncio.Lock()

    async def seed(self, day: str, choose: Callable[[bytes, str], bytes] = daily.seed_for) -> bytes:
        """`choose` gets the secret and the day, if nobody has been dealt that day's puzzle yet."""
        async with self._choosing:
            if not await self._database.read(lambda sql: _is_chosen(sql, day)):
                chosen = await asyncio.to_thread(choose, await self._database.write(_secret), day)
                statement = "INSERT INTO daily_deals VALUES (?, ?) ON CONFLICT DO NOTHING"
                await self._database.change(statement, day, chosen)
        return await self._database.write(lambda sql: seed(sql, day))

    async def at_stake(self, user: int, today: str) -> int:
        """The streak that they can still save, and will otherwise lose at midnight."""
        return await self._database.report(lambda sql: _at_stake(sql, user, today))

    async def spent(self, user: int, day: str) -> bool:
        return await self._database.read(lambda sql: spent(sql, user, day))

    async def standing(self, guild: int | None, day: str, user: int) -> Standing | None:
        return await self._database.report(lambda sql: standing(sql, guild, day, user))

    async def enlist(self, guild: int, day: str, user: int, name: str) -> None:
        await self._database.write(lambda sql: enlist(sql, guild, day, user, name))


def seed(sql: Connection, day: str) -> bytes:
    chosen = sql.execute("SELECT seed FROM daily_deals WHERE day = ?", (day,)).fetchone()
    return chosen[0] if chosen and chosen[0] else daily.seed_for(_secret(sql), day)


def spent(sql: Connection, user: int, day: str) -> bool:
    """Whether they have had their try, even if they have since deleted their data."""
    marks = {mark for (mark,) in sql.execute("SELECT mark FROM daily_spent WHERE day = ?", (day,))}
    return _has_tried(sql, user, day) or (bool(marks) and _mark(sql, user, day) in marks)


def standing(sql: Connection, guild: int | None, day: str, user: int) -> Standing | None:
    """None if they have no try on that day."""
    tries = _tries(sql, user)
    mine = next((each for each in tries if each.day == day), None)
    if mine is None:
        return None
    streak = daily.streak((each.day for each in tries if each.counts), day)
    return Standing(mine, streak, board(sql, guild, day, user))


def live_streak(sql: Connection, guild: int | None, user: int, today: str) -> daily.Streak:
    """Today does not break it until it is over. A server sees it only if they have played the daily there."""
    listed = "SELECT 1 FROM daily_boards WHERE user = ? AND guild = ?"
    if guild and not sql.execute(listed, (user, guild)).fetchone():
        return daily.Streak(0, 0)
    days = [each.day for each in _tries(sql, user) if each.counts]
    return max(daily.streak(days, day) for day in (today, daily.day_before(today)))


def enlist(sql: Connection, guild: int, day: str, user: int, name: str) -> None:
    """Put someone's try on a server's board, wherever it was played."""
    sql.execute(
        "INSERT INTO daily_boards SELECT ?, day, user, ? FROM daily_tries WHERE user = ? AND day = ?"
        + replacing("guild, day, user", "name"),
        (guild, name, user, day),
    )


def reset(sql: Connection, guild: int) -> None:
    """Empty a server's boards. Tries and streaks are their players' own, and stay."""
    sql.execute("DELETE FROM daily_boards WHERE guild = ?", (guild,))


def export(sql: Connection, user: int) -> dict[str, Any]:
    listings = sql.execute("SELECT day, guild, name FROM daily_boards WHERE user = ? ORDER BY 1, 2", (user,))
    return {
        "tries": [each._asdict() for each in _tries(sql, user)],
        "boards": [{"day": day, "server": str(guild), "name": name} for day, guild, name in listings],
    }


def erase(sql: Connection, user: int) -> None:
    """Forget someone's tries, without giving them another at the latest puzzle."""
    (latest,) = sql.execute(
        "SELECT max(day) FROM (SELECT max(day) AS day FROM daily_tries UNION SELECT day FROM daily_spent)"
        " AS days"
    ).fetchone()
    if latest and _has_tried(sql, user, latest):
        statement = "INSERT INTO daily_spent VALUES (?, ?) ON CONFLICT DO NOTHING"
        sql.execute(statement, (latest, _mark(sql, user, latest)))
    sql.execute("DELETE FROM daily_tries WHERE user = ?", (user,))
    sql.execute("DELETE FROM agenda WHERE kind = ? AND subject = ?", (REMINDER, user))


def board(sql: Connection, guild: int | None, day: str, user: int = 0) -> Board:
    """A server's board, or with no server, everyone's without their names."""
    people = "SELECT *, '' AS name FROM daily_tries"
    if guild is not None:
        people = (
            "SELECT * FROM daily_boards JOIN daily_tries USING (user, day)"
            f" WHERE guild = :guild AND user NOT IN ({UNLISTED.format(':guild')})"
        )
    finished = f"FROM ({people}) AS tries {_RESULT} WHERE tries.day = :day AND {_IN_TIME}"
    asked = {"guild": guild, "day": day, "user": user}
    # Counted in the query, so that a popular day does not hold up the event loop with a row a player.
    tally = sql.execute(f"SELECT won, score, count(*) {finished} GROUP BY 1, 2", asked).fetchall()

    def entries(which: str) -> list[Entry]:
        rows = sql.execute(f"SELECT tries.user, tries.name, score, won {finished} {which}", asked)
        return [
            Entry(1 + sum(n for *other, n in tally if other > [won, score]), player, name, score, bool(won))
            for player, name, score, won in rows
        ]

    finishers = sum(n for _, _, n in tally)
    return Board(
        finishers=finishers,
        solvers=sum(n for won, _, n in tally if won),
        average=sum(score * n for _, score, n in tally) / max(finishers, 1),
        leaders=[] if guild is None else entries(f"ORDER BY won DESC, score DESC, games.id LIMIT {LEADERS}"),
        mine=next(iter(entries("AND tries.user = :user")), None),
    )


def _is_chosen(sql: Connection, day: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM daily_deals WHERE day = ?", (day,)).fetchone())


def _at_stake(sql: Connection, user: int, today: str) -> int:
    playing = "SELECT 1 FROM daily_tries JOIN sitting USING (user, table_id) WHERE user = ? AND day = ?"
    if spent(sql, user, today) and not sql.execute(playing, (user, today)).fetchone():
        return 0
    return live_streak(sql, None, user, today).current


def _has_tried(sql: Connection, user: int, day: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM daily_tries WHERE user = ? AND day = ?", (user, day)).fetchone())


def _tries(sql: Connection, user: int) -> list[Try]:
    rows = sql.execute(
        f"SELECT tries.day, tries.table_id, score, won, {_IN_TIME} FROM daily_tries AS tries {_RESULT}"
        " WHERE tries.user = ? ORDER BY 1",
        (user,),
    )
    return [Try(day, table, score, bool(won), bool(counts)) for day, table, score, won, counts in rows]


def _mark(sql: Connection, user: int, day: str) -> bytes:
    return blake2b(f"spent {day} {user}".encode(), key=_secret(sql), digest_size=16).digest()


def _secret(sql: Connection) -> bytes:
    """Made the first time that it is needed, which has to be in a transaction that can write."""
    secret: bytes | None = recall(sql, SECRET)
    if secret is None:
        note(sql, SECRET, secret := new_seed())
    return secret
