"""Tries at the daily puzzle, and each day's board. The `daily_dealt` trigger is what stores a try."""

from hashlib import blake2b
from sqlite3 import Connection
from typing import Any, NamedTuple

from engine import daily
from engine.chance import new_seed

SECRET = "daily secret"
LEADERS = 10

# A try that ends after midnight could have read the seed, so it counts for no board or streak.
_IN_TIME = "date(games.finished_at, 'unixepoch') = day_tried"
_TRIES = """
    (SELECT user AS player, day AS day_tried, table_id FROM daily_tries)
    LEFT JOIN games USING (table_id) LEFT JOIN results ON results.game_id = games.id
"""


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


def seed(sql: Connection, day: str) -> bytes:
    return daily.seed_for(_secret(sql), day)


def try_on(sql: Connection, user: int, day: str) -> Try | None:
    return next(iter(_tries(sql, "player = ? AND day_tried = ?", user, day)), None)


def erased_on(sql: Connection, user: int, day: str) -> bool:
    """Whether they had a try that day, and then deleted their data."""
    marks = {mark for (mark,) in sql.execute("SELECT mark FROM daily_spent WHERE day = ?", (day,))}
    return bool(marks) and _mark(sql, user, day) in marks


def streak(sql: Connection, user: int, day: str) -> daily.Streak:
    return daily.streak((each.day for each in _tries(sql, "player = ?", user) if each.counts), day)


def enlist(sql: Connection, guild: int, day: str, user: int, name: str) -> None:
    """Put someone's try on a server's board, wherever it was played."""
    sql.execute(
        "REPLACE INTO daily_boards SELECT ?, day, user, ? FROM daily_tries WHERE user = ? AND day = ?",
        (guild, name, user, day),
    )


def board(sql: Connection, guild: int | None, day: str, user: int) -> Board:
    """A server's board, or with no server, everyone's without their names."""
    people = "SELECT user, day, '' AS name FROM daily_tries WHERE day = :day"
    if guild is not None:
        people = "SELECT user, day, name FROM daily_boards WHERE guild = :guild AND day = :day"
    rows = sql.execute(
        f"SELECT rank() OVER (ORDER BY won DESC, score DESC), player, people.name, score, won"
        f" FROM ({people}) AS people CROSS JOIN {_TRIES}"
        f" WHERE player = people.user AND day_tried = people.day AND {_IN_TIME} ORDER BY 1, games.id",
        {"guild": guild, "day": day},
    )
    entries = [Entry(rank, player, name, score, bool(won)) for rank, player, name, score, won in rows]
    return Board(
        finishers=len(entries),
        solvers=sum(entry.solved for entry in entries),
        average=sum(entry.score for entry in entries) / max(len(entries), 1),
        leaders=[] if guild is None else entries[:LEADERS],
        mine=next((entry for entry in entries if entry.user == user), None),
    )


def reset(sql: Connection, guild: int) -> None:
    """Empty a server's boards. Tries and streaks are their players' own, and stay."""
    sql.execute("DELETE FROM daily_boards WHERE guild = ?", (guild,))


def export(sql: Connection, user: int) -> dict[str, Any]:
    listings = sql.execute("SELECT day, guild, name FROM daily_boards WHERE user = ? ORDER BY day", (user,))
    return {
        "tries": [each._asdict() for each in _tries(sql, "player = ?", user)],
        "boards": [{"day": day, "server": str(guild), "name": name} for day, guild, name in listings],
    }


def erase(sql: Connection, user: int) -> None:
    """Forget someone's tries, without giving them another at the latest puzzle."""
    (latest,) = sql.execute(
        "SELECT max(day) FROM (SELECT max(day) AS day FROM daily_tries UNION SELECT day FROM daily_spent)"
    ).fetchone()
    if latest and try_on(sql, user, latest):
        sql.execute("REPLACE INTO daily_spent VALUES (?, ?)", (latest, _mark(sql, user, latest)))
    sql.execute("DELETE FROM daily_tries WHERE user = ?", (user,))


def _tries(sql: Connection, test: str, *values: object) -> list[Try]:
    query = f"SELECT day_tried, table_id, score, won, {_IN_TIME} FROM {_TRIES} WHERE {test} ORDER BY 1"
    rows = sql.execute(query, values)
    return [Try(day, table, score, bool(won), bool(counts)) for day, table, score, won, counts in rows]


def _mark(sql: Connection, user: int, day: str) -> bytes:
    return blake2b(f"spent {day} {user}".encode(), key=_secret(sql), digest_size=16).digest()


def _secret(sql: Connection) -> bytes:
    """Made the first time that it is needed, which has to be in a transaction that can write."""
    found = sql.execute("SELECT value FROM meta WHERE key = ?", (SECRET,)).fetchone()
    secret: bytes = found[0] if found else new_seed()
    if not found:
        sql.execute("INSERT INTO meta VALUES (?, ?)", (SECRET, secret))
    return secret
