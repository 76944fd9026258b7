"""What people have lately been doing: walking out on games, and playing the same opponent over and over."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from db.database import Database
from db.sql import Connection, replacing
from engine.hosting.anonymity import is_anonymous
from engine.hosting.clock import DAY
from engine.hosting.counting import GAMES_A_DAY
from engine.hosting.table import Unrated

LATELY = 7 * DAY


class Conduct:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def walkouts(self, user: int, now: float) -> int:
        """At how many tables they have lately left others to play on without them. `now` is Unix time."""
        query = "SELECT count(*) FROM walkouts WHERE user = ? AND at > ?"
        return int((await self._database.rows(query, user, now - LATELY))[0][0])


def note_walkouts(sql: Connection, table: int, gone: Mapping[int, bool], at: float) -> None:
    for user, is_gone in gone.items():
        if is_gone:
            statement = "INSERT INTO walkouts VALUES (?, ?, ?)" + replacing("user, table_id", "at")
            sql.execute(statement, (user, table, int(at)))
        else:
            sql.execute("DELETE FROM walkouts WHERE user = ? AND table_id = ?", (user, table))


def repeats(sql: Connection, seats: Mapping[int, int | None], at: float) -> dict[int, Unrated]:
    """The seats of those who have had their day's games with someone else who is seated."""
    people = {user for user in seats.values() if user is not None}
    return {
        seat: Unrated.REPEAT
        for seat, user in seats.items()
        if user is not None and len(people) > 1 and _most_met(sql, user, people, at - DAY) >= GAMES_A_DAY
    }


def export(sql: Connection, user: int) -> dict[str, Any]:
    tables = sql.execute("SELECT table_id FROM walkouts WHERE user = ? ORDER BY 1", (user,))
    return {"tables_walked_out_on": [table for (table,) in tables]}


def _most_met(sql: Connection, user: int, people: set[int], since: float) -> int:
    """Someone who has deleted their data may be any of them, or deleting would lift the limit."""
    last_before = (
        "SELECT game_id FROM results WHERE user = ?1"
        " AND (SELECT finished_at FROM games WHERE id = game_id) <= ?2 ORDER BY game_id DESC LIMIT 1"
    )
    latest = sql.execute(
        "SELECT other.user FROM results AS own JOIN results AS other USING (game_id) WHERE own.user = ?1"
        f" AND own.game_id > coalesce(({last_before}), 0) AND own.unrated IS NULL AND other.user != ?1",
        (user, since),
    )
    met = Counter(other for (other,) in latest)
    unknown = sum(games for other, games in met.items() if is_anonymous(other))
    return unknown + max((met[other] for other in people if not is_anonymous(other)), default=0)
