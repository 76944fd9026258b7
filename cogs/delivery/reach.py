"""What is known of people and places, and so how a table can reach its own."""

import math
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

from cogs.delivery.surface import PUBLIC, Aside, Place, Spot
from cogs.delivery.trouble import Trouble
from cogs.screens.links import link_to
from db.messages import Address
from db.preferences import Preferences, UserPreferences
from engine.hosting.hours import Hours
from engine.hosting.table import Table
from engine.language.speaking import ENGLISH

REMEMBER_FOR = 10 * 60


class MessageState(NamedTuple):
    """How one of a table's messages stands."""

    address: Address | None = None
    has_token: bool = False
    aside: Aside = Aside()
    resend: bool = False
    parked: bool = False
    listed: Address | None = None


_UNSENT = MessageState()


@dataclass(frozen=True, kw_only=True)
class Reach:
    """All that decides where one table's messages go, at one moment."""

    preferences: Mapping[int, UserPreferences]
    sent: Mapping[Spot, MessageState]
    to_wall: Callable[[float], int]
    now: float = 0.0
    """Unix time."""
    closed_dms: frozenset[int] = frozenset()
    chose_channel: frozenset[int] = frozenset()
    """People whose last tap was on their ephemeral panel."""
    follow_ups: frozenset[int] = frozenset()
    """People who can be sent an ephemeral panel unasked."""
    dms_only: bool = False
    """Whether the table was opened in someone's DM."""
    guest: bool = False
    """Whether it was opened in a chat that the bot is not in."""
    channel_closed: bool = False
    may_post: bool = True
    may_attach: bool = True
    may_announce: bool = True
    """Whether it can post in the channel above the table's thread."""

    def at(self, user: int, place: Place) -> MessageState:
        return self.sent.get((user, place), _UNSENT)

    def link(self, table: Table, user: int = PUBLIC) -> str:
        """To the public table, or where there is none, to a person's own in their DM."""
        public, dm = self.at(PUBLIC, Place.CHANNEL).address, self.at(user, Place.DM).address
        if table.venue.guild and not (table.private or self.cut_off):
            there = public.message if public and public.channel == table.venue.channel else None
            return link_to(table.venue.guild, table.venue.channel, there)
        return link_to(None, dm.channel, dm.message) if dm else ""

    @property
    def cut_off(self) -> bool:
        """Whether the public table cannot be reached, so that play has to go on by DM."""
        return self.channel_closed and not self.at(PUBLIC, Place.CHANNEL).has_token

    def gets_dms(self, user: int) -> bool:
        wanted = self.preferences[user].hands_by_dm or self.cut_off or self.dms_only
        return wanted and user not in self.closed_dms and not self.guest

    def takes_reminders(self, user: int) -> bool:
        return self.preferences[user].reminders and self.gets_dms(user)

    def plays_in_channel(self, user: int) -> bool:
        return user in self.chose_channel and self.at(user, Place.EPHEMERAL).has_token


class Memory:
    """A set of ids, each of which is forgotten after ten minutes."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._ids: TTLCache[int, None] = TTLCache(math.inf, REMEMBER_FOR, now)

    def __contains__(self, key: int) -> bool:
        return key in self._ids

    def add(self, key: int) -> None:
        self._ids[key] = None

    def discard(self, key: int) -> None:
        self._ids.pop(key, None)


class Directory:
    """What holds for a person or a channel at every table.

    Ten thousand refusals in ten minutes get an address banned, so a closed door is not knocked on again
    for a while.
    """

    def __init__(self, preferences: Preferences[UserPreferences], now: Callable[[], float]) -> None:
        self.closed_dms = Memory(now)
        self.closed_channels = Memory(now)
        self.pictureless_channels = Memory(now)
        self._silent_channels = Memory(now)
        """Those where the bot can edit its messages, but not post."""
        self._doubted_dms = Memory(now)
        self._preferences = preferences
        self.language_at: Callable[[Table, int], Awaitable[str]] = _in_english

    async def preferences_of(self, users: Iterable[int]) -> dict[int, UserPreferences]:
        return {user: await self._preferences.of(user) for user in users}

    async def hours_of(self, user: int) -> Hours:
        return (await self._preferences.of(user)).hours

    def reach(
        self,
        table: Table,
        preferences: Mapping[int, UserPreferences],
        sent: Mapping[Spot, MessageState],
        to_wall: Callable[[float], int],
        *,
        chose_channel: Iterable[int],
        follow_ups: Iterable[int],
        now: float = 0.0,
    ) -> Reach:
        channel = table.venue.channel
        guest = table.venue.guest
        closed = not (table.private or guest) and channel in self.closed_channels
        return Reach(
            preferences=preferences,
            sent=sent,
            to_wall=to_wall,
            now=now,
            closed_dms=frozenset(user for user in preferences if user in self.closed_dms),
            chose_channel=frozenset(chose_channel),
            follow_ups=frozenset(follow_ups),
            dms_only=table.venue.private,
            guest=guest,
            channel_closed=closed,
            may_post=not (table.private or guest or closed or channel in self._silent_channels),
            may_attach=channel not in self.pictureless_channels,
            may_announce=table.home.channel not in self._silent_channels,
        )

    def reopen_dm(self, user: int) -> None:
        self.closed_dms.discard(user)

    def reopen_channel(self, channel: int) -> None:
        for memory in (self.closed_channels, self.pictureless_channels, self._silent_channels):
            memory.discard(channel)

    async def dm_refused(self, user: int, trouble: Trouble) -> None:
        """Unless it is plainly closed, the id that we kept may be another application's: ask afresh, once."""
        if trouble is Trouble.DMS_CLOSED or user in self._doubted_dms:
            self.closed_dms.add(user)
        else:
            self._doubted_dms.add(user)
            await self._preferences.update(user, dm_channel=None)

    def close_channel(self, channel: int) -> None:
        self.closed_channels.add(channel)

    def notice_refused(self, channel: int) -> None:
        self._silent_channels.add(channel)

    def bar_pictures(self, channel: int) -> None:
        self.pictureless_channels.add(channel)


async def _in_english(_table: Table, _user: int) -> str:
    return ENGLISH
