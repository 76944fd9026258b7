"""One global rate limit for all processes."""

from contextlib import suppress
from functools import cache

from cogs.delivery.limits import SECOND, OwnAllowance
from db.cluster.peers import Cluster
from db.cluster.permits import Permits
from engine.hosting.store import StoreUnavailable


class SharedAllowance:
    """While the database is away, a process allows itself one shard's share."""

    def __init__(self, cluster: Cluster, limit: int) -> None:
        self._cluster, self._permits, self._limit = cluster, Permits(cluster.line), limit
        self._share_of = cache(lambda shards: OwnAllowance(max(limit // shards, 1)))

    @property
    def _own(self) -> OwnAllowance:
        return self._share_of(self._cluster.shards)

    async def take(self, wanted: int) -> int:
        try:
            return await self._permits.take(wanted, self._limit, SECOND)
        except StoreUnavailable:
            return await self._own.take(wanted)

    async def pause(self, seconds: float) -> None:
        await self._own.pause(seconds)
        with suppress(StoreUnavailable):
            await self._permits.pause(seconds)
