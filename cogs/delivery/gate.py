"""Whether a person may act at a table, wherever they act from.

In a table's own channel Discord has already asked. From anywhere else, such as a DM, nothing has.
"""

import math
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from cogs.delivery.courier import Courier
from cogs.delivery.guilds import Guilds
from cogs.delivery.reach import REMEMBER_FOR
from cogs.delivery.sight import Channel, Sight
from cogs.delivery.trouble import UNKNOWN_MEMBER, Trouble, trouble_of
from cogs.kit.names import person
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from db.sanctions import Sanctions
from engine.hosting.clock import Outage
from engine.hosting.host import GONE, Gone, Host
from engine.hosting.table import Person, Table, Venue
from engine.language.catalogs import later
from engine.organising.agenda import NotYet
from engine.refusals import Refusal
from engine.wording import listed

PATIENCE = 1.5
"""For Discord to say who someone is, while their move waits."""
TABLES_KNOWN = 5000
REMOVED = later("I was removed from its server.")


class NotMember(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("You're no longer in that server. `/play` starts a game here."))


class NoServer(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("I'm no longer in that server. `/play` starts a game here."))


class Barred(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr("That server's moderators have barred you from playing there. Ask them about it.")
        )


class _Known(NamedTuple):
    """What never changes about a table."""

    origin: int
    guarded: Venue | None


