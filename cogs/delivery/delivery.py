"""Decides when each screen is sent."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress

from cogs.delivery.courier import Courier
from cogs.delivery.refresher import Refresher
from cogs.delivery.stage import Invitation, Stage
from cogs.delivery.surface import PUBLIC, TOKEN_LIFE, Aside, Place, Surface, Token
from cogs.kit.layout import Layout
from cogs.kit.reply import UNDELIVERED, Reply, Sent
from db.messages import Address, Messages
from engine.hosting.host import Host
from engine.hosting.table import Phase, Table
from engine.refusals import Refusal
from engine.tasks import Tasks

# In paces. The wait lets a burst of moves become one edit; the gaps are between edits to one message.
MERGE_WAIT = 0.15
GAP_WITH_TOKEN = 0.7
GAP_WITHOUT_TOKEN = 1.5
GAP_FOR_SPECTATORS = 10

CATCH_UP_AT_ONCE = 10
CATCH_UP_AFTER = 60
MARK_SHOWN_EVERY = 2.0


class Delivery:
    def __init__(self, host: Host, courier: Courier, messages: Messages, pace: float) -> None:
        self.courier = courier
        self.tasks = Tasks()
        self._host, self._messages, self._pace = host, messages, pace
        self._refresher = Refresher(host, courier, messages)
        self._stages: OrderedDict[int, Stage] = OrderedDict()
        self._shown: dict[int, int] = {}
        self._marked_at = 0.0
        self._behind: asyncio.TimerHandle | None = None
        """Set while Discord is failing. The next success, or else this timer, starts a catch-up."""
        self._catching_up = False

    def stage(self, table: Table) -> Stage:
        """The table's stage, holding the newest state that is known. Idle stages are dropped."""
        now = self.courier.now()
        stage = self._stages.get(table.id) or Stage(table, self.courier, self._host.uptime)
        self._stages[table.id] = stage
        self._stages.move_to_end(table.id)
        stage.used_at = now
        if table.revision > stage.table.revision:
            stage.table = table
        while (oldest := next(iter(self._stages.values()))).used_at < now - TOKEN_LIFE and not oldest.busy:
            self._stages.popitem(last=False)
        return stage

    def changed(self, table: Table) -> None:
        self._refresh_all(self.stage(table))

    async def answer(self, reply: Reply, table: Table, *, draft: str = "", note: str = "") -> None:
        """Answer a tap by showing the table on the message that was tapped."""
        place = Place.DM if reply.in_dm else Place.EPHEMERAL if reply.on_ephemeral else Place.CHANNEL
        stage = self.stage(table)
        if place is Place.EPHEMERAL:
            stage.playing_in_channel.add(reply.user)
        await self._answer(reply, stage, place, reply.update, draft, note)

    async def send_table(self, reply: Reply, table: Table) -> None:
        """Answer with the table as a new message: in public, if it is public and this is its channel."""
        if table.private or reply.interaction.channel_id != table.venue.channel:
            await self.send_panel(reply, table)
            return
        stage = self.stage(table)
        old = await self._answer(
            reply, stage, Place.CHANNEL, lambda layout: reply.send(layout, private=False)
        )
        if old and old != stage.public.address:
            with suppress(*UNDELIVERED):
                await self.courier.edit(
                    self.courier.editor(old), Layout((f"-# Table {table.id} moved below.",))
                )

    async def send_panel(self, reply: Reply, table: Table) -> None:
        """Answer with this person's panel as a new message, which only they can see."""
        place = Place.DM if reply.in_dm else Place.EPHEMERAL
        await self._answer(
            reply, self.stage(table), place, lambda layout: reply.send(layout, private=not reply.in_dm)
        )

    def resend_dm(self, table: Table, user: int) -> None:
        """Send a person's panel again, below what they have just typed."""
        stage = self.stage(table)
        stage.playing_in_channel.discard(user)
        surface = stage.surface(user, Place.DM)
        surface.resend = True
        self._refresh(stage, surface)

    def lose_channel(self, table: Table) -> None:
        stage = self.stage(table)
        stage.channel_gone, stage.public.token = True, None
        self.courier.closed_channels.add(table.venue.channel)
        self._refresh_all(stage)

    def recheck(self, table: Table) -> None:
        """Edit the public table even if nothing changed, which finds out whether it is still there."""
        stage = self.stage(table)
        stage.public.shown, stage.public.token = b"", None
        self._refresh(stage, stage.public)

    def catch_up(self) -> None:
        """Show whatever was stored and never shown, because of a crash or an outage."""
        if self._behind:
            self._behind.cancel()
            self._behind = None
        if self._catching_up:
            self._catch_up_later()
        else:
            self._catching_up = True
            self.tasks.start(self._catch_up())

    async def close(self) -> None:
        self._pace = 0
        await self.tasks.finish()
        if self._behind:
            self._behind.cancel()
        await self._mark_shown()

    async def _answer(
        self,
        reply: Reply,
        stage: Stage,
        place: Place,
        show: Callable[[Layout], Awaitable[Sent]],
        draft: str = "",
        note: str = "",
    ) -> Address | None:
        """Show a surface through an interaction, and move it there. Returns where it was."""
        expires = self.courier.now() + TOKEN_LIFE
        surface = stage.surface(PUBLIC if place is Place.CHANNEL else reply.user, place)
        surface.aside, surface.plain = Aside(stage.ask(surface), draft, note), False
        if place is Place.DM:
            self.courier.closed_dms.discard(reply.user)
            stage.playing_in_channel.discard(reply.user)
        elif not reply.can_attach:
            self.courier.pictureless_channels.add(reply.interaction.channel_id or 0)
        surface.answers_due += 1
        try:
            await stage.load(self._messages)
            async with surface.lock:
                old, turn, layout = surface.address, stage.turn(surface), await stage.layout(surface)
                sent = await show(layout)
                surface.token = Token(sent.edit, expires)
                address = Address(
                    reply.interaction.channel_id or 0, sent.message, turn if surface.user else 0
                )
                await self._refresher.settle(stage, surface, address, layout)
            if place is Place.CHANNEL and stage.table.game.hidden_hands:
                stage.invitations[reply.user] = Invitation(reply, expires)
                self._refresh(stage, stage.surface(reply.user, Place.EPHEMERAL))
        except UNDELIVERED as error:
            # The move is stored, so the screen is owed even though this way of showing it failed.
            surface.shown = b""
            await reply.fail(error)
            return None
        finally:
            surface.answers_due -= 1
            self._refresh(stage, surface)
        return old

    def _refresh_all(self, stage: Stage) -> None:
        for surface in stage.candidates():
            self._refresh(stage, surface)

    def _refresh(self, stage: Stage, surface: Surface) -> None:
        surface.stale = True
        if not surface.working:
            surface.working = True
            self.tasks.start(self._work(stage, surface))

    async def _work(self, stage: Stage, surface: Surface) -> None:
        """One worker a surface, which exits when it has caught up: its queue is a single flag."""
        try:
            while surface.stale:
                await asyncio.sleep(self._wait(stage, surface))
                surface.stale = False
                surface.behind = not await self._refresher.refresh(stage, surface)
                if stage.rerouted:
                    stage.rerouted = False
                    self._refresh_all(stage)
                    surface.stale &= not surface.behind
        finally:
            surface.working = False
        if any(each.behind for each in stage.surfaces.values()):
            self._catch_up_later()
        elif not stage.busy:
            self._shown[stage.table.id] = stage.table.revision
            if not stage.table.open:
                self._stages.pop(stage.table.id, None)
            if self._behind:
                self.catch_up()
            elif self.courier.now() >= self._marked_at + MARK_SHOWN_EVERY * self._pace:
                await self._mark_shown()

    def _wait(self, stage: Stage, surface: Surface) -> float:
        table, now = stage.table, self.courier.now()
        if surface.resend:
            return 0
        if surface.live_token(now):
            gap = GAP_WITH_TOKEN
        elif surface.place is Place.CHANNEL and table.game.hidden_hands and table.phase is Phase.PLAYING:
            gap = GAP_FOR_SPECTATORS
        else:
            gap = GAP_WITHOUT_TOKEN
        return max(MERGE_WAIT * self._pace, surface.shown_at + gap * self._pace - now)

    async def _mark_shown(self) -> None:
        """Done in batches, since losing one only means that a few screens are edited again."""
        shown, self._shown, self._marked_at = self._shown, {}, self.courier.now()
        if shown:
            with suppress(Refusal):
                await self._messages.mark_shown(shown)

    def _catch_up_later(self) -> None:
        self._behind = self._behind or asyncio.get_running_loop().call_later(CATCH_UP_AFTER, self.catch_up)

    async def _catch_up(self) -> None:
        try:
            await self._mark_shown()
            for number, table_id in enumerate(await self._messages.unshown(), 1):
                with suppress(Refusal):
                    self.changed(await self._host.table(table_id))
                if number % CATCH_UP_AT_ONCE == 0:
                    await asyncio.sleep(self._pace)
        finally:
            self._catching_up = False
