"""`/settings`: a person's own, and with Manage Server, the server's."""

from collections.abc import Iterator

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.reach import Directory
from cogs.kit import permissions
from cogs.kit.cog import Cog, command, control, reply_to, require_manager
from cogs.kit.layout import Block, ChannelSelect, Layout, Select, control_id, worded
from cogs.kit.reply import Reply
from cogs.screens.lobby import CLOCKS
from cogs.screens.settings import OWN_PAGES, SERVER_PAGES, page_buttons
from cogs.words import tr
from db.preferences import GuildPreferences, UserPreferences
from db.preferences import Preferences as Stored
from engine.hosting.clock import Clock
from engine.language.catalogs import later
from engine.refusals import Stale
from engine.screen import ReadingMode

MAX_FIXES = 8
SENTENCES = "sentences"
THREADS = {"off": later("in the channel"), "on": later("a thread for each")}
SWITCHES = {
    "hands_by_dm": (later("My hand"), {"on": later("by DM"), "off": later("in the channel, privately")}),
    "text_only": (
        later("Screens"),
        {"off": later("Pictures"), "on": later("Text"), SENTENCES: later("Sentences, for a screen reader")},
    ),
    "reminders": (later("Reminders"), {"on": later("on"), "off": later("off")}),
}


class Preferences(Cog):
    delivery: Delivery
    directory: Directory
    user_preferences: Stored[UserPreferences]
    guild_preferences: Stored[GuildPreferences]

    @command("Where your hand goes, how screens read, reminders, and the server's settings.")
    async def settings(self, interaction: discord.Interaction) -> None:
        reply = reply_to(interaction)
        await reply.send(await self._screen(reply))

    @control("settings")
    async def back(self, reply: Reply) -> None:
        await reply.update(await self._screen(reply))

    @control("prefer")
    async def prefer(self, reply: Reply, switch: str) -> None:
        if switch not in SWITCHES:
            raise Stale(tr("That setting no longer exists."))
        changes = {switch: reply.values != ["off"]}
        if switch == "text_only":
            changes["sentences"] = reply.values == [SENTENCES]
        await self.user_preferences.update(reply.user, **changes)
        self.directory.reopen_dm(reply.user)
        await reply.update(await self._screen(reply))
        for table in await self.host.tables(user=reply.user):
            self.delivery.changed(table)

    @control("channels")
    async def allow_channels(self, reply: Reply) -> None:
        await self._set_for_server(reply, channels=tuple(map(int, reply.values)))

    @control("usual-clock")
    async def set_usual_clock(self, reply: Reply) -> None:
        await self._set_for_server(reply, clock=Clock(reply.values[0]))

    @control("threads")
    async def set_threads(self, reply: Reply) -> None:
        await self._set_for_server(reply, threads=reply.values == ["on"])

    async def _set_for_server(self, reply: Reply, **changes: object) -> None:
        await self.guild_preferences.update(require_manager(reply), **changes)
        await reply.update(await self._screen(reply))

    async def _screen(self, reply: Reply) -> Layout:
        mine = await self.user_preferences.of(reply.user)
        blocks: list[Block] = ["### " + tr("Your settings")]
        for switch, (label, choices) in SWITCHES.items():
            chosen = "on" if getattr(mine, switch) else "off"
            if switch == "text_only" and mine.reading_mode is ReadingMode.SENTENCES:
                chosen = SENTENCES
            blocks.append(Select.of(control_id("prefer", switch), tr(label), worded(choices), chosen))
        blocks += page_buttons(OWN_PAGES)
        if guild := reply.managed_guild:
            blocks += _server_settings(reply.interaction, await self.guild_preferences.of(guild))
        return Layout(tuple(blocks))


def _server_settings(interaction: discord.Interaction, chosen: GuildPreferences) -> Iterator[Block]:
    guild = interaction.guild
    allowed = [channel for channel in map(guild.get_channel, chosen.channels) if channel] if guild else []
    for_threads = permissions.thread_fixes(interaction, allowed) if chosen.threads else []
    fixes = [f"⚠️ {fix}" for fix in permissions.fixes(interaction, allowed) + for_threads]
    yield "### " + tr("This server")
    yield ChannelSelect(control_id("channels"), tr("Allowed channels: any"), tuple(c.id for c in allowed))
    yield Select.of(control_id("usual-clock"), tr("Usual clock"), worded(CLOCKS), chosen.clock)
    yield Select.of(control_id("threads"), tr("Tables"), worded(THREADS), "on" if chosen.threads else "off")
    yield from page_buttons(SERVER_PAGES)
    yield from fixes[:MAX_FIXES] or ["✅ " + tr("I have every permission that I need here.")]
