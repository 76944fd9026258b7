"""One table's messages, and the taps that they can be reached through."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

from cogs.delivery import plan, reminders
from cogs.delivery.courier import Courier
from cogs.delivery.plan import NO_CHANNEL
from cogs.delivery.reach import MessageState, Reach
from cogs.delivery.surface import LISTED, PUBLIC, TOKEN_LIFE, Place, Spot, Surface
from cogs.delivery.wanted import Wanted
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from db.messages import Address, Messages
from db.preferences import UserPreferences
from engine.hosting.clock import Uptime
from engine.hosting.table import Table
from engine.language.speaking import speaking

__all__ = ["NO_CHANNEL", "Invitation", "Stage"]


class Invitation(NamedTuple):
    """A person's latest tap on the table, through which an ephemeral panel can be sent unasked."""

    reply: Reply
    expires: float


class Stage:
    def __init__(self, table: Table, courier: Courier, uptime: Uptime) -> None:
        self.table = table
        self.used_at = courier.now()
        self.surfaces: dict[Spot, Surface] = {}
        self.invitations: dict[int, Invitation] = {}
        self.playing_in_channel: set[int] = set()
        """People who last used their ephemeral panel, and so want no edits to their DM."""
        self.channel_gone = False
        self.rerouted = False
        """Whether its reach has just changed, which may call for other surfaces."""
        self._directory, self._now, self._uptime = courier.directory, courier.now, uptime
        self._loading = asyncio.Lock()
        self._loaded = False

    def surface(self, user: int, place: Place) -> Surface:
        if (user, place) not in self.surfaces:
            self.surfaces[user, place] = Surface(user, place)
        return self.surfaces[user, place]

    @property
    def public(self) -> Surface:
        return self.surface(PUBLIC, Place.CHANNEL)

    @property
    def busy(self) -> bool:
        return any(surface.working or surface.answers_due for surface in self.surfaces.values())

    async def load(self, messages: Messages) -> None:
        """Find the messages that were sent before this stage was in memory."""
        async with self._loading:
            if not self._loaded:
                for (user, notice), address in (await messages.all_of(self.table.id)).items():
                    if notice == LISTED:
                        self.rerouted |= not self.surface(user, Place.DM).working
                        self.surface(user, Place.DM).listed = address
                        continue
                    place = Place[notice.upper()] if notice else Place.DM if user else Place.CHANNEL
                    self.rerouted |= not self.surface(user, place).working
                    self.surface(user, place).address = address
                self._loaded = True

    async def reread(self, messages: Messages, user: int) -> None:
        """Another process may have put this table on a person's list of turns, in place of their panel."""
        await self.load(messages)
        async with (panel := self.surface(user, Place.DM)).lock:
            stored = await messages.all_of(self.table.id)
            panel.listed = stored.get((user, LISTED))
            if (user, "") not in stored:
                panel.forget_message()

    def candidates(self) -> list[Surface]:
        """Every surface that might have to show a change."""
        unsent = [*plan.spots(self.table), *((user, Place.EPHEMERAL) for user in self.invitations)]
        sent = [spot for spot, each in self.surfaces.items() if each.address or each.listed or each.behind]
        return [self.surface(*spot) for spot in dict.fromkeys([*unsent, *sent])]

    def needs_token(self, surface: Surface) -> bool:
        """Whether only an interaction can edit it."""
        return surface.place is Place.EPHEMERAL or (surface is self.public and self.table.venue.guest)

    def must_point_on(self, surface: Surface, old: Address) -> bool:
        """Whether a message that it has moved from is worth, and can have, an edit with no token."""
        now = self._uptime.wall()
        spent = surface.place is Place.DM and reminders.is_spent(self.table, surface.user, old, now)
        return not (spent or self.needs_token(surface))

    def can_edit(self, surface: Surface) -> bool:
        now = self._now()
        return surface.editable(now) and bool(surface.live_token(now) or not self.needs_token(surface))

    # What changes its reach

    def choose(self, user: int, place: Place) -> None:
        """A person has used one of their panels, which is where play then stays."""
        if place is Place.DM:
            self._directory.reopen_dm(user)
        if place is not Place.CHANNEL and (user in self.playing_in_channel) != (place is Place.EPHEMERAL):
            self.playing_in_channel ^= {user}
            self.rerouted = True

    def invite(self, reply: Reply) -> None:
        self.invitations[reply.user] = Invitation(reply, self._now() + TOKEN_LIFE)

    def lose_channel(self) -> None:
        self.channel_gone = True
        self.public.doubt(token_too=True)
        self._directory.close_channel(self.table.venue.channel)

    # Its reach, and what the plan makes of it

    async def reach(self, *others: int) -> Reach:
        """It is true of `table` until the next `await`."""
        preferences: dict[int, UserPreferences] = {}
        while unknown := {*self.table.people, *self.table.invited, *others} - {*preferences}:
            preferences |= await self._directory.preferences_of(unknown)
        return self._reach(preferences)

    async def wanted(self, surface: Surface) -> Wanted | None:
        reach = await self.reach()
        return plan.plan(self.table, reach, among=[surface.spot]).get(surface.spot)

    async def language(self, surface: Surface) -> str:
        return await self._directory.language_at(self.table, surface.user)

    async def layout(self, surface: Surface) -> Layout:
        return (await self.render(surface))[0]

    async def render(self, surface: Surface) -> tuple[Layout, object]:
        """Its layout, and the basis of that."""
        with speaking(await self.language(surface)):
            reach = await self.reach()
            wanted = plan.screen_at(self.table, reach, surface.spot)
            content = wanted.content(self.table, plain=surface.plain)
            assert isinstance(content, Layout)
            return content, wanted.basis(self.table, plain=surface.plain)

    def turn(self, surface: Surface) -> int:
        return plan.turn_told(self.table, surface.user, self._uptime.wall())

    def ask(self, surface: Surface) -> int:
        return plan.ask_of(self.table, surface.user)

    def _reach(self, preferences: Mapping[int, UserPreferences]) -> Reach:
        now = self._now()
        sent = {
            spot: MessageState(
                it.address, bool(it.live_token(now)), it.aside, it.resend, it.parked, it.listed
            )
            for spot, it in self.surfaces.items()
        }
        return self._directory.reach(
            self.table,
            preferences,
            sent,
            self._uptime.to_wall,
            now=self._uptime.wall(),
            chose_channel=self.playing_in_channel,
            follow_ups=(user for user, tap in self.invitations.items() if now < tap.expires),
        )

    # Single questions, for programs outside: delivery itself asks the plan

    async def wants(self, surface: Surface) -> bool:
        """Whether to keep a surface up to date, sending it if it is not there."""
        return await self.wanted(surface) is not None

    async def calls_for_new_dm(self, surface: Surface) -> bool:
        return bool((wanted := await self.wanted(surface)) and wanted.anew)

    @property
    def cut_off(self) -> bool:
        return self._reach({}).cut_off

    def uses_ephemeral(self, user: int) -> bool:
        return self._reach({}).plays_in_channel(user)

    async def gets_dms(self, user: int) -> bool:
        return (await self.reach(user)).gets_dms(user)

    async def takes_reminders(self, user: int) -> bool:
        return (await self.reach(user)).takes_reminders(user)
