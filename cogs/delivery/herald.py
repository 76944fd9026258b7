"""Tells a person of their turns on the slow clock, once, however many tables they are at.

One table that waits for them sends its panel, and several share a list. What has been told is stored as
the turn of a message, so a restart neither repeats nor loses a notice.
"""

from collections.abc import Sequence
from contextlib import suppress

from cogs.delivery import plan, reminders
from cogs.delivery.delivery import Delivery
from cogs.delivery.refresher import Refresher
from cogs.delivery.stage import Stage
from cogs.delivery.surface import PUBLIC, Place, Surface
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.delivery.turn_list import Seat, TurnLists
from cogs.kit.reply import UNDELIVERED
from cogs.typed.focus import time_of
from db.messages import Address, Messages
from engine.hosting.clock import Clock
from engine.hosting.host import Gone, Host
from engine.hosting.store import StoreUnavailable
from engine.organising.agenda import Agenda

HELD = "held"
"""The appointment of a table that has something to tell someone later."""


class Herald:
    def __init__(self, host: Host, delivery: Delivery, messages: Messages, agenda: Agenda) -> None:
        self._host, self._delivery, self._messages, self._agenda = host, delivery, messages, agenda
        self._courier = delivery.courier
        self._refresher = Refresher(host, self._courier, messages)
        self._lists = TurnLists(delivery, messages, host)
        agenda.keepers[HELD] = self._look_again

    async def follow(self, stage: Stage, surface: Surface) -> bool:
        """Once a surface matches the plan. Returns False if what is owed could not be delivered."""
        if surface.user == PUBLIC or reminders.is_live(stage.table):
            return True
        try:
            if surface.place is Place.DM and reminders.is_due(stage.table, await stage.reach(), surface.user):
                await self._courier.limits.give_way()
            async with self._host.peers.lock("herald", surface.user):
                await self._know(stage, surface.user)
                return await self._see_to(Seat(stage, surface))
        except StoreUnavailable:
            return False
        except UNDELIVERED as error:
            if (trouble := trouble_of(error)) is not Trouble.PASSING:
                await self._courier.directory.dm_refused(surface.user, trouble)
                stage.rerouted = True
            return surface.user in self._courier.closed_dms

    async def _look_again(self, table: int) -> None:
        with suppress(Gone):
            await self._messages.mark_shown({table: 0})  # So that a crash from here on does not lose it.
            self._delivery.changed(await self._host.table(table))

    async def _see_to(self, seat: Seat) -> bool:
        stage, surface = seat
        reach, table = await stage.reach(), stage.table
        at = plan.held_until(table, reach, surface.spot)
        if surface.place is Place.DM and not at and reminders.untold(table, reach, surface.user):
            at = reminders.tell_at(table, reach, surface.user)
            if at <= reach.now:
                return await self._announce(seat, await self._seats(seat), reach.now)
        if at:
            await self._agenda.put(HELD, table.id, at)
        if surface.listed:
            await self._lists.shorten(await self._seats(seat))
        return True

    async def _seats(self, known: Seat) -> list[Seat]:
        user, seats = known.panel.user, [known]
        for table in await self._host.tables(user=user):
            if table.clock is Clock.SLOW and table.id != known.stage.table.id:
                stage = self._delivery.stage(table)
                await self._know(stage, user)
                seats.append(Seat(stage, stage.surface(user, Place.DM)))
        return seats

    async def _know(self, stage: Stage, user: int) -> None:
        await (stage.load(self._messages) if self._host.peers.alone else stage.reread(self._messages, user))

    async def _announce(self, seat: Seat, seats: Sequence[Seat], now: float) -> bool:
        others = [each for each in seats[1:] if each.has_news and (each.awaited or each.still_listed)]
        if not others:
            shown = await self._send_panel(seat)
            await self._lists.shorten(seats)
            return shown
        await self._lists.show([seat, *others], seats, self._unread(others, now))
        return True

    def _unread(self, seats: Sequence[Seat], now: float) -> Address | None:
        """A notice of a moment ago, which they have done nothing about. It can say more, with no new DM."""
        since = max(now - reminders.JUST_TOLD, *(each.player.moved_at for each in seats))
        notices = [each.panel.listed for each in seats if each.still_listed]
        notices += [each.panel.address for each in seats if not each.panel.token]
        recent = (notice for notice in notices if notice and time_of(notice.message) > since)
        return max(recent, key=lambda notice: notice.message, default=None)

    async def _send_panel(self, seat: Seat) -> bool:
        stage, panel = seat
        stale, panel.resend = panel.stale, True
        try:
            return await self._refresher.refresh(stage, panel)
        finally:  # Another try has to look at the hour again.
            panel.stale, panel.resend = panel.stale or stale, False
