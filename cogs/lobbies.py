"""Opening a table: `/play`, `/learn`, the lobby's controls and Rematch."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.finder import Finder
from cogs.kit.choosing import Offer, turns_page
from cogs.kit.cog import Cog, command, control, game_items, game_named, refusing, reply_to
from cogs.kit.names import person
from cogs.kit.permissions import allows_threads
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.kit.throttle import Throttle
from cogs.screens.listing import already_waiting
from cogs.screens.lobby import CLOCKS, REMOVE
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.host import Host
from engine.hosting.table import Kind, Phase, Table, Venue
from engine.language.catalogs import later_as
from engine.opponents.levels import Level
from engine.organising.invitations import Invitations
from engine.refusals import Refusal, Stale

FIRST_GAME = next(iter(GAMES))


def venue_of(reply: Reply) -> Venue:
    return reply.venue


async def already_at(host: Host, reply: Reply, game: str) -> Table | None:
    """Their newest table of a game: in this channel, or from their DM, anywhere."""
    tables = await host.tables(user=reply.user, channel=None if reply.in_dm else reply.venue.channel)
    return next((table for table in reversed(tables) if table.game_key == game), None)


class Lobbies(Cog):
    delivery: Delivery
    finder: Finder
    gate: Gate
    invitations: Invitations
    throttle: Throttle
    tree: app_commands.CommandTree[Any]
    guild_preferences: Preferences[GuildPreferences]

    @command("Open a table. Computers fill any empty seats.", games=Offer())
    @app_commands.describe(
        game="What to play", clock="How long each decision may take", rival="Challenge someone"
    )
    @app_commands.rename(rival="with")
    @app_commands.choices(
        clock=[app_commands.Choice(name=text, value=str(key)) for key, text in CLOCKS.items()],
    )
    async def play(
        self,
        interaction: discord.Interaction,
        game: str = FIRST_GAME,
        clock: str | None = None,
        rival: discord.User | None = None,
    ) -> None:
        await self._open(reply_to(interaction), game_named(game), Clock(clock) if clock else None, rival)

    async def cog_load(self) -> None:
        self.tree.add_command(
            app_commands.ContextMenu(name=later_as("command", "Challenge"), callback=self.challenge)
        )

    @refusing
    async def challenge(self, interaction: discord.Interaction, rival: discord.User) -> None:
        await self._open(reply_to(interaction), self.catalogue.first, None, rival)

    @control("play")
    async def play_by_tap(self, reply: Reply, game: str = "") -> None:
        """A button may be older than the game that they are now in, and does not open a second."""
        if await turns_page(reply, game_items()):
            return
        self.throttle.check(reply.user)
        table = await already_at(self.host, reply, game) if game else None
        if table and table.kind is Kind.GAME:
            await self.gate.admit_user(reply.user, table.id)
            await self.delivery.send_panel(reply, table)
        else:
            await self._open(reply, game_named(game or reply.values[0]), None)

    @command("Learn a game in a few minutes, with a coach. Only you see it.", games=Offer())
    @app_commands.describe(game="What to learn")
    async def learn(self, interaction: discord.Interaction, game: str) -> None:
        await self.learn_by_tap(reply_to(interaction), game)

    @control("learn")
    async def learn_by_tap(self, reply: Reply, game: str) -> None:
        self.throttle.check(reply.user)
        learner, origin = person(reply.interaction.user), reply.interaction.id
        table = await self.host.open_lesson(game_named(game), venue_of(reply), learner, origin)
        await self.delivery.send_table(reply, table, new=True)

    @control("join", at_table=True)
    async def join(self, reply: Reply, table: str) -> None:
        found = await self.host.table(int(table))
        if found.private and reply.user not in found.invited + found.people:
            raise Refusal(tr("That table is played by DM. Ask its host for the code, and use `/join`."))
        player = await self.gate.seat(reply, found.venue, opening=False)
        await self.delivery.answer(reply, await self.invitations.join(int(table), player))

    @control("switch", at_table=True)
    async def switch(self, reply: Reply, theirs: str, mine: str) -> None:
        await self.join(reply, theirs)
        with suppress(Refusal):
            await self.gate.recognise(reply, int(mine))
            await self.host.leave(int(mine), reply.user, lobby_only=True)

    @control("accept", at_table=True)
    async def accept(self, reply: Reply, table: str) -> None:
        found = await self.host.table(int(table))
        lobby.require_lobby(found)
        if reply.user not in found.expected + found.people:
            raise Stale(tr("You have no invitation to this table."))
        await self.join(reply, table)

    @control("start", at_table=True)
    async def start(self, reply: Reply, table: str) -> None:
        await self.delivery.answer(reply, await self.host.begin(int(table), reply.user))

    @control("leave", at_table=True)
    async def leave(self, reply: Reply, table: str) -> None:
        await self.delivery.answer(reply, await self.host.leave(int(table), reply.user, lobby_only=True))

    @control("add", at_table=True)
    async def add_computer(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lobby.add_computer)

    @control("size", at_table=True)
    async def set_size(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_size(it, int(reply.values[0])))

    @control("computer", at_table=True)
    async def set_computer(self, reply: Reply, table: str, _menu: str) -> None:
        name, choice = reply.values[0].split(":")
        level = None if choice == REMOVE else Level(choice)
        await self._arrange(reply, table, lambda it: lobby.set_computer(it, name, level))

    @control("game", at_table=True)
    async def set_game(self, reply: Reply, table: str) -> None:
        if await turns_page(reply, game_items()):
            return
        await self._arrange(reply, table, lambda it: lobby.set_game(it, game_named(reply.values[0])))

    @control("option", at_table=True)
    async def set_option(self, reply: Reply, table: str, key: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_option(it, key, reply.values[0]))

    @control("clock", at_table=True)
    async def set_clock(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_clock(it, Clock(reply.values[0])))

    @control("stakes", at_table=True)
    async def set_stakes(self, reply: Reply, table: str, stakes: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_rated(it, stakes == "rated"))

    @control("rematch", at_table=True)
    async def rematch(self, reply: Reply, old: str) -> None:
        finished = await self.host.table(int(old))
        player = await self.gate.seat(reply, finished.venue, opening=True)
        barred = [user for user in finished.people if not await self.gate.would_admit(user, finished.id)]
        table, new = await self.invitations.rematch(finished, player, reply.interaction.id, barred)
        if new:
            await self.delivery.send_table(reply, table, new=True)
        else:
            await self.delivery.send_panel(reply, table)

    async def _arrange(self, reply: Reply, table: str, change: Callable[[Table], None]) -> None:
        await self.delivery.answer(reply, await self.host.arrange(int(table), reply.user, change))

    async def _open(
        self, reply: Reply, game: AnyGame, clock: Clock | None, rival: discord.User | None = None
    ) -> None:
        venue = venue_of(reply)
        table = lobby.new_table(game, venue, await self.gate.seat(reply, venue, opening=True), clock)
        table.origin = reply.interaction.id
        if venue.guild:
            chosen = await self.guild_preferences.of(venue.guild)
            table.usual_clock = chosen.clock
            table.wants_thread = chosen.threads and allows_threads(reply.interaction.channel)
        elif venue.guest:
            table.usual_clock = Clock.OFF
        if rival:
            _require_can_be_challenged(rival, reply)
        opening = self.invitations.challenge(table, rival.id) if rival else self.host.open(table)
        await self.delivery.send_table(reply, await opening, new=True)
        if table.phase is Phase.LOBBY and not (rival or table.private):
            with suppress(Refusal, *UNDELIVERED):  # Theirs is open either way, so Start is no further off.
                if other := await self.finder.waiting_like(reply, table):
                    await reply.send(already_waiting(other, table))


def _require_can_be_challenged(rival: discord.User | discord.Member, reply: Reply) -> None:
    venue = reply.venue
    if rival.bot:
        raise Refusal(tr("A bot can't play. `/play` alone gives you computers to play against."))
    if venue.private:
        raise Refusal(
            tr("Challenge them in a chat that you share, or give them the code of a lobby opened here.")
        )
    if not reply.can_post:
        raise Refusal(
            tr("They wouldn't see it: without **Use External Apps** here, only you see my answers.")
        )
    in_server = reply.interaction.guild_id is not None
    if in_server and not (isinstance(rival, discord.Member) and _sees(rival, venue.channel)):
        raise Refusal(tr("They can't see this channel. Challenge them in one that you share."))


def _sees(member: discord.Member, channel: int) -> bool:
    place = member.guild.get_channel_or_thread(channel)
    granted = member.resolved_permissions or (place.permissions_for(member) if place else None)
    return granted is None or granted.view_channel
