"""`/moderate`, and bans. The server is always the one that the tap came from, never one named in an id."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.delivery.logbook import Logbook
from cogs.kit.cog import Cog, command, control, reply_to, require_manager
from cogs.kit.layout import Layout
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens import deeds
from cogs.screens.moderation import closing_question, member_screen, server_screen
from cogs.words import tr
from db.moderation import Files
from db.preferences import GuildPreferences, Preferences
from db.recount import Recounts
from db.sanctions import Sanction, Sanctions
from engine.hosting.attendance import BY_A_MODERATOR
from engine.hosting.host import Gone
from engine.hosting.table import Table
from engine.language.catalogs import later
from engine.organising.agenda import Agenda
from engine.organising.tournaments.director import Director
from engine.refusals import Refusal, Stale

UNCHANGED = later("That was already so, and nothing has changed.")


class Moderation(Cog):
    agenda: Agenda
    director: Director
    files: Files
    guild_preferences: Preferences[GuildPreferences]
    logbook: Logbook
    recounts: Recounts
    sanctions: Sanctions
    throttle: Throttle

    @command("See someone's games here, void one, or unlist, reset or bar them.")
    @app_commands.describe(member="Whose games. Paste the id of someone who has left.")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def moderate(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        reply = reply_to(interaction)
        await reply.send(await (self._member(reply, member.id) if member else self._server(reply)))

    @control("moderate")
    async def back(self, reply: Reply) -> None:
        await reply.update(await self._server(reply))

    @control("member")
    async def choose(self, reply: Reply) -> None:
        await self.turn_page(reply, reply.values[0], "0")

    @control("file")
    async def turn_page(self, reply: Reply, user: str, page: str) -> None:
        await reply.update(await self._member(reply, int(user), int(page)))

    @control("log-channel")
    async def set_log(self, reply: Reply) -> None:
        """The first entry shows at once whether the channel will take them."""
        guild, channel = self._acting_in(reply), next(map(int, reply.values), None)
        moderator = f"<@{reply.user}>"
        last = later("{moderator} moved this log.") if channel else later("{moderator} closed this log.")
        await self.logbook.write(guild, lambda: tr(last, moderator=moderator))
        await self.guild_preferences.update(guild, log_channel=channel)
        warning = await self.logbook.write(
            guild, lambda: tr("{moderator} chose this channel for the moderation log.", moderator=moderator)
        )
        await reply.update(await self._server(reply, warning))

    @control("void")
    async def void(self, reply: Reply, user: str, page: str) -> None:
        guild, (game, deed) = self._acting_in(reply), reply.values[0].split(":")
        entry = await self.files.entry(guild, int(user), int(game))
        if entry is None:
            raise Stale(tr("That isn't one of their games in this server. `/moderate` lists those that are."))
        changed = await self.files.set_void(guild, entry.id, void=deed == "void")
        done = partial(deeds.to_a_game, "void" if deed == "void" else "restore", entry)
        await self._report(reply, int(user), int(page), done if changed else None)

    @control("sanction")
    async def sanction(self, reply: Reply, member: str, deed: str, page: str) -> None:
        """Each button names what it does, so a double tap cannot undo itself."""
        guild, user = self._acting_in(reply), int(member)
        match deed:
            case "unlist":
                changed = await self.sanctions.impose(guild, user, Sanction.UNLISTED)
            case "list":
                changed = await self.sanctions.lift(guild, user, Sanction.UNLISTED, Sanction.BANNED)
            case "bar":
                changed = await self.sanctions.impose(guild, user, Sanction.BARRED)
                await self.director.note_bar(guild, user)
            case "unbar":
                changed = await self.sanctions.lift(guild, user, Sanction.BARRED)
            case "reset":
                changed = await self.files.reset(guild, user)
            case "undo-reset":
                changed = await self.files.undo_reset(guild, user)
            case _:
                raise Stale(tr("That button no longer does anything. `/moderate` shows what does."))
        await self._report(reply, user, int(page), partial(deeds.to_a_member, deed) if changed else None)

    @control("close")
    async def ask_to_close(self, reply: Reply, user: str) -> None:
        if not (tables := await self._tables(require_manager(reply), int(user))):
            raise Refusal(tr("They are no longer at any table in this server."))
        await reply.update(closing_question(int(user), tables))

    @control("close-confirmed")
    async def close(self, reply: Reply, user: str) -> None:
        closed = 0
        for table in await self._tables(self._acting_in(reply), int(user)):
            with suppress(Stale, Gone):
                await self.host.end(table.id, BY_A_MODERATOR)
                closed += 1
        await self._report(reply, int(user), 0, partial(deeds.to_tables, closed) if closed else None)

    @Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        """Nothing is stored about someone who never played there."""
        played = await self.sanctions.has_played(guild.id, user.id)
        if played and await self.sanctions.impose(guild.id, user.id, Sanction.BANNED):
            await self.logbook.write(
                guild.id, lambda: tr("{member} was banned, which unlists them.", member=f"<@{user.id}>")
            )

    @Cog.listener()
    async def on_member_unban(self, guild: discord.Guild, user: discord.abc.Snowflake) -> None:
        if await self.sanctions.lift(guild.id, user.id, Sanction.BANNED):
            await self.logbook.write(
                guild.id,
                lambda: tr(
                    "{member} was unbanned, so the ban no longer unlists them.", member=f"<@{user.id}>"
                ),
            )

    def _acting_in(self, reply: Reply) -> int:
        self.throttle.check(reply.user)
        return require_manager(reply)

    async def _report(self, reply: Reply, user: int, page: int, done: deeds.Deed | None) -> None:
        guild, news = require_manager(reply), tr(UNCHANGED)
        if done:
            await self.recounts.keep(guild)  # A small server's recount is over before the answer.
            self.agenda.ring()
            report = partial(done, f"<@{reply.user}>", f"<@{user}>")
            warning = await self.logbook.write(guild, lambda: report().logged)
            news = f"✅ {report().own}\n{warning}".strip()
        await reply.update(await self._member(reply, user, page, news))

    async def _tables(self, guild: int, user: int) -> list[Table]:
        """A lesson or a daily is its player's own, wherever it was opened."""
        return [table for table in await self.host.tables(user=user, guild=guild) if not table.private]

    async def _member(self, reply: Reply, user: int, page: int = 0, news: str = "") -> Layout:
        guild = require_manager(reply)
        file, tables = await self.files.of(guild, user, page), await self._tables(guild, user)
        return member_screen(file, len(tables), recounting=await self.recounts.under_way(guild), news=news)

    async def _server(self, reply: Reply, news: str = "") -> Layout:
        guild, server = require_manager(reply), reply.interaction.guild
        granted = server.me.guild_permissions if server else discord.Permissions.none()
        log = (await self.guild_preferences.of(guild)).log_channel
        return server_screen(
            await self.sanctions.everyone(guild),
            log if log and server and server.get_channel_or_thread(log) else None,
            hears_bans=granted.view_audit_log or granted.ban_members,
            news=news,
        )
