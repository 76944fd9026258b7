"""The way in to delivery, which decides when each message is seen to."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from cachetools import TLRUCache

from cogs.delivery.courier import Courier
from cogs.delivery.guests import RENEW_AFTER
from cogs.delivery.lookout import Lookout
from cogs.delivery.refresher import Refresher, pointer
from cogs.delivery.stage import Stage
from cogs.delivery.surface import PUBLIC, TOKEN_LIFE, Aside, Place, Surface, Token
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.layout import Layout
from cogs.kit.reply import UNDELIVERED, Reply, Sent
from db.messages import Messages
from engine.hosting.clock import HOUR, Clock
from engine.hosting.host import Gone, Host
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.language.speaking import speak, speaking
from engine.refusals import Refusal
from engine.tasks import Tasks

# In paces. The wait lets a burst of moves become one edit; the gaps are between edits to one message.
MERGE_WAIT = 0.15
GAP_WITH_TOKEN = 0.7
GAP_WITHOUT_TOKEN = 1.5
GAP_FOR_SPECTATORS = 10

CAN_WAIT = (Place.NUDGE, Place.INVITATION, Place.RESULT)
"""When requests run short. A call to a lobby cannot, since whoever misses it loses their seat."""

CATCH_UP_AT_ONCE = 10
CATCH_UP_AFTER = 60
MARK_SHOWN_EVERY = 2.0
DEADLINE_TOLERANCE = {Clock.LIVE: 5, Clock.RELAXED: 5, Clock.SLOW: HOUR, Clock.OFF: HOUR}
"""How far downtime can put back the deadlines on a clock before their screens are redrawn."""


class Delivery:
    def __init__(self, host: Host, courier: Courier, messages: Messages, pace: float) -> None:
        self.courier = courier
        self.tasks = Tasks()
        self.on_answer: list[Callable[[int, Table, int, str], Awaitable[None]]] = []
        """Told who is about to be shown a table, for which interaction, and with what draft."""
        self.after_refresh: list[Callable[[Stage, Surface], Awaitable[bool]]] = []
        """Awaited once a surface matches the plan. It is still behind if one returns False."""
        self._host, self._messages, self._pace = host, messages, pace
        self._refresher = Refresher(host, courier, messages)
        self._lookout = Lookout(host, courier)
        self._stages: WeakValueDictionary[int, Stage] = WeakValueDictionary()
        self._recent: TLRUCache[int, Stage] = TLRUCache(
            math.inf, lambda _id, stage, _now: stage.used_at + TOKEN_LIFE, courier.now
        )
        """A stage lasts for as long as its tokens, or any work on it."""
        self._failing: set[Stage] = set()
        self._shown: dict[int, int] = {}
        self._marked_at = -math.inf
        self._behind: asyncio.TimerHandle | None = None
        """Set while Discord is failing. The next success, or else this timer, starts a catch-up."""
        self._catching_up = False

    def stage(self, table: Table) -> Stage:
        """The table's stage, holding the newest state that is known."""
        stage = self._stages.get(table.id) or Stage(table, self.courier, self._host.uptime)
        stage.used_at = self.courier.now()
        self._stages[table.id] = self._recent[table.id] = stage
        if table.revision > stage.table.revision:
            stage.table = table
        return stage

    def changed(self, table: Table) -> None:
        self._refresh_all(self.stage(table))

    def relisted(self, table: Table, user: int) -> None:
        """A list of turns has changed a table's messages. Among several processes, its home is told."""

    async def answer(self, reply: Reply, table: Table, *, draft: str = "", note: str = "") -> None:
        """Answer a tap by showing the table on the message that was tapped, unless a newer one has it."""
        place = Place.DM if reply.in_dm else Place.EPHEMERAL if reply.on_ephemeral else Place.CHANNEL
        stage = self.stage(table)
        stage.choose(reply.user, place)
        await self._answer(reply, stage, place, None, draft, note)

    async def send_table(self, reply: Reply, table: Table, *, new: bool = False) -> None:
        """Answer with the table as a new message: in public, if it is public and this is its channel.

        A new table is closed again if the answer fails, since whoever asked takes it that nothing happened.
        """
        place = Place.CHANNEL if _is_public(reply, table) else _own_place(reply)
        await self._send(reply, table, place, new=new)

    async def send_panel(self, reply: Reply, table: Table, *, draft: str = "") -> None:
        """Answer with this person's panel as a new message, which only they can see."""
        await self._send(reply, table, _own_place(reply), new=False, draft=draft)

    async def renew(self, reply: Reply, table_id: int) -> None:
        """Where the bot is a guest, any tap on the table brings it up to date, and keeps it so a while."""
        tapped = reply.interaction.message
        if not (reply.venue.guest and tapped) or reply.on_ephemeral:
            return
        stage, now = self.stage(await self._host.table(table_id)), self.courier.now()
        await stage.load(self._messages)
        public, on_table = stage.public, stage.public.address and stage.public.address.message == tapped.id
        if on_table and not public.live_token(now + TOKEN_LIFE - RENEW_AFTER):
            public.token = Token(await reply.keep_tapped(), now + TOKEN_LIFE)
            self._refresh(stage, public)

    def resend_dm(self, table: Table, user: int, *, draft: str = "") -> None:
        """Send a person's panel again, below what they have just typed."""
        stage = self.stage(table)
        stage.choose(user, Place.DM)
        surface = stage.surface(user, Place.DM)
        surface.ask_anew(Aside(stage.ask(surface), draft))
        self._refresh(stage, surface)

    def lose_channel(self, table: Table) -> None:
        """A table that has lost only its thread finds that out, and goes back to the channel."""
        if table.parent and table.open:
            self.recheck(table)
        else:
            stage = self.stage(table)
            stage.lose_channel()
            self._refresh_all(stage)

    def recheck(self, table: Table) -> None:
        """Edit the public table even if nothing changed, which finds out whether it is still there."""
        stage = self.stage(table)
        stage.public.doubt(token_too=not table.venue.guest)
        self._refresh(stage, stage.public)

    def catch_up(self) -> None:
        """Show whatever was stored and never shown, and deadlines that downtime has moved."""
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
        await self._lookout.close()
        if self._behind:
            self._behind.cancel()
        await self._mark_shown()

    async def _send(self, reply: Reply, table: Table, place: Place, *, new: bool, draft: str = "") -> None:
        stage = self.stage(table)
        if place is Place.DM:
            stage.choose(reply.user, place)
        await self._answer(
            reply, stage, place, partial(reply.send, private=place is Place.EPHEMERAL), draft, new=new
        )

    async def _answer(
        self,
        reply: Reply,
        stage: Stage,
        place: Place,
        send: Callable[[Layout], Awaitable[Sent]] | None,
        draft: str = "",
        note: str = "",
        *,
        new: bool = False,
    ) -> None:
        """Show a surface as a new message, or with no `send`, on the one that was tapped."""
        surface = stage.surface(PUBLIC if place is Place.CHANNEL else reply.user, place)
        channel = reply.venue.channel
        if not reply.can_attach:
            self.courier.directory.bar_pictures(channel)
        with surface.answering(Aside(stage.ask(surface), draft, note)):
            try:
                for listener in self.on_answer:
                    await listener(reply.user, stage.table, reply.interaction.id, draft)
                await stage.load(self._messages)
                if not send:
                    await self._refresher.take_over(stage, reply)
                    await surface.settled()
                if not send and _has_moved_on(stage, surface, reply):
                    surface.doubt()
                    with speaking(await stage.language(surface)):
                        await reply.update(pointer(stage, surface, channel))
                else:
                    await self._refresher.answer(stage, surface, channel, send or reply.update)
                if place is Place.CHANNEL and stage.table.game.hidden_hands:
                    stage.invite(reply)
                    self._refresh(stage, stage.surface(reply.user, Place.EPHEMERAL))
                elif stage.table.venue.guest and _is_public(reply, stage.table):
                    stage.invite(reply)
                    self._refresh(stage, stage.public)
            except UNDELIVERED as error:
                # The move is stored, so the screen is owed even though this way of showing it failed.
                surface.doubt()
                self.courier.report(error)
                still_coming = reply.interaction.response.is_done() and trouble_of(error) is Trouble.PASSING
                if new and not still_coming:
                    with suppress(Refusal):
                        await self._host.end(stage.table.id, later("Discord didn't take my answer."))
                if send or not still_coming:  # An acknowledged tap just gets its screen late.
                    await reply.fail(error)
            finally:
                self._refresh(stage, surface)

    def _refresh_all(self, stage: Stage) -> None:
        for surface in stage.candidates():
            self._refresh(stage, surface)

    def _refresh(self, stage: Stage, surface: Surface) -> None:
        if surface.mark_stale():
            self.tasks.start(self._work(stage, surface))

    async def _work(self, stage: Stage, surface: Surface) -> None:
        """One worker a surface, which exits when it has caught up."""
        for _ in surface.rounds():
            await asyncio.sleep(self._wait(stage, surface))
            if surface.place in CAN_WAIT:
                await self.courier.limits.give_way()
            speak(await stage.language(surface))
            shown = await self._refresher.refresh(stage, surface)
            for follow in self.after_refresh:
                shown = shown and await follow(stage, surface)
            surface.behind = not shown
            if stage.rerouted:
                stage.rerouted = False
                for other in stage.candidates():
                    if other is not surface:
                        self._refresh(stage, other)
            if not shown:
                self._failing.add(stage)
                self._catch_up_later()
        if not stage.busy and not any(each.behind or each.broken for each in stage.surfaces.values()):
            self._shown[stage.table.id] = stage.table.revision
            if not stage.table.open:
                self._recent.pop(stage.table.id, None)
            if self._behind:
                self.catch_up()
            elif self.courier.now() >= self._marked_at + MARK_SHOWN_EVERY * self._pace:
                await self._mark_shown()

    def _wait(self, stage: Stage, surface: Surface) -> float:
        table, now = stage.table, self.courier.now()
        if surface.resend:
            return 0
        if not surface.address:
            return MERGE_WAIT * self._pace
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
        failing, self._failing = {stage.table.id: stage for stage in self._failing}, set()
        try:
            await self._mark_shown()
            for clock, tolerance in DEADLINE_TOLERANCE.items():
                await self._messages.outdate(clock, self._host.uptime.lag, tolerance)
            for number, table_id in enumerate(dict.fromkeys([*failing, *await self._messages.unshown()]), 1):
                with suppress(Gone):
                    self.changed(await self._host.table(table_id))
                if number % CATCH_UP_AT_ONCE == 0:
                    await asyncio.sleep(self._pace)
        except Refusal:
            self._failing.update(failing.values())
            self._catch_up_later()
        finally:
            self._catching_up = False


def _has_moved_on(stage: Stage, surface: Surface, reply: Reply) -> bool:
    tapped, address = reply.interaction.message, surface.address
    newer = tapped and address and tapped.id < address.message
    return bool(newer and (stage.can_edit(surface) or (surface is stage.public and not stage.table.open)))


def _is_public(reply: Reply, table: Table) -> bool:
    return not table.private and reply.venue.channel == table.venue.channel and reply.can_post


def _own_place(reply: Reply) -> Place:
    return Place.DM if reply.in_dm else Place.EPHEMERAL
