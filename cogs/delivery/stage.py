"""One table's screens: which there should be, and what each should show."""

import asyncio
from typing import NamedTuple

from cogs.delivery.courier import Courier
from cogs.delivery.surface import PUBLIC, Aside, Place, Surface
from cogs.kit.layout import Layout
from cogs.kit.names import escaped
from cogs.kit.reply import Reply
from cogs.screens import Viewer, screen_of
from cogs.screens.viewer import shared_mode
from db.messages import Messages
from engine.hosting.clock import Clock, Uptime
from engine.hosting.table import Phase, Table
from engine.wording import listed

NO_CHANNEL = "⚠️ I can't post in this table's channel, so play goes on here."


class Invitation(NamedTuple):
    """A person's latest tap on the table, through which an ephemeral panel can be sent unasked."""

    reply: Reply
    expires: float


class Stage:
    def __init__(self, table: Table, courier: Courier, uptime: Uptime) -> None:
        self.table = table
        self.used_at = courier.now()
        self.surfaces: dict[tuple[int, Place], Surface] = {}
        self.invitations: dict[int, Invitation] = {}
        self.playing_in_channel: set[int] = set()
        """People who last used their ephemeral panel, and so want no edits to their DM."""
        self.channel_gone = False
        self.rerouted = False
        """Whether a way of reaching someone has just failed, which may call for other surfaces."""
        self._courier, self._uptime = courier, uptime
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

    @property
    def cut_off(self) -> bool:
        """Whether the public table cannot be reached, so that play has to go on by DM."""
        closed = self.table.venue.channel in self._courier.closed_channels
        return closed and not self.table.private and not self.public.live_token(self._courier.now())

    async def load(self, messages: Messages) -> None:
        """Find the messages that were sent before this stage was in memory."""
        async with self._loading:
            if not self._loaded:
                for user, address in (await messages.of(self.table.id)).items():
                    self.surface(user, Place.DM if user else Place.CHANNEL).address = address
                self._loaded = True

    def candidates(self) -> list[Surface]:
        """Every surface that might have to show a change."""
        for user in self.table.people:
            self.surface(user, Place.DM)
            if user in self.invitations:
                self.surface(user, Place.EPHEMERAL)
        return [self.public, *(surface for surface in self.surfaces.values() if surface.user)]

    async def wants(self, surface: Surface) -> bool:
        """Whether to keep a surface up to date, sending it if it is not there."""
        table, user, now = self.table, surface.user, self._courier.now()
        if surface.place is Place.CHANNEL:
            return not table.private and not self.cut_off
        if surface.place is Place.EPHEMERAL:
            invited = user in self.invitations and now < self.invitations[user].expires
            unsent = invited and surface.address is None and table.phase is Phase.PLAYING
            dealt_in = table.game.hidden_hands and table.seat(user) is not None
            needed = dealt_in and not await self.gets_dms(user)
            return surface.live_token(now) is not None or (unsent and needed)
        if user in self._courier.closed_dms and not surface.live_token(now):
            return False
        if await self.calls_for_new_dm(surface):
            return True
        if self.uses_ephemeral(user) and table.open:
            return False
        return surface.address is not None or (self._needs_panel(user) and await self.gets_dms(user))

    async def gets_dms(self, user: int) -> bool:
        if user in self._courier.closed_dms:
            return False
        chosen = (await self._courier.preferences.of(user)).hands_by_dm
        return chosen or self.cut_off or self.table.venue.guild is None

    async def takes_reminders(self, user: int) -> bool:
        return (await self._courier.preferences.of(user)).reminders and await self.gets_dms(user)

    def uses_ephemeral(self, user: int) -> bool:
        alive = user in self.playing_in_channel and self.surface(user, Place.EPHEMERAL)
        return bool(alive and alive.live_token(self._courier.now()))

    async def calls_for_new_dm(self, surface: Surface) -> bool:
        """An edit notifies nobody, so on the slow clock each turn is a new message."""
        table, user = self.table, surface.user
        if surface.resend:
            return True
        if surface.place is not Place.DM or table.clock is not Clock.SLOW or not table.awaits(user):
            return False
        player = table.player(user)
        if not player.present or (surface.address and surface.address.turn >= player.turn):
            return False
        return await self.takes_reminders(user)

    def turn(self, surface: Surface) -> int:
        return next((player.turn for player in self.table.players if player.user == surface.user), 0)

    def ask(self, surface: Surface) -> int:
        """Names the decision that a surface shows. The public table's changes with anyone's."""
        players = self.table.players
        return sum(player.ask for player in players if surface.user in (PUBLIC, player.user))

    async def layout(self, surface: Surface) -> Layout:
        readers = [surface.user] if surface.user else self.table.people
        modes = {user: (await self._courier.preferences.of(user)).reading_mode for user in readers}
        aside = surface.aside if surface.aside.ask == self.ask(surface) else Aside()
        note = "\n".join(filter(None, [self._notice(surface), aside.note]))
        viewer = Viewer(
            surface.user or None,
            self._uptime.to_wall,
            aside.draft,
            note,
            ephemeral=surface.place is Place.EPHEMERAL,
            mode=shared_mode(self.table, modes),
        )
        layout = screen_of(self.table, viewer)
        in_channel = surface.place is not Place.DM
        barred = in_channel and self.table.venue.channel in self._courier.pictureless_channels
        return layout.without_pictures() if barred or surface.plain else layout

    def _needs_panel(self, user: int) -> bool:
        table = self.table
        if user not in table.people or (table.private and table.venue.guild):
            return False
        dealt_in = table.phase is Phase.PLAYING and table.game.hidden_hands and table.seat(user) is not None
        return dealt_in or self.cut_off or table.private

    def _notice(self, surface: Surface) -> str:
        table = self.table
        if surface.user:
            if surface.user not in table.people:
                return "You have left this table."
            return NO_CHANNEL if self.cut_off and table.open else ""
        closed = [escaped(table.player(u).name) for u in table.people if u in self._courier.closed_dms]
        if closed and table.phase is Phase.PLAYING and table.game.hidden_hands:
            return f"📪 I can't DM {listed(closed)}: press **My hand** to play."
        return ""
