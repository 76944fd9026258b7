"""Which language a person reads, and which a server does."""

from contextlib import suppress
from typing import Any

import discord

from cogs.kit.reply import Reply
from db.preferences import GuildPreferences, P, Preferences, UserPreferences
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Table
from engine.language.catalogs import nearest
from engine.language.speaking import ENGLISH, speak


class Readers:
    """Discord tells a language only with an interaction, so it is remembered for DMs and timers."""

    def __init__(self, people: Preferences[UserPreferences], servers: Preferences[GuildPreferences]) -> None:
        self._people, self._servers = people, servers

    async def greet(self, interaction: discord.Interaction[Any], reply: Reply | None = None) -> None:
        """Speak this person's language for the rest of the task."""
        speak(own := await _language(self._people, interaction.user.id, interaction.locale))
        if reply:
            guild = reply.venue.guild
            shared = guild and await _language(self._servers, guild, interaction.guild_locale)
            reply.public_language = shared or own

    async def of(self, user: int) -> str:
        return await _language(self._people, user)

    async def in_server(self, guild: int) -> str:
        return await _language(self._servers, guild)

    async def at(self, table: Table, user: int) -> str:
        """With no user, the public table's, which outside a server is its host's."""
        guild = table.venue.guild
        return await (self.in_server(guild) if guild and not user else self.of(user or table.host))


async def _language(stored: Preferences[P], owner: int, told: discord.Locale | None = None) -> str:
    language = nearest(told.value) if told else ENGLISH
    with suppress(StoreUnavailable):
        known = await stored.of(owner)
        language = known.language or (language if told else known.locale)
        if told and nearest(told.value) != known.locale:
            await stored.update(owner, locale=nearest(told.value))
    return language