class Gate:
    def __init__(
        self,
        guilds: Guilds,
        host: Host,
        courier: Courier,
        servers: Preferences[GuildPreferences],
        sanctions: Sanctions,
    ) -> None:
        self._guilds, self._host, self._courier, self._servers = guilds, host, courier, servers
        self._sanctions = sanctions
        self.sight = Sight(courier)
        self._tables: LRUCache[int, _Known] = LRUCache(TABLES_KNOWN)
        self._vouched: TTLCache[tuple[int, int], None] = TTLCache(math.inf, REMEMBER_FOR, courier.now)
        """Who was lately allowed in which channel. Asking at every move would cost a request each."""

    async def recognise(self, reply: Reply, table_id: int) -> None:
        """A restored database may have given a message's table number to another table."""
        tapped = reply.interaction.message
        if tapped and tapped.id < (await self._known(table_id)).origin:
            raise Gone(tr(GONE))

    async def admit(self, reply: Reply, table_id: int) -> None:
        await self.recognise(reply, table_id)
        venue = (await self._known(table_id)).guarded
        if venue and venue.channel in (reply.venue.channel, reply.parent):
            self._vouched[reply.user, venue.channel] = None
        await self.admit_user(reply.user, table_id)

    async def admit_user(self, user: int, table_id: int) -> None:
        """If Discord cannot be asked, they are let in: no move is lost to an outage."""
        venue = (await self._known(table_id)).guarded
        await self.require_unbarred(venue.guild if venue else None, user)
        if not venue or (user, venue.channel) in self._vouched or Outage.API in self._host.uptime.outages:
            return
        try:
            with suppress(*UNDELIVERED):
                member = await self._player(venue, user, PATIENCE)
                await self._vouch(member, venue, member.guild.get_channel_or_thread(venue.channel), PATIENCE)
        except (NotMember, NoServer) as absence:
            await self._unseat(table_id, user, absence)
            raise

    async def watched(self, reply: Reply, table_id: int) -> Table:
        await self.recognise(reply, table_id)
        table = await self._host.table(table_id)
        if not await self.sight.among(reply, [table]):
            raise Refusal(tr("You can't watch that table from here. `/tables` lists those that you can."))
        return table

    async def would_admit(self, user: int, table_id: int) -> bool:
        try:
            await self.admit_user(user, table_id)
        except Refusal:
            return False
        return True

    async def seat(self, reply: Reply, venue: Venue, *, opening: bool) -> Person:
        """Who someone is in the place where they would sit down. It is always asked afresh."""
        await self.require_unbarred(venue.guild, reply.user)
        user, parent = reply.interaction.user, reply.parent
        if venue.guild and venue != reply.venue:
            try:
                user, parent = await self._look_up(reply.user, venue)
            except UNDELIVERED as error:
                raise Refusal(_cannot_ask(venue, error)) from None
        if venue.guild and opening:
            await self._require_allowed(venue.guild, venue.channel, parent)
        self._vouched[reply.user, venue.channel] = None
        return person(user)

    async def vet(self, user: int, venue: Venue) -> Person:
        """As `seat`, for a table that opens in a server with no interaction. Raises `NotYet` in an outage."""
        assert venue.guild is not None
        await self.require_unbarred(venue.guild, user)
        try:
            member, parent = await self._look_up(user, venue)
        except UNDELIVERED as error:
            if trouble_of(error) is Trouble.PASSING:
                raise NotYet from error
            raise Refusal(_cannot_ask(venue, error)) from None
        await self._require_allowed(venue.guild, venue.channel, parent)
        return person(member)

    async def require_unbarred(self, guild: int | None, user: int) -> None:
        if guild and await self._sanctions.bars(guild, user):
            raise Barred

    async def allows_here(self, reply: Reply) -> bool:
        """Whether games are welcome where this was asked. If not, boards and shares are shown privately."""
        venue, parent = reply.venue, getattr(reply.interaction.channel, "parent_id", None)
        try:
            if venue.guild:
                await self._require_allowed(venue.guild, venue.channel, parent)
        except Refusal:
            return False
        return True

    async def may_show_off(self, reply: Reply) -> bool:
        """Whether a profile or a score that this person asks for here is for everyone to see."""
        guild = reply.venue.guild
        return await self.allows_here(reply) and not (guild and await self._sanctions.on(guild, reply.user))

    async def look_for(self, table: Table, user: int) -> None:
        """Hearing of departures takes a privileged intent, so we ask when someone keeps a table waiting."""
        if venue := _guarded(table):
            try:
                await self.require_unbarred(venue.guild, user)
                with suppress(*UNDELIVERED):
                    await self._player(venue, user)
            except (Barred, NotMember, NoServer) as absence:
                await self._unseat(table.id, user, absence)

    async def _known(self, table_id: int) -> _Known:
        if (known := self._tables.get(table_id)) is None:
            table = await self._host.table(table_id)
            known = self._tables[table_id] = _Known(table.origin, _guarded(table))
        return known

    async def _look_up(self, user: int, venue: Venue) -> tuple[discord.Member, int | None]:
        """Someone who may play in a channel, and that channel's parent."""
        member = await self._member(venue, user)
        channel = await self.sight.channel(member.guild, venue)
        await self._vouch(member, venue, channel)
        return member, getattr(channel, "parent_id", None)

    async def _player(self, venue: Venue, user: int, patience: float | None = None) -> discord.Member:
        """As `_member`, for a check that nearly every slow move needs."""
        found = await self._guilds.member_by_gateway(venue.guild or 0, user)
        return found or await self._member(venue, user, patience)

    async def _member(self, venue: Venue, user: int, patience: float | None = None) -> discord.Member:
        if (guild := await self._guilds.described(venue.guild or 0, patience)) is None:
            raise NoServer
        try:
            return await self._courier.request(guild.fetch_member(user), patience)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MEMBER:
                raise NotMember from None
            raise

    async def _vouch(
        self, member: discord.Member, venue: Venue, channel: Channel | None, patience: float | None = None
    ) -> None:
        """With its channel gone, a game goes on by DM for anyone who is still a member."""
        if member.timed_out_until and member.is_timed_out():
            until = f"<t:{round(member.timed_out_until.timestamp())}:f>"
            raise Refusal(
                tr("You're timed out in that server, so you can't play there until {time}.", time=until)
            )
        if member.pending or (channel and not await self.sight.sees(member, channel, patience)):
            raise Refusal(
                tr(
                    "You no longer have access to {channel}, so you can't play there.",
                    channel=f"<#{venue.channel}>",
                )
            )
        self._vouched[member.id, venue.channel] = None

    async def _require_allowed(self, guild_id: int, channel: int, parent: int | None) -> None:
        """A thread or forum post is allowed if its parent is."""
        allowed = (await self._servers.of(guild_id)).channels
        if guild := self._guilds.at_hand(guild_id):
            allowed = tuple(filter(guild.get_channel, allowed))  # Some may have been deleted.
        if allowed and not {channel, parent} & set(allowed):
            channels = listed((f"<#{each}>" for each in allowed), "or")
            raise Refusal(tr("Tables can only open in {channels}.", channels=channels))

    async def _unseat(self, table_id: int, user: int, absence: Refusal) -> None:
        with suppress(Refusal):
            if isinstance(absence, NoServer):
                await self._host.end(table_id, REMOVED)
            else:
                await self._host.leave(table_id, user)


def _guarded(table: Table) -> Venue | None:
    """A private table is its player's own, wherever it was opened."""
    return table.home if table.venue.guild and not table.private else None


def _cannot_ask(venue: Venue, error: Exception) -> str:
    if trouble_of(error) is Trouble.PASSING:
        return tr(
            "I couldn't check with that server just now, so nothing has changed. Please try again shortly."
        )
    return tr("I can't see {channel} any more. `/play` starts a game here.", channel=f"<#{venue.channel}>")
