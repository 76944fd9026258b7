"""One global rate limit for all processes."""

from contextlib import suppress

from cogs.delivery.limits import SECOND, OwnAllowance
from db.cluster.permits import Permits
from engine.hosting.store import StoreUnavailable


class SharedAllowance:
    """While the database is away, a process allows itself one shard's share."""

    def __init__(self, permits: Permits, limit: int, shards: int) -> None:
        self._permits, self._limit = permits, limit
        self._own = OwnAllowance(max(limit // shards, 1))

    async def take(self, wanted: int) -> int:
        try:
            return await self._permits.take(wanted, self._limit, SECOND)
        except StoreUnavailable:
            return await self._own.take(wanted)

    async def pause(self, seconds: float) -> None:
        await self._own.pause(seconds)
        with suppress(StoreUnavailable):
            await self._permits.pause(seconds)
