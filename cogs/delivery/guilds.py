"""A server's roles and channels. The gateway describes only those on this process's own shards."""

import math
from contextlib import suppress

import discord
from cachetools import TTLCache

from cogs.delivery.courier import Courier, patiently
from cogs.kit import internals
from cogs.kit.reply import UNDELIVERED
from engine.hosting.clock import MINUTE
from engine.hosting.peers import Peers

GATEWAY_PATIENCE = 0.5


class Guilds:
    def __init__(self, client: discord.Client, courier: Courier, peers: Peers) -> None:
        self._client, self._courier, self._peers = client, courier, peers
        self._fetched: TTLCache[int, discord.Guild] = TTLCache(math.inf, MINUTE, courier.now)

    def at_hand(self, guild_id: int) -> discord.Guild | None:
        """What is known with no request."""
        guild = self._client.get_guild(guild_id)
        return guild if guild and not guild.unavailable else self._fetched.get(guild_id)

    async def described(self, guild_id: int, patience: float | None = None) -> discord.Guild | None:
        """None if the bot is not in it. Raises as a request does if that cannot be told."""
        if guild := self.at_hand(guild_id):
            return guild
        if not self._peers.alone:
            return await self._fetch(guild_id, patience)
        if self._client.get_guild(guild_id) or not self._client.is_ready():
            raise ConnectionError("Discord has not described the server yet")
        return None

    async def member_by_gateway(self, guild_id: int, user: int) -> discord.Member | None:
        """It spares a request, and for one person needs no intent. None means that one has to be made."""
        guild = self._client.get_guild(guild_id)
        if guild and self._can_ask(guild):
            with suppress(discord.ConnectionClosed, *UNDELIVERED):
                found = await patiently(guild.query_members(user_ids=[user], cache=False), GATEWAY_PATIENCE)
                return next(iter(found), None)
        return None

    def _can_ask(self, guild: discord.Guild) -> bool:
        """A shard takes about two commands a second."""
        assert isinstance(self._client, discord.AutoShardedClient)
        shard = self._client.get_shard(guild.shard_id)
        return shard is not None and not (guild.unavailable or shard.is_closed() or shard.is_ws_ratelimited())

    async def _fetch(self, guild_id: int, patience: float | None) -> discord.Guild | None:
        try:
            guild = await self._courier.request(internals.fetch_whole_guild(self._client, guild_id), patience)
        except (discord.NotFound, discord.Forbidden):
            return None
        self._fetched[guild_id] = guild
        return guild
