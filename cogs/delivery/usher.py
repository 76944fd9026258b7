"""What the queue has to ask Discord before it seats people in a server."""

from cogs.delivery.gate import Gate
from cogs.delivery.guilds import Guilds
from cogs.delivery.readers import Readers
from cogs.kit.permissions import allows_threads
from db.preferences import GuildPreferences, Preferences
from engine.hosting.table import Person, Table, Venue


class Usher:
    def __init__(
        self, guilds: Guilds, gate: Gate, servers: Preferences[GuildPreferences], readers: Readers
    ) -> None:
        self._guilds, self._gate, self._servers, self._readers = guilds, gate, servers, readers

    async def language(self, user: int) -> str:
        return await self._readers.of(user)

    async def vet(self, user: int, venue: Venue) -> Person:
        return await self._gate.vet(user, venue)

    async def furnish(self, table: Table) -> None:
        if table.venue.guild and (await self._servers.of(table.venue.guild)).threads:
            guild = self._guilds.at_hand(table.venue.guild)
            table.wants_thread = allows_threads(guild and guild.get_channel(table.venue.channel))
