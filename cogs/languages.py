"""The **Language** page of `/settings`."""

from cogs.delivery.delivery import Delivery
from cogs.delivery.readers import Readers
from cogs.kit.cog import Cog, control, require_manager
from cogs.kit.layout import Block, Select, control_id
from cogs.kit.reply import Reply
from cogs.screens.settings import settings_page
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences, UserPreferences
from engine.language.catalogs import offered

FOLLOW = "discord"


class Languages(Cog):
    delivery: Delivery
    readers: Readers
    user_preferences: Preferences[UserPreferences]
    guild_preferences: Preferences[GuildPreferences]

    @control("language")
    async def show_page(self, reply: Reply) -> None:
        choices = {FOLLOW: tr("as in Discord"), **offered()}
        mine = (await self.user_preferences.of(reply.user)).language
        menus: list[Block] = [Select.of(control_id("speak"), tr("For me"), choices, mine or FOLLOW)]
        if guild := reply.managed_guild:
            ours = (await self.guild_preferences.of(guild)).language
            menus.append(Select.of(control_id("speak-here"), tr("Public tables"), choices, ours or FOLLOW))
        caveat = tr("The translations were made by a language model, and no native speaker has checked them.")
        await reply.update(settings_page(tr("Language"), *menus, f"-# {caveat}"))

    @control("speak")
    async def choose(self, reply: Reply) -> None:
        await self.user_preferences.update(reply.user, language=_chosen(reply))
        await self.readers.greet(reply.interaction, reply)
        await self.show_page(reply)
        for table in await self.host.tables(user=reply.user):
            self.delivery.changed(table)

    @control("speak-here")
    async def choose_for_server(self, reply: Reply) -> None:
        guild = require_manager(reply)
        await self.guild_preferences.update(guild, language=_chosen(reply))
        await self.show_page(reply)
        for table in await self.host.tables(guild=guild):
            self.delivery.changed(table)


def _chosen(reply: Reply) -> str:
    return reply.values[0] if reply.values[0] in offered() else ""
