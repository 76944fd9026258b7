"""Makes the requests that need no interaction."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from secrets import token_hex
from typing import Any, Final, TypeVar

import discord

from cogs.delivery.limits import RateLimits
from cogs.delivery.reach import REMEMBER_FOR, Directory, Memory
from cogs.kit import internals
from cogs.kit.components import sent
from cogs.kit.layout import Layout
from cogs.kit.painter import Painter
from cogs.kit.permissions import thread_fix
from cogs.kit.reply import UNDELIVERED, Edit
from db.messages import Address
from db.preferences import Preferences, UserPreferences
from engine.organising.agenda import NotYet

__all__ = ["REMEMBER_FOR", "REQUEST_PATIENCE", "Courier", "Late", "Memory", "T", "patiently"]

REQUEST_PATIENCE = 10
KEEPER_PATIENCE = 2
THREAD_IDLE: Final = 4320
"""Minutes without a new message before Discord archives a thread. Edits do not count."""

T = TypeVar("T")


class Late(TimeoutError):
    """A request that is taking too long, and is still under way."""

    def __init__(self, request: asyncio.Future[Any]) -> None:
        super().__init__("Discord is slow to answer")  # not words
        self.request = request


async def patiently(request: Awaitable[T], patience: float | None = None) -> T:
    """Never cancels it: cancelled during a global rate limit, discord.py blocks every later request."""
    task = asyncio.ensure_future(request)
    await asyncio.wait([task], timeout=patience or REQUEST_PATIENCE)
    if task.done():
        return task.result()
    task.add_done_callback(lambda late: late.cancelled() or late.exception())
    raise Late(task)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        painter: Painter,
        preferences: Preferences[UserPreferences],
        now: Callable[[], float],
        limits: RateLimits | None = None,
    ) -> None:
        self.now = now
        self.limits = limits or RateLimits()
        self.preferences = preferences
        self.directory = Directory(preferences, now)
        self.closed_dms = self.directory.closed_dms
        self.closed_channels = self.directory.closed_channels
        self.pictureless_channels = self.directory.pictureless_channels
        self.on_outcome: list[Callable[[Exception | None], None]] = []
        """Told how each request went."""
        self._client, self._painter = client, painter

    async def request(self, request: Awaitable[T], patience: float | None = None) -> T:
        try:
            result = await patiently(request, patience)
        except UNDELIVERED as error:
            self.report(error)
            raise
        self.report(None)
        return result

    async def give_way_briefly(self) -> None:
        """For an appointment, which is put off rather than keep the agenda's others waiting."""
        try:
            async with asyncio.timeout(KEEPER_PATIENCE):
                await self.limits.give_way()
        except TimeoutError:
            raise NotYet from None

    def report(self, error: Exception | None) -> None:
        for listener in self.on_outcome:
            listener(error)

    async def probe(self) -> None:
        """A request that only an outage can fail."""
        await patiently(self._client.application_info())

    async def dm_channel(self, user: int) -> int:
        if channel := (await self.preferences.of(user)).dm_channel:
            return channel
        channel = (await self.request(self._client.create_dm(discord.Object(user)))).id
        await self.preferences.update(user, dm_channel=channel)
        return channel

    async def post(self, channel: int, layout: Layout, nonce: str, *, ping: Iterable[int] = ()) -> int:
        """Discord drops a second message with the same nonce, so sending again after a failure is safe."""
        send = partial(self._channel(channel).send, nonce=nonce, allowed_mentions=_pinging(ping))
        return (
            await sent(layout, self._painter, lambda b: self.request(send(view=b.view, files=b.files)))
        ).id

    async def edit(self, edit: Edit, layout: Layout | str, message: int = 0) -> None:
        """Told which message it is, it leaves alone any picture that is there already."""
        quietly = partial(edit, allowed_mentions=discord.AllowedMentions.none())
        if isinstance(layout, str):
            await self.request(quietly(content=layout))
        else:
            await sent(
                layout,
                self._painter,
                lambda b: self.request(quietly(view=b.view, attachments=b.files)),
                replacing=message,
            )

    async def delete(self, address: Address) -> None:
        await self.request(self._channel(address.channel).get_partial_message(address.message).delete())

    def editor(self, address: Address) -> Edit:
        """Edits with the bot's own token, which counts against the global rate limit."""
        return partial(internals.edit_message, self._client, address.channel, address.message)

    async def tell(
        self, channel: int, text: str, *, ping: int | None = None, nonce: str = "", role: int | None = None
    ) -> int:
        """A line of text."""
        mentions = _pinging([] if ping is None else [ping], role)
        sending = self._channel(channel).send(text, allowed_mentions=mentions, nonce=nonce or token_hex(12))
        return (await self.request(sending)).id

    async def start_thread(self, address: Address, name: str) -> int | None:
        """None, with no request, where it is known that none can be made."""
        channel = self._client.get_channel(address.channel)
        if channel is None and not self._client.is_ready():
            raise ConnectionError("Discord has not described the server yet")
        if not isinstance(channel, discord.TextChannel) or thread_fix(channel):
            return None
        signpost = channel.get_partial_message(address.message)
        return (await self.request(signpost.create_thread(name=name, auto_archive_duration=THREAD_IDLE))).id

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)


def _pinging(users: Iterable[int], role: int | None = None) -> discord.AllowedMentions:
    pinged = [discord.Object(user) for user in users]
    roles = [discord.Object(role)] if role else False
    return discord.AllowedMentions(everyone=False, roles=roles, users=pinged, replied_user=False)
