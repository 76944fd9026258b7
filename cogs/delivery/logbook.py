"""The channel, if a server has chosen one, where what its moderators do is written down."""

import logging

from cogs.delivery.courier import Courier
from cogs.kit.reply import UNDELIVERED
from db.preferences import GuildPreferences, Preferences

log = logging.getLogger(__name__)


class Logbook:
    def __init__(self, courier: Courier, servers: Preferences[GuildPreferences]) -> None:
        self._courier, self._servers = courier, servers

    async def write(self, guild: int, entry: str) -> str:
        """It pings nobody. Returns a warning for the moderator if it could not be posted, or else ""."""
        channel = (await self._servers.of(guild)).log_channel
        try:
            if channel:
                await self._courier.tell(channel, entry)
        except UNDELIVERED as error:
            log.warning("server %d: could not write to its log channel: %s", guild, error)
            return (
                f"⚠️ I couldn't log that in <#{channel}>. I need **View Channel** and **Send Messages** there."
            )
        return ""
