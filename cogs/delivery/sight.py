"""Who can see a channel, and so watch its tables."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from cogs.delivery.courier import Courier
from cogs.delivery.trouble import UNKNOWN_MEMBER, code_of
from cogs.kit.reply import UNDELIVERED, Reply
from engine.hosting.table import Table, Venue

Channel = discord.abc.GuildChannel | discord.Thread


class Sight:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier

    async def among(self, reply: Reply, tables: Iterable[Table]) -> list[Table]:
        """The public tables in this chat, or elsewhere in this server where the asker can see them."""
        public = [table for table in tables if not table.private]
        seen = {home for home in {table.home for table in public} if await self._shows(reply, home)}
        return [table for table in public if table.home in seen]

    async def channel(self, guild: discord.Guild, venue: Venue) -> Channel:
        """An archived thread is not in the cache."""
        cached = guild.get_channel_or_thread(venue.channel)
        return cached or await self._courier.request(guild.fetch_channel(venue.channel))

    async def sees(self, member: discord.Member, channel: Channel, patience: float | None = None) -> bool:
        granted = channel.permissions_for(member)
        if not isinstance(channel, discord.Thread) or not granted.view_channel or granted.manage_threads:
            return granted.view_channel
        try:
            if channel.is_private():
                await self._courier.request(channel.fetch_member(member.id), patience)
        except discord.HTTPException as error:
            if code_of(error) == UNKNOWN_MEMBER:
                return False
            raise
        return True

    async def _shows(self, reply: Reply, venue: Venue) -> bool:
        """Unlike a player, an onlooker does not get the benefit of any doubt."""
        if venue.channel in (reply.venue.channel, reply.parent):
            return True
        member = reply.interaction.user
        if venue.guild and venue.guild == reply.venue.guild and isinstance(member, discord.Member):
            with suppress(*UNDELIVERED, discord.ClientException):
                return await self.sees(member, await self.channel(member.guild, venue))
        return False
