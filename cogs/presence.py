"""Who and what is still there: our connection, the servers, their channels and their players."""

from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import REMOVED, Gate
from cogs.delivery.reach import Directory
from cogs.delivery.trouble import UNKNOWN_MEMBER
from cogs.kit.cog import Cog
from engine.hosting.table import Table
from engine.refusals import Refusal

__all__ = ["UNKNOWN_MEMBER", "Presence"]


class Presence(Cog):
    delivery: Delivery
    directory: Directory
    gate: Gate
    count_shards: Callable[[], int]

    def __init__(self, bot: object) -> None:
        super().__init__(bot)
        self._shards_up: set[int] = set()
        self.host.on_overdue.append(self._wonder_why)

    @Cog.listener("on_shard_connect")
    @Cog.listener("on_shard_resumed")
    async def shard_up(self, shard: int) -> None:
        self._shards_up.add(shard)
        if self.host.peers.alone and len(self._shards_up) == self.count_shards():
            self.host.resume()

    @Cog.listener("on_shard_disconnect")
    async def shard_down(self, shard: int) -> None:
        """Some players cannot reach us, so every clock stops."""
        self._shards_up.discard(shard)
        self.host.pause()

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in await self.host.tables(guild=guild.id):
            with suppress(Refusal):
                self.delivery.lose_channel(await self.host.end(table.id, REMOVED))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(thread.guild_id, thread.thread_id)

    @Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        """A permission that was missing may have just been granted."""
        if before.overwrites != channel.overwrites:
            self.directory.reopen_channel(channel.id)
            for table in await self.host.tables(guild=channel.guild.id, channel=channel.id):
                self.delivery.changed(table)

    async def _lose_channel(self, guild: int, channel: int) -> None:
        for table in await self.host.tables(guild=guild, channel=channel):
            self.delivery.lose_channel(table)

    def _wonder_why(self, table: Table, user: int) -> None:
        """They may have left, or the message that holds their controls may have been deleted."""
        self.delivery.tasks.start(self.gate.look_for(table, user))
        if not table.private and not table.game.hidden_hands:
            self.delivery.recheck(table)
