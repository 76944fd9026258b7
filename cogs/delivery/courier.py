"""Makes the requests that need no interaction, and remembers where they are refused.

Ten thousand refusals in ten minutes get an address banned, so a closed door is not knocked on again
for a while.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.kit.components import sent
from cogs.kit.layout import Layout
from cogs.kit.painter import Painter
from cogs.kit.reply import Edit
from db.messages import Address
from db.preferences import Preferences, UserPreferences

REMEMBER_FOR = 10 * 60
REQUEST_PATIENCE = 10

T = TypeVar("T")


class Late(TimeoutError):
    """A request that is taking too long, and is still under way."""

    def __init__(self, request: asyncio.Future[Any]) -> None:
        self.request = request


async def _patiently(request: Awaitable[T]) -> T:
    """Never cancels it: cancelled during a global rate limit, discord.py blocks every later request."""
    task = asyncio.ensure_future(request)
    await asyncio.wait([task], timeout=REQUEST_PATIENCE)
    if task.done():
        return task.result()
    task.add_done_callback(lambda late: late.cancelled() or late.exception())
    raise Late(task)


class Memory:
    """A set of ids, each of which is forgotten after ten minutes."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._until: dict[int, float] = {}

    def __contains__(self, key: int) -> bool:
        return key in self._until and self._now() < self._until[key]

    def add(self, key: int) -> None:
        now = self._now()
        self.discard(key)
        self._until[key] = now + REMEMBER_FOR
        while self._until[oldest := next(iter(self._until))] <= now:
            del self._until[oldest]

    def discard(self, key: int) -> None:
        self._until.pop(key, None)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        painter: Painter,
        preferences: Preferences[UserPreferences],
        now: Callable[[], float],
    ) -> None:
        self.now = now
        self.preferences = preferences
        self.closed_dms = Memory(now)
        self.closed_channels = Memory(now)
        self.pictureless_channels = Memory(now)
        self._client, self._painter = client, painter

    async def dm_channel(self, user: int) -> int:
        if channel := (await self.preferences.of(user)).dm_channel:
            return channel
        channel = (await _patiently(self._client.create_dm(discord.Object(user)))).id
        await self.preferences.update(user, dm_channel=channel)
        return channel

    async def post(self, channel: int, layout: Layout, nonce: str) -> int:
        """Discord drops a second message with the same nonce, so sending again after a failure is safe."""
        send = partial(self._channel(channel).send, nonce=nonce)
        return (await sent(layout, self._painter, lambda b: _patiently(send(view=b.view, files=b.files)))).id

    async def edit(self, edit: Edit, layout: Layout) -> None:
        quietly = partial(edit, allowed_mentions=discord.AllowedMentions.none())
        await sent(layout, self._painter, lambda b: _patiently(quietly(view=b.view, attachments=b.files)))

    def editor(self, address: Address) -> Edit:
        """Edits with the bot's own token, which counts against the global rate limit."""
        return self._channel(address.channel).get_partial_message(address.message).edit

    async def tell(self, channel: int, text: str, *, ping: int | None = None) -> None:
        """A line of text. This is the only place from which anyone is ever pinged."""
        pinged = [] if ping is None else [discord.Object(ping)]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged, replied_user=False)
        await _patiently(self._channel(channel).send(text, allowed_mentions=mentions))

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel)
