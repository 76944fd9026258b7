"""Where each bulletin was posted."""

from typing import NamedTuple

from db.database import Database
from db.sql import Connection
from engine.hosting.clock import DAY

KEPT_FOR = 400 * DAY


class Posting(NamedTuple):
    channel: int
    message: int | None
    """None if it may or may not have been sent."""
    shown: bytes
    at: float


class Postings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, key: str) -> Posting | None:
        query = "SELECT channel, message, shown, at FROM bulletins WHERE key = ?"
        return next(map(Posting._make, await self._database.rows(query, key)), None)

    async def put(self, key: str, posting: Posting) -> None:
        def job(sql: Connection) -> None:
            sql.execute("DELETE FROM bulletins WHERE key = ? OR at < ?", (key, posting.at - KEPT_FOR))
            sql.execute("INSERT INTO bulletins VALUES (?, ?, ?, ?, ?)", (key, *posting))

        await self._database.write(job)
