"""Keeps the games' icons on Discord, as application emoji. Until it has, buttons wear Unicode.

An emoji's name holds a hash of its game and one of its picture, so Discord's own list says what can be worn
at once, and what has to be uploaded.
"""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from hashlib import blake2b

import discord

from cogs.kit.cog import Cog
from cogs.kit.icons import INVALID_FORM
from cogs.kit.layout import Art, icon_key
from cogs.kit.painter import Painter
from cogs.kit.reply import UNDELIVERED
from engine.contract import AnyGame
from engine.hosting.clock import CLOSED_TABLE_LIFE, MINUTE
from engine.hosting.pictures import Icon
from engine.hosting.store import StoreUnavailable
from engine.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_AFTER = 10 * MINUTE
KEPT_FOR = timedelta(seconds=CLOSED_TABLE_LIFE)
"""Messages that were sent with an old icon show it for as long as its emoji exists."""
_OURS = re.compile(r"fd_\w+_[0-9a-f]{12}")


def _stem(game: AnyGame, icon: str) -> str:
    """All of an emoji's name but the eight digits that stand for its picture."""
    return f"fd_{icon}_{blake2b(game.key.encode(), digest_size=2).hexdigest()}"


class ApplicationEmoji(Cog):
    painter: Painter
    fetch_application_emojis: Callable[[], Awaitable[Sequence[discord.Emoji]]]
    create_application_emoji: Callable[..., Awaitable[discord.Emoji]]

    async def cog_load(self) -> None:
        self._tasks = Tasks()
        self._retry: asyncio.TimerHandle | None = None
        self.painter.icons.on_lost.append(self._try_later)
        self._start()

    async def cog_unload(self) -> None:
        if self._retry:
            self._retry.cancel()
        await self._tasks.finish(patience=0)

    def _start(self) -> None:
        self._retry = None
        if self._tasks:
            self._try_later()
        else:
            self._tasks.start(self._take_turn())

    def _try_later(self) -> None:
        self._retry = self._retry or asyncio.get_running_loop().call_later(RETRY_AFTER, self._start)

    async def _take_turn(self) -> None:
        """Processes that start together would each upload them all."""
        try:
            async with self.host.peers.lock("emoji"):
                await self._bring_up_to_date()
        except StoreUnavailable:
            self._try_later()

    async def _bring_up_to_date(self) -> None:
        try:
            listed = {emoji.name: emoji for emoji in await self.fetch_application_emojis()}
            for game in self.catalogue.values():
                self._wear_the_newest(game, listed)
            done = [await self._dress(game, listed) for game in self.catalogue.values()]
            if all(done):
                await self._clear_away([emoji for emoji in listed.values() if _OURS.fullmatch(emoji.name)])
                return
        except UNDELIVERED as error:
            log.warning("could not bring the application emoji up to date: %s", error)
        self._try_later()

    def _wear_the_newest(self, game: AnyGame, listed: dict[str, discord.Emoji]) -> None:
        """Drawing every icon to see if it has changed takes longer than the first screens after a restart."""
        newest = {emoji.name[:-8]: str(emoji) for emoji in sorted(listed.values(), key=lambda each: each.id)}
        stems = {icon_key(game.key, icon): _stem(game, icon) for icon in game.icons}
        if all(stem in newest for stem in stems.values()):
            self.painter.icons.emoji |= {key: newest[stem] for key, stem in stems.items()}

    async def _dress(self, game: AnyGame, listed: dict[str, discord.Emoji]) -> bool:
        """A game's icons appear all at once, so that its buttons match. False if it is worth another try."""
        emoji = {}
        for icon in game.icons:
            drawing = await self.painter.draw(Art(Icon(game.key, icon), ""), urgent=False)
            if drawing is None:
                return False
            name = _stem(game, icon) + blake2b(drawing.data, digest_size=4).hexdigest()
            if name not in listed:
                try:
                    listed[name] = await self.create_application_emoji(name=name, image=drawing.data)
                except discord.HTTPException as error:
                    if error.code != INVALID_FORM:
                        raise
                    log.warning("Discord will not take the icon %s of %s: %s", icon, game.key, error)
                    return True
            emoji[icon_key(game.key, icon)] = str(listed[name])
        self.painter.icons.emoji |= emoji
        return True

    async def _clear_away(self, ours: Sequence[discord.Emoji]) -> None:
        """Nothing records when an icon fell out of use, but it was no later than the newest upload."""
        worn = set(self.painter.icons.emoji.values())
        settled = all(discord.utils.utcnow() - emoji.created_at > KEPT_FOR for emoji in ours)
        for emoji in ours:
            if settled and not self._retry and str(emoji) not in worn:
                await emoji.delete()
