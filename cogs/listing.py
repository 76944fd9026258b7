"""`/tables`: what is being played here, and where there is a seat."""

import discord

from cogs.finder import Finder
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.aloud import aloud
from cogs.screens.listing import listing_screen
from cogs.screens.tables import Errand, picker
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from engine.language.catalogs import later
from engine.refusals import Refusal
from engine.screen import ReadingMode

ONLY_IN_SERVERS = later("In a server, `/tables` lists its lobbies and games.")


class Listing(Cog):
    finder: Finder
    throttle: Throttle
    user_preferences: Preferences[UserPreferences]

    @command("The lobbies and games here, to join or watch.")
    async def tables(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(await (self._own(reply) if reply.in_dm else self._page(reply, 0)))

    @control("tables")
    async def turn_page(self, reply: Reply, page: str) -> None:
        self.throttle.check(reply.user)
        await reply.update(await self._page(reply, int(page)))

    async def _own(self, reply: Reply) -> Layout:
        if not (tables := await self.host.tables(user=reply.user)):
            advice = tr("You aren't at any table, and `/play` opens one here.")
            raise Refusal(f"{tr(ONLY_IN_SERVERS)} {advice}")
        errand = Errand("hand", later("### Your tables"))
        return picker(errand, tables, reply.user, self.host.uptime.to_wall, tr(ONLY_IN_SERVERS))

    async def _page(self, reply: Reply, page: int) -> Layout:
        tables = await self.finder.around(reply)
        if not tables:
            raise Refusal(tr("No table is open here. `/play` opens one."))
        layout = listing_screen(tables, reply.user, page, in_server=reply.venue.guild is not None)
        listens = (await self.user_preferences.of(reply.user)).reading_mode is ReadingMode.SENTENCES
        return aloud(layout, [name for table in tables for name in table.names]) if listens else layout
