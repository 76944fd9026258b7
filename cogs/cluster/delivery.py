"""Delivery among several processes. A table's messages and tokens live at its home, so only that shows it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from cogs.cluster.letters import Errand
from cogs.cluster.relay import Relay
from cogs.delivery.courier import Courier
from cogs.delivery.delivery import Delivery
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Surface
from cogs.kit.reply import Progress, Reply
from db.messages import Messages
from engine.hosting.host import Gone, Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Table
from engine.refusals import Refusal

FINISHING = 2.0
"""Seconds for the screens under way at a table that is about to have another home."""


class SharedDelivery(Delivery):
    """An errand that is lost is made good by the catch-up that follows any outage or death."""

    relay: Relay
    take_up: Callable[[dict[str, Any], Progress], Awaitable[Reply]]
    """Makes the reply to an interaction that another process began with."""

    def __init__(self, host: Host, courier: Courier, messages: Messages, pace: float) -> None:
        super().__init__(host, courier, messages, pace)
        self._workers: dict[Surface, asyncio.Task[Any] | None] = {}

    def stage(self, table: Table) -> Stage:
        """One of another home's tables is not kept, since it would go out of date."""
        keeps = self._host.peers.keeps(table)
        return super().stage(table) if keeps else Stage(table, self.courier, self._host.uptime)

    def changed(self, table: Table) -> None:
        if not self._sent_home(table, Errand("changed", table.id)):
            super().changed(table)

    def relisted(self, table: Table, user: int) -> None:
        self._sent_home(table, Errand("relisted", table.id, {"user": user}))

    def recheck(self, table: Table) -> None:
        if not self._sent_home(table, Errand("recheck", table.id)):
            super().recheck(table)

    def lose_channel(self, table: Table) -> None:
        if not self._sent_home(table, Errand("lose_channel", table.id)):
            super().lose_channel(table)

    def resend_dm(self, table: Table, user: int, *, draft: str = "") -> None:
        if not self._sent_home(table, Errand("resend_dm", table.id, {"user": user, "draft": draft})):
            super().resend_dm(table, user, draft=draft)

    async def answer(self, reply: Reply, table: Table, *, draft: str = "", note: str = "") -> None:
        errand = Errand("answer", table.id, {"draft": draft, "note": note})
        if not await self._handed_home(reply, table, errand):
            await super().answer(reply, table, draft=draft, note=note)

    async def send_table(self, reply: Reply, table: Table, *, new: bool = False) -> None:
        if not await self._handed_home(reply, table, Errand("send_table", table.id, {"new": new})):
            await super().send_table(reply, table, new=new)

    async def send_panel(self, reply: Reply, table: Table, *, draft: str = "") -> None:
        errand = Errand("send_panel", table.id, {"draft": draft})
        if not await self._handed_home(reply, table, errand):
            await super().send_panel(reply, table, draft=draft)

    async def run(self, errand: Errand) -> None:
        """At the table's home."""
        await (self._answer_for_another(errand) if errand.interaction else self._show_for_another(errand))

    async def let_go(self) -> None:
        """Of the tables that now have another home. Their tokens are lost, as at a restart."""
        gone = [stage for stage in self._stages.values() if not self._host.peers.keeps(stage.table)]
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISHING):
                while any(stage.busy for stage in gone):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        for stage in gone:
            self._stages.pop(stage.table.id, None)
            self._recent.pop(stage.table.id, None)
            self._failing.discard(stage)
            for worker in filter(None, map(self._workers.get, stage.surfaces.values())):
                worker.cancel()  # Its next try could land on top of the new home's screen.
            with suppress(Refusal):
                await self._host.release(stage.table.id)
        await self._mark_shown()

    async def _work(self, stage: Stage, surface: Surface) -> None:
        self._workers[surface] = worker = asyncio.current_task()
        try:
            await super()._work(stage, surface)
        finally:
            if self._workers.get(surface) is worker:
                del self._workers[surface]

    async def _show_for_another(self, errand: Errand) -> None:
        with suppress(Gone, StoreUnavailable):
            self._host.expect(table := await self._host.table(errand.table))
            if errand.call == "relisted":
                await self.stage(table).reread(self._messages, **errand.options)
                self.changed(table)
            else:
                getattr(self, errand.call)(table, **errand.options)

    async def _answer_for_another(self, errand: Errand) -> None:
        reply = await self.take_up(errand.interaction, errand.progress)
        try:
            await getattr(self, errand.call)(reply, await self._host.table(errand.table), **errand.options)
        except Exception as error:
            await reply.fail(error)

    def _sent_home(self, table: Table, errand: Errand) -> bool:
        if elsewhere := not self._host.peers.keeps(table):
            self.tasks.start(self._post(table, errand))
        return elsewhere

    async def _handed_home(self, reply: Reply, table: Table, errand: Errand) -> bool:
        """If it cannot be, it is better answered from here than not at all."""
        arrived = self.relay.interactions.get(reply.interaction.id)
        if self._host.peers.keeps(table) or arrived is None:
            return False

        async def post(progress: Progress) -> bool:
            errand.interaction, errand.progress = arrived, progress
            return await self._post(table, errand)

        return await reply.hand_over(post)

    async def _post(self, table: Table, errand: Errand) -> bool:
        with suppress(StoreUnavailable):
            await self.relay.post(self._host.peers.shard_of(table.venue, table.id), errand)
            return True
        return False
