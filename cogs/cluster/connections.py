"""The gateway connections of the shards that this process holds, which come and go."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from discord.ext import commands

from cogs.kit import internals
from db.cluster.roster import LOGIN_GAP, Roster
from engine.hosting.peers import Peers
from engine.hosting.store import StoreUnavailable

CLOSING = 1.0
ASK_AGAIN = 0.2


class Connections:
    def __init__(self, client: commands.AutoShardedBot, peers: Peers, roster: Roster) -> None:
        self.up: set[int] = set()
        self.described: set[int] = set()
        """Those whose servers have all arrived."""
        self.on_change: list[Callable[[], None]] = []
        self._client, self._peers, self._roster = client, peers, roster
        self._opening: dict[int, asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()
        """A socket is open while it waits its turn to log in, and Discord does not wait long."""
        client.add_listener(self._came_up, "on_shard_connect")
        client.add_listener(self._came_up, "on_shard_resumed")
        client.add_listener(self._went_down, "on_shard_disconnect")
        client.add_listener(self._was_described, "on_shard_ready")

    def open(self, shard: int) -> None:
        self._opening[shard] = asyncio.create_task(self._launch(shard))

    async def wait_for_turn(self, shard: int) -> None:
        """To log in. With no database to ask, it waits as long as one process would."""
        try:
            while not await self._roster.may_log_in(shard):  # noqa: ASYNC110
                await asyncio.sleep(ASK_AGAIN)
        except StoreUnavailable:
            await asyncio.sleep(LOGIN_GAP)

    async def close(self, shard: int) -> None:
        if opening := self._opening.pop(shard, None):
            opening.cancel()
        self.up.discard(shard)
        self.described.discard(shard)
        with suppress(TimeoutError):
            await asyncio.wait_for(internals.abandon_shard(self._client, shard), CLOSING)

    async def _launch(self, shard: int) -> None:
        async with self._one_at_a_time:
            await internals.launch_shard(self._client, shard)

    async def _came_up(self, shard: int) -> None:
        if shard in self._peers.held:
            self.up.add(shard)
            self._tell()
        else:  # It was reconnecting when it was given up.
            await self.close(shard)

    async def _went_down(self, shard: int) -> None:
        self.up.discard(shard)
        self._tell()

    async def _was_described(self, shard: int) -> None:
        self.described.add(shard)

    def _tell(self) -> None:
        for changed in self.on_change:
            changed()
