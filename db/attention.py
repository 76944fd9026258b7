"""Where each person's attention is, so that a typed line finds its table after a restart too."""

from typing import NamedTuple

from cachetools import LRUCache

from db.cache import Cached
from db.database import Database
from db.sql import replacing

CACHED = 20_000

_COLUMNS = "table_id, at, moved, ask, draft, unplayed"


class Attention(NamedTuple):
    table: int = 0
    at: int = 0
    """The id of the tap, command or line with which they last used it."""
    moved: int = 0
    """No line with an id up to this one can be played any more."""
    ask: int = 0
    draft: str = ""
    """What they had half chosen, at that ask."""
    unplayed: bool = False
    """Whether they have typed a line since their last move."""


class Attentions:
    """It changes with every tap, so memory is ahead of the database until `save`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: Cached[Attention] = Cached(database.peers, "attention", LRUCache(CACHED), self._load)

    async def of(self, user: int) -> Attention:
        return await self._cache.of(user)

    def put(self, user: int, attention: Attention) -> None:
        self._cache.kept[user] = attention

    async def save(self, user: int) -> None:
        if attention := self._cache.kept.get(user):
            statement = "INSERT INTO attention VALUES (?, ?, ?, ?, ?, ?, ?)" + replacing("user", _COLUMNS)
            await self._database.change(statement, user, *attention)
            self._cache.changed(user, self._cache.kept.get(user))

    async def forget(self, user: int) -> None:
        self._cache.kept.pop(user, None)
        await self._database.change("DELETE FROM attention WHERE user = ?", user)
        self._cache.changed(user, None)

    async def sent_to(self, user: int) -> dict[int, int]:
        """For each of a person's open tables, the id of the newest panel or nudge that they were sent."""
        query = (
            "SELECT table_id, max(message) FROM sitting JOIN messages USING (table_id, user)"
            " WHERE user = ? GROUP BY table_id ORDER BY 1"
        )
        return dict(await self._database.rows(query, user))

    async def _load(self, user: int) -> Attention:
        found = await self._database.rows(f"SELECT {_COLUMNS} FROM attention WHERE user = ?", user)
        return Attention(*found[0]) if found else Attention()
