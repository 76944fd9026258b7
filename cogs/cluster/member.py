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
from engine.hosting.store import StoreUnavailable
from engine.tasks import Tasks

JOIN_PATIENCE = 10


class Member(Facedown):
    """Its host's peers are a `Cluster`."""

    delivery: SharedDelivery
    delivery_kind = SharedDelivery

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        cluster = self.host.peers
        assert isinstance(cluster, Cluster)
        self._cluster, self._roster, self._duties = cluster, Roster(cluster.line), Tasks()
        self._connections = Connections(self, cluster, self._roster)
        self._crew = Crew(cluster, self._roster, self._connections, self.host)
        self._relay = Relay(self, cluster, self.store, self.controls)
        self._relay.run_errand = self.delivery.run
        self.delivery.relay, self.delivery.take_up = self._relay, self._take_up
        self._crew.before_giving.append(self.delivery.let_go)
        self._crew.on_reshuffle += [
            self._relay.collect,
            self.host.look_again,
            self.agenda.reconsider,
            self.delivery.catch_up,
        ]

    async def start_host(self) -> None:
        self._duties.start(self._cluster.line.keep_open())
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

    async def launch_shards(self) -> None:
        self._duties.start(self._crew.serve())

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._connections.wait_for_turn(shard_id or 0)

    def is_ready(self) -> bool:
        return self._connections.described >= self._cluster.held

    async def close(self) -> None:
        await self._crew.leave()
        await super().close()
        await self._duties.finish(0)

    async def _take_up(self, arrived: dict[str, Any], progress: Progress) -> Reply:
        interaction = internals.interaction_from(self, arrived)
        self._relay.interactions[interaction.id] = arrived
        reply = Reply(interaction, self.painter, progress)
        await self.readers.greet(interaction, reply)
        return reply
