"""The channel, if a server has chosen one, where what its moderators do is written down."""

import logging
from collections.abc import Callable

from cogs.delivery.courier import Courier
from cogs.delivery.readers import Readers
from cogs.kit.reply import UNDELIVERED
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from engine.language.speaking import speaking

log = logging.getLogger(__name__)


class Logbook:
    def __init__(self, courier: Courier, servers: Preferences[GuildPreferences], readers: Readers) -> None:
        self._courier, self._servers, self._readers = courier, servers, readers

    async def write(self, guild: int, entry: Callable[[], str]) -> str:
        """It pings nobody. Returns a warning for the moderator if it could not be posted, or else ""."""
        channel = (await self._servers.of(guild)).log_channel
        try:
            if channel:
                with speaking(await self._readers.in_server(guild)):
                    await self._courier.tell(channel, entry())
        except UNDELIVERED as error:
            log.warning("server %d: could not write to its log channel: %s", guild, error)
            return "⚠️ " + tr(
                "I couldn't log that in {channel}. I need **View Channel** and **Send Messages** there.",
                channel=f"<#{channel}>",
            )
        return ""
