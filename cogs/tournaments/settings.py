"""The Events page of `/settings`: the server's time zone, and its champion's role."""

import discord

from cogs.delivery.steward import may_schedule, role_objection
from cogs.kit.cog import Cog, control, require_manager
from cogs.kit.layout import Button, Question, RoleSelect, control_id
from cogs.kit.reply import Reply
from cogs.screens.settings import settings_page
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from engine import zones
from engine.refusals import Refusal, Stale


class EventSettings(Cog):
    guild_preferences: Preferences[GuildPreferences]

    @control("events")
    async def page(self, reply: Reply) -> None:
        chosen, guild = await self.guild_preferences.of(require_manager(reply)), reply.interaction.guild
        role = guild.get_role(chosen.champion_role or 0) if guild else None
        fixes = [role_objection(role) if role else ""]
        if guild and not may_schedule(guild):
            fixes.append(tr("With **Create Events**, I'd list tournaments among this server's events."))
        await reply.update(
            settings_page(
                tr("Events"),
                tr(
                    "**Time zone:** {zone}. New tournaments' times are read in it.",
                    zone=chosen.zone.replace("_", " "),
                ),
                (Button(tr("Change time zone"), control_id("events-ask-zone")),),
                tr(
                    "**Champion's role.** It passes to the winner of each tournament of three people or more"
                    " that a manager plans."
                ),
                RoleSelect(control_id("events-role"), tr("Champion's role: none"), role.id if role else None),
                *(f"⚠️ {fix}" for fix in fixes if fix),
            )
        )

    @control("events-ask-zone")
    async def ask_zone(self, reply: Reply) -> None:
        require_manager(reply)
        asked = tr("Time zone"), tr("A big city, or an offset"), tr("Berlin")
        await reply.ask(Question(control_id("events-zone"), *asked, zones.MAX_TYPED))

    @control("events-zone")
    async def set_zone(self, reply: Reply) -> None:
        await self.guild_preferences.update(require_manager(reply), zone=zones.read_zone(reply.typed))
        await self.page(reply)

    @control("events-role")
    async def set_role(self, reply: Reply) -> None:
        guild, role = require_manager(reply), next(map(int, reply.values), None)
        if role:
            _require_fit(reply.interaction, role)
        await self.guild_preferences.update(guild, champion_role=role)
        await self.page(reply)


def _require_fit(interaction: discord.Interaction, role_id: int) -> None:
    """Nobody can have the bot hand out a role that they could not hand out themselves."""
    guild, member = interaction.guild, interaction.user
    role = guild.get_role(role_id) if guild else None
    if guild is None or role is None or not isinstance(member, discord.Member):
        raise Stale(tr("That role no longer exists."))
    if objection := role_objection(role):
        raise Refusal(objection)
    if member.id != guild.owner_id and not (interaction.permissions.manage_roles and role < member.top_role):
        raise Refusal(tr("Choosing it takes the Manage Roles permission, and a role of your own above it."))
