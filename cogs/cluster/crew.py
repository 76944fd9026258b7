"""This process's part in sharing out the shards: it beats, takes those that are free and gives some up."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cogs.cluster.connections import Connections
from cogs.cluster.timekeeper import Timekeeper
from db.cluster.muster import Muster
from db.cluster.peers import Cluster
from db.cluster.roster import Roster
from engine.hosting.clock import Outage
from engine.hosting.host import Host
from engine.hosting.store import StoreUnavailable

log = logging.getLogger(__name__)

BEAT = 0.5
SETTLING = 2.0
"""Seconds after the database is back in which each process takes only the shards that it had."""
LEAVING = 20.0
"""The longest that a process that is stopping waits to hand its shards over one by one."""
ROSTER = "roster"


class Crew:
    def __init__(self, cluster: Cluster, roster: Roster, connections: Connections, host: Host) -> None:
        self.on_reshuffle: list[Callable[[], None]] = []
        """Told when any shard has changed hands, or anything may have been missed."""
        self.before_giving: list[Callable[[], Awaitable[None]]] = []
        """Awaited once a shard is no longer counted as ours, and before another process can take it."""
        self._cluster, self._roster, self._connections, self._host = cluster, roster, connections, host
        self._timekeeper = Timekeeper(host)
        self._woken, self._done = asyncio.Event(), asyncio.Event()
        self._session = 0
        self._staying = True
        self._company: object = None
        self._settled_at = self._none_free_at = 0.0
        cluster.listeners[ROSTER].append(lambda _: self._woken.set())
        connections.on_change.append(self._woken.set)

    async def join(self, shards: int, reading: float) -> float:
        """Returns the shared uptime. `shards` and `reading` are used only by the first process to start."""
        cluster = self._cluster
        async with cluster.lock("joining"):
            cluster.shards = await self._roster.settle_count(shards, reading)
            await self._roster.enlist()
        if cluster.shards != shards:
            log.warning("the processes that are running have %d shards, so this one does too", cluster.shards)
        self._session = cluster.line.sessions
        self._timekeeper.follow(muster := await self._roster.beat(set(), set()))
        if len(muster.members) > cluster.shards:
            log.warning("there are more processes than FACEDOWN_SHARDS, so some will only stand by")
        return muster.reading

    async def serve(self) -> None:
        while True:
            self._woken.clear()
            try:
                await self._beat()
            except StoreUnavailable:
                self._timekeeper.lose_touch()
                if not self._staying:
                    self._done.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), BEAT)

    async def leave(self) -> None:
        """Hand over our shards, if there is anyone to take them."""
        self._staying = False
        self._woken.set()
        with suppress(StoreUnavailable, TimeoutError):
            await self._roster.resign()
            if self._cluster.held:
                await asyncio.wait_for(self._done.wait(), LEAVING)

    async def _beat(self) -> None:
        cluster, timekeeper = self._cluster, self._timekeeper
        while self._session != cluster.line.sessions:
            await self._rejoin()
        began = time.monotonic()
        if cluster.held and (owed_from := timekeeper.owed_from) is not None:
            await self._roster.turn_back(owed_from)
        up = self._connections.up & cluster.held
        muster = await self._roster.beat(cluster.held, up if timekeeper.can_play else set())
        cluster.confirm(began)
        if up != cluster.held:
            self._host.pause(Outage.GATEWAY)
        timekeeper.follow(muster)
        if up == cluster.held and Outage.GATEWAY in self._host.uptime.outages:
            self._host.resume(Outage.GATEWAY)
        await self._share_out(muster)
        self._notice_company(muster)

    async def _rejoin(self) -> None:
        """Our locks went with the last session, but our connections to Discord did not."""
        cluster, session = self._cluster, self._cluster.line.sessions
        for shard in sorted(cluster.held):
            if not await self._roster.take(shard):
                await self._drop(shard)
        if self._staying:
            await self._roster.enlist()
        log.warning("the database is back")
        self._session, self._settled_at = session, time.monotonic() + SETTLING
        self._company = None

    async def _share_out(self, muster: Muster) -> None:
        cluster, me, now = self._cluster, self._cluster.line.number, time.monotonic()
        if not muster.free or now < self._settled_at:
            self._none_free_at = now
        if not self._staying and not (cluster.held and set(muster.members) - {me}):
            self._done.set()
        elif now < self._settled_at:
            return
        elif (shard := muster.to_take(me, now - self._none_free_at)) is not None:
            if await self._roster.take(shard):
                log.info("took shard %d of %d", shard, cluster.shards)
                cluster.held.add(shard)
                self._connections.open(shard)
                self._spread_the_word()
        elif (shard := muster.to_give(me)) is not None:
            await self._drop(shard)
            await self._roster.give(shard)
            self._spread_the_word()

    async def _drop(self, shard: int) -> None:
        log.info("gave up shard %d", shard)
        self._cluster.held.discard(shard)
        await asyncio.gather(self._connections.close(shard), *(each() for each in self.before_giving))

    def _spread_the_word(self) -> None:
        self._cluster.tell(ROSTER)
        self._woken.set()

    def _notice_company(self, muster: Muster) -> None:
        """A process that has gone may have stored something, and died before it told anyone."""
        company = sorted(muster.members), [shard.holder for shard in muster.shards]
        if company != self._company:
            self._company = company
            self._cluster.suppose_all_changed()
            for reshuffled in self.on_reshuffle:
                reshuffled()
