"""Keeps people told of their place in the queue, and asks a server's role for more players."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from cachetools import TTLCache

from cogs.delivery.courier import Courier
from cogs.delivery.readers import Readers
from cogs.delivery.surface import TOKEN_LIFE
from cogs.delivery.trouble import Trouble, trouble_of
from cogs.kit.layout import Layout, fingerprint
from cogs.kit.reply import UNDELIVERED, Reply, Sent
from cogs.screens.queue import advertisement, dropped_ping, left_screen, moved_screen, ticket_screen
from db.messages import Address
from db.preferences import GuildPreferences, Preferences
from db.seeks import Seeks
from engine.hosting.clock import HOUR
from engine.hosting.host import Host
from engine.language.speaking import speaking
from engine.organising.agenda import NotYet
from engine.organising.seek import Seek, Ticket

PING_EVERY = HOUR


class Tickets:
    """A seek is shown in one message: in the DM, or else an ephemeral, for as long as its token lives."""

    def __init__(
        self,
        courier: Courier,
        seeks: Seeks,
        servers: Preferences[GuildPreferences],
        readers: Readers,
        host: Host,
    ) -> None:
        self._courier, self._seeks, self._servers, self._wall = courier, seeks, servers, host.uptime.wall
        self._readers, self._peers = readers, host.peers
        self._answers: TTLCache[int, Sent] = TTLCache(math.inf, TOKEN_LIFE, courier.now)
        self._advertising: set[int] = set()
        self._peers.listeners["ticket"].append(lambda user: user and self._answers.pop(user, None))

    async def answer(self, reply: Reply, ticket: Ticket) -> None:
        show = reply.update if reply.interaction.message else partial(reply.send, private=not reply.in_dm)
        seek, sent = ticket.seek, await show(ticket_screen(ticket))
        await self._retire(seek, moved_screen, sent.message)
        self._answers[seek.user] = sent
        self._peers.tell("ticket", seek.user)
        if (in_dm := sent.message if reply.in_dm else None) != seek.ticket:
            await self._seeks.note_ticket(seek, in_dm)

    async def close(self, seek: Seek, answered: int = 0) -> None:
        """They have left the queue, which the message that they were `answered` on says already."""
        await self._retire(seek, left_screen, answered)

    async def show(self, ticket: Ticket) -> None:
        await self._edit(ticket.seek, await self._screen(ticket))

    async def tell(self, ticket: Ticket) -> None:
        """An offer can wait where they last looked. Anything else is a new DM, or failing that a ping."""
        seek, layout = ticket.seek, await self._screen(ticket)
        if seek.waiting and seek.user in self._answers:
            await self._edit(seek, layout)
        elif message := await self._send_dm(seek, layout):
            await self._seeks.note_ticket(seek, message)
            await self._retire(seek, moved_screen, message)
        else:
            await self._edit(seek, layout)
            if (
                seek.dropped
                and seek.venue.guild
                and (await self._courier.preferences.of(seek.user)).reminders
            ):
                with _unless_refused(), speaking(await self._readers.of(seek.user)):
                    text = dropped_ping(seek)
                    await self._courier.tell(seek.venue.channel, text, ping=seek.user, nonce=_nonce(seek))

    async def advertise(self, seek: Seek) -> None:
        """The hour is spent before the ping is sent, so that no crash or failure can bring a second."""
        guild = seek.venue.guild
        if guild is None or guild in self._advertising:
            return
        self._advertising.add(guild)
        try:
            chosen = await self._servers.of(guild)
            if chosen.seek_role and self._wall() >= chosen.seek_pinged + PING_EVERY:
                await self._servers.update(guild, seek_pinged=int(self._wall()))
                with suppress(*UNDELIVERED), speaking(await self._readers.in_server(guild)):
                    text = advertisement(seek, chosen.seek_role)
                    await self._courier.tell(seek.venue.channel, text, role=chosen.seek_role)
        finally:
            self._advertising.remove(guild)

    async def _screen(self, ticket: Ticket) -> Layout:
        with speaking(await self._readers.of(ticket.seek.user)):
            return ticket_screen(ticket)

    async def _send_dm(self, seek: Seek, layout: Layout) -> int | None:
        courier = self._courier
        wanted = seek.everywhere or (await courier.preferences.of(seek.user)).hands_by_dm
        if not wanted or seek.user in courier.closed_dms:
            return None
        try:
            return await courier.post(await courier.dm_channel(seek.user), layout, _nonce(seek))
        except UNDELIVERED as error:
            if (trouble := trouble_of(error)) is Trouble.PASSING:
                raise NotYet from error
            await courier.directory.dm_refused(seek.user, trouble)
            return None

    async def _edit(self, seek: Seek, layout: Layout) -> None:
        with _unless_refused():
            if shown := await self._shown(seek):
                await self._courier.edit(shown.edit, layout)

    async def _retire(self, seek: Seek, screen: Callable[[], Layout], newer: int) -> None:
        """One try: a ticket that is missed says how things stand when it is tapped."""
        with suppress(*UNDELIVERED), speaking(await self._readers.of(seek.user)):
            shown = await self._shown(seek)
            self._answers.pop(seek.user, None)
            if shown and shown.message != newer:
                await self._courier.edit(shown.edit, screen())

    async def _shown(self, seek: Seek) -> Sent | None:
        if (answer := self._answers.get(seek.user)) or seek.ticket is None:
            return answer
        address = Address(await self._courier.dm_channel(seek.user), seek.ticket, 0)
        return Sent(seek.ticket, self._courier.editor(address))


@contextmanager
def _unless_refused() -> Iterator[None]:
    try:
        yield
    except UNDELIVERED as error:
        if trouble_of(error) is Trouble.PASSING:
            raise NotYet from error


def _nonce(seek: Seek) -> str:
    return fingerprint([seek.origin, seek.id, seek.dropped]).hex()
