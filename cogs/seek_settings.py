"""The queue's page of `/settings`, for a server."""

from cogs.kit.cog import Cog, control, require_manager
from cogs.kit.reply import Reply
from cogs.screens.queue import queue_settings
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from db.seeks import Seeks
from engine.refusals import Refusal


class SeekSettings(Cog):
    seeks: Seeks
    guild_preferences: Preferences[GuildPreferences]

    @control("seek-settings")
    async def settings(self, reply: Reply) -> None:
        chosen, guild = await self.guild_preferences.of(require_manager(reply)), reply.interaction.guild
        role = guild.get_role(chosen.seek_role) if guild and chosen.seek_role else None
        silent = role and not (role.mentionable or reply.interaction.app_permissions.mention_everyone)
        fix = tr("I can't ping that role. In its settings, turn on **Allow anyone to @mention this role**.")
        page = queue_settings(chosen.seek_everywhere, role.id if role else None, fix if silent else "")
        await reply.update(page)

    @control("seek-reach")
    async def set_reach(self, reply: Reply) -> None:
        guild, allowed = require_manager(reply), reply.values == ["on"]
        await self.guild_preferences.update(guild, seek_everywhere=allowed)
        if not allowed:
            await self.seeks.confine(guild)
        await self.settings(reply)

    @control("seek-role")
    async def set_role(self, reply: Reply) -> None:
        guild, role = require_manager(reply), int(reply.values[0]) if reply.values else None
        if role == guild:
            raise Refusal(tr("I never ping everyone. Choose a role that people can take if they want games."))
        await self.guild_preferences.update(guild, seek_role=role)
        await self.settings(reply)
