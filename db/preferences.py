"""What people and servers have chosen in `/settings`."""

from typing import Any, Generic, TypeVar

import msgspec
from cachetools import TTLCache
from msgspec import Struct, structs

from db.cache import Cached
from db.database import Database
from db.sql import Connection, replacing
from engine.hosting.clock import MINUTE, Clock
from engine.hosting.hours import Absences, Hours
from engine.language.speaking import ENGLISH
from engine.screen import ReadingMode

CACHED = 5000
CACHED_FOR = 10 * MINUTE
"""`facedown forget` deletes them from another process."""


class UserPreferences(Struct, frozen=True, omit_defaults=True):
    hands_by_dm: bool = True
    text_only: bool = False
    reminders: bool = True
    dm_channel: int | None = None
    """Kept because opening a DM is a request, with a limit of its own."""
    sentences: bool = False
    """Whether the text of `text_only` is for a screen reader."""
    hours: Hours = Hours()
    absences: Absences = Absences()
    streak_reminder: bool = False
    streak_reminded: str = ""
    """The day of the last one."""
    language: str = ""
    """As chosen in `/settings`."""
    locale: str = ENGLISH
    """The nearest language to the one that Discord last told."""

    @property
    def reading_mode(self) -> ReadingMode:
        if not self.text_only:
            return ReadingMode.PICTURES
        return ReadingMode.SENTENCES if self.sentences else ReadingMode.TEXT


class GuildPreferences(Struct, frozen=True, omit_defaults=True):
    channels: tuple[int, ...] = ()
    """Where tables may be opened. Anywhere, if there are none."""
    clock: Clock = Clock.LIVE
    log_channel: int | None = None
    """Where what its moderators do is written down."""
    threads: bool = False
    """Whether each game is played in a thread of its own."""
    zone: str = "UTC"
    champion_role: int | None = None
    news: int | None = None
    """The channel for podiums, recaps and champions."""
    seek_everywhere: bool = True
    """Whether its members may seek games in other servers."""
    seek_role: int | None = None
    seek_pinged: int = 0
    """The Unix time at which that role was last pinged."""
    language: str = ""
    """As chosen in `/settings`."""
    locale: str = ENGLISH
    """The nearest language to the one that Discord last told."""


P = TypeVar("P", UserPreferences, GuildPreferences)


class Preferences(Generic[P]):
    """They are read for every screen, so the recent ones stay in memory."""

    def __init__(self, database: Database, table: str, kind: type[P]) -> None:
        self._database, self._table = database, table
        self._kind: type[P] = kind
        self._cache: Cached[P] = Cached(database.peers, table, TTLCache(CACHED, CACHED_FOR), self._load)

    async def of(self, owner: int) -> P:
        return await self._cache.of(owner)

    async def update(self, owner: int, **changes: Any) -> P:
        """Only the fields named are written, so that two updates at once both hold."""
        before = await self.of(owner)
        await self._database.write(lambda sql: self._merge(sql, owner, msgspec.to_builtins(changes)))
        after = structs.replace(self._cache.kept.get(owner, before), **changes)
        self._cache.changed(owner, after)
        return after

    async def forget(self, owner: int) -> None:
        await self._database.change(f"DELETE FROM {self._table} WHERE id = ?", owner)
        self._cache.changed(owner, None)

    async def _load(self, owner: int) -> P:
        found = await self._database.rows(f"SELECT body FROM {self._table} WHERE id = ?", owner)
        return msgspec.json.decode(found[0][0], type=self._kind) if found else self._kind()

    def _merge(self, sql: Connection, owner: int, changes: dict[str, Any]) -> None:
        """Fields that this release does not know are kept."""
        found = sql.execute(f"SELECT body FROM {self._table} WHERE id = ?", (owner,)).fetchone()
        merged = (msgspec.json.decode(found[0]) if found else {}) | changes
        body = msgspec.json.encode({field: value for field, value in merged.items() if value is not None})
        sql.execute(f"INSERT INTO {self._table} VALUES (?, ?)" + replacing("id", "body"), (owner, body))
