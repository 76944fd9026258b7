"""What the queue has to ask Discord before it seats people in a server."""

import discord

from cogs.delivery.gate import Gate
from cogs.delivery.readers import Readers
from cogs.kit.permissions import allows_threads
from db.preferences import GuildPreferences, Preferences
from engine.hosting.table import Person, Table, Venue


class Usher:
    def __init__(
        self, client: discord.Client, gate: Gate, servers: Preferences[GuildPreferences], readers: Readers
    ) -> None:
        self._client, self._gate, self._servers, self._readers = client, gate, servers, readers

    async def language(self, user: int) -> str:
        return await self._readers.of(user)

    async def vet(self, user: int, venue: Venue) -> Person:
        return await self._gate.vet(user, venue)

    async def furnish(self, table: Table) -> None:
        if table.venue.guild and (await self._servers.of(table.venue.guild)).threads:
            table.wants_thread = allows_threads(self._client.get_channel(table.venue.channel))
