"""The bot as one of several processes: the wiring of this folder."""

import asyncio
from typing import Any

from cogs.client import Facedown
from cogs.cluster.connections import Connections
from cogs.cluster.crew import Crew
from cogs.cluster.delivery import SharedDelivery
from cogs.cluster.relay import Relay
from cogs.kit import internals
from cogs.kit.reply import Progress, Reply
from db.cluster.peers import Cluster
from db.cluster.roster import Roster
from db.files import DatabaseProblem
from engine.catalogue.hosted import hosting
from engine.hosting.store import StoreUnavailable

JOIN_PATIENCE = 10


class Member(Facedown):
    """Its host's peers are a `Cluster`."""

    delivery: SharedDelivery
    delivery_kind = SharedDelivery

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        cluster = self.host.peers
        assert isinstance(cluster, Cluster)
        self._cluster, self._roster = cluster, Roster(cluster.line)
        self._duties: list[asyncio.Task[None]] = []
        """They go on until it has closed, since handing its shards over needs them."""
        self._connections = Connections(self, cluster, self._roster)
        self._crew = Crew(cluster, self._roster, self._connections, self.host)
        self._relay = Relay(self, cluster, self.store, self.controls)
        self._relay.run_errand = self.delivery.run
        self.delivery.relay, self.delivery.take_up = self._relay, self._take_up
        self._crew.before_giving.append(self.delivery.let_go)
        self._crew.on_reshuffle += [self.host.look_again, self.agenda.reconsider, self.delivery.catch_up]

    async def start_host(self) -> None:
        self._duties.append(asyncio.create_task(self._cluster.line.keep_open()))
        recommended, _, limits = await self.http.get_bot_gateway()
        self._roster.buckets = limits["max_concurrency"]
        try:
            await asyncio.wait_for(self._cluster.line.up.wait(), JOIN_PATIENCE)
            alive = await self.store.last_alive() or self.host.uptime.wall()
            await self.store.mark_alive(await self._crew.join(self.shard_count or recommended, alive))
        except (StoreUnavailable, TimeoutError):
            raise DatabaseProblem("PostgreSQL went away while the bot was starting.") from None
        internals.set_shard_count(self, self._cluster.shards)
        await super().start_host()

    async def connect(self, *, reconnect: bool = True) -> None:
        """If a duty fails it ends the process, which would otherwise look well and serve nobody."""
        with hosting(self.host.catalogue):
            for duty in (super().connect(reconnect=reconnect), self._crew.serve()):
                self._duties.append(asyncio.create_task(duty))
        ended, _ = await asyncio.wait(self._duties, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()

    async def launch_shards(self) -> None:
        """The crew launches each as it takes it."""

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._connections.wait_for_turn(shard_id or 0)

    def is_ready(self) -> bool:
        return self._connections.described >= self._cluster.held

    async def close(self) -> None:
        await self._crew.leave()
        await super().close()
        for duty in self._duties:
            if duty is not asyncio.current_task():
                duty.cancel()

    async def _take_up(self, arrived: dict[str, Any], progress: Progress) -> Reply:
        interaction = internals.interaction_from(self, arrived)
        self._relay.interactions[interaction.id] = arrived
        reply = Reply(interaction, self.painter, progress)
        await self.readers.greet(interaction, reply)
        return reply
