"""Messages that belong to no table, such as standings and announcements. Asking twice never posts twice.

That one is about to be sent is stored first. If a crash leaves it at that, the channel is searched for
its mark, since Discord remembers a nonce for only a few minutes.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from zlib import crc32

import discord
from msgspec import structs

from cogs.delivery.courier import Courier
from cogs.delivery.trouble import EDIT_QUOTA, Trouble, code_of, trouble_of
from cogs.kit.layout import Layout, fingerprint
from cogs.kit.reply import UNDELIVERED
from db.bulletins import Posting, Postings
from db.messages import Address
from engine.hosting.clock import MINUTE
from engine.hosting.host import Host
from engine.organising.agenda import NotYet

log = logging.getLogger(__name__)

CLOCKS_DIFFER_BY = MINUTE
SEARCHED = 300


class Bulletins:
    """`announce` and `show` give the message's id, or None if its channel refuses it, or raise `NotYet`."""

    def __init__(self, client: discord.Client, courier: Courier, postings: Postings, host: Host) -> None:
        self._client, self._courier, self._postings, self._wall = client, courier, postings, host.uptime.wall
        self._peers = host.peers

    async def announce(self, key: str, channel: int, layout: Layout, ping: Sequence[int] = ()) -> int | None:
        """Post it, unless it ever has been."""
        return await self._deliver(key, channel, layout, partial(self._post_once, ping=ping))

    async def show(self, key: str, channel: int, layout: Layout) -> int | None:
        """Keep one message current, posting it again if it is gone."""
        return await self._deliver(key, channel, layout, self._keep_current)

    async def adopt(self, key: str, channel: int, message: int) -> None:
        """From now on, `show` edits a message that was the answer to an interaction."""
        await self._postings.put(key, Posting(channel, message, b"", self._wall()))

    async def _deliver(
        self, key: str, channel: int, layout: Layout, way: Callable[[str, int, Layout], Awaitable[int]]
    ) -> int | None:
        marked = structs.replace(layout, mark=crc32(key.encode()) >> 2 | 1 << 30)
        async with self._peers.lock("bulletin", key):
            # Discord does not say which permission is missing, so text is tried too.
            for form in (marked, marked.without_pictures()) if layout.pictures else (marked,):
                try:
                    return await way(key, channel, form)
                except UNDELIVERED as error:
                    trouble = trouble_of(error)
                    if trouble is Trouble.PASSING:
                        raise NotYet from error
                    level = logging.ERROR if trouble is Trouble.OUR_MISTAKE else logging.INFO
                    log.log(level, "bulletin %s: %s", key, error)
        return None

    async def _post_once(self, key: str, channel: int, layout: Layout, ping: Sequence[int]) -> int:
        posting = await self._posted(key, layout.mark)
        return (posting and posting.message) or await self._post(key, channel, layout, ping)

    async def _keep_current(self, key: str, channel: int, layout: Layout) -> int:
        posting = await self._posted(key, layout.mark)
        if not (posting and posting.message and posting.channel == channel):
            return await self._post(key, channel, layout)
        if posting.shown != fingerprint(layout):
            await self._courier.give_way_briefly()
            address = Address(channel, posting.message, 0)
            try:
                await self._courier.edit(self._courier.editor(address), layout)
            except discord.HTTPException as error:
                if trouble_of(error) is not Trouble.MESSAGE_LOST:
                    raise
                if code_of(error) == EDIT_QUOTA:
                    await self._courier.delete(address)
                return await self._post(key, channel, layout)
            await self._postings.put(key, posting._replace(shown=fingerprint(layout), at=self._wall()))
        return posting.message

    async def _post(self, key: str, channel: int, layout: Layout, ping: Sequence[int] = ()) -> int:
        await self._courier.give_way_briefly()
        attempt = await self._postings.of(key)
        repeated = attempt is not None and attempt.message is None and attempt.channel == channel
        if attempt is None or not repeated:
            await self._postings.put(key, attempt := Posting(channel, None, b"", self._wall()))
        message = await self._courier.post(channel, layout, fingerprint([key, attempt.at]).hex(), ping=ping)
        shown = b"" if repeated else fingerprint(layout)  # Discord may have kept the earlier attempt.
        await self._postings.put(key, attempt._replace(message=message, shown=shown))
        return message

    async def _posted(self, key: str, mark: int) -> Posting | None:
        posting = await self._postings.of(key)
        if posting is None or posting.message:
            return posting
        if found := await self._courier.request(self._find(posting, mark)):
            await self._postings.put(key, posting := posting._replace(message=found))
        return posting

    async def _find(self, attempt: Posting, mark: int) -> int | None:
        """Without Read Message History there is only the nonce."""
        since = datetime.fromtimestamp(attempt.at - CLOCKS_DIFFER_BY, UTC)
        channel = self._client.get_partial_messageable(attempt.channel)
        try:
            async for message in channel.history(after=since, limit=SEARCHED):
                marks = [getattr(part, "id", None) for part in message.components]
                if message.author == self._client.user and mark in marks:
                    return message.id
        except discord.HTTPException as error:
            if trouble_of(error) is Trouble.PASSING:
                raise
        return None
