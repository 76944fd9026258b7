"""Opening a table: `/play`, `/learn`, the lobby's controls and Rematch."""

from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex

import discord
from discord import app_commands

from cogs.delivery.delivery import Delivery
from cogs.kit.cog import GAME_CHOICES, Cog, command, control, game_named, reply_to
from cogs.kit.names import person
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.kit.throttle import Throttle
from cogs.screens.lobby import CLOCKS, REMOVE, invitation
from db.preferences import GuildPreferences, Preferences
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Phase, Table, Venue
from engine.opponents.levels import Level
from engine.refusals import Refusal
from engine.wording import listed

FIRST_GAME = next(iter(GAMES))


def venue_of(reply: Reply) -> Venue:
    return reply.venue


class Lobbies(Cog):
    delivery: Delivery
    throttle: Throttle
    guild_preferences: Preferences[GuildPreferences]

    @command("Open a table. Computers fill any empty seats.")
    @app_commands.describe(game="What to play", clock="How long each decision may take")
    @app_commands.choices(
        game=GAME_CHOICES,
        clock=[app_commands.Choice(name=text, value=str(key)) for key, text in CLOCKS.items()],
    )
    async def play(
        self, interaction: discord.Interaction, game: str = FIRST_GAME, clock: str | None = None
    ) -> None:
        await self._open(reply_to(interaction), game_named(game), Clock(clock) if clock else None)

    @control("play")
    async def play_by_tap(self, reply: Reply, game: str = "") -> None:
        self.throttle.check(reply.user)
        await self._open(reply, game_named(game or reply.values[0]), None)

    @command("Learn a game in a few minutes, with a coach. Only you see it.")
    @app_commands.describe(game="What to learn")
    @app_commands.choices(game=GAME_CHOICES)
    async def learn(self, interaction: discord.Interaction, game: str) -> None:
        await self.learn_by_tap(reply_to(interaction), game)

    @control("learn")
    async def learn_by_tap(self, reply: Reply, game: str) -> None:
        self.throttle.check(reply.user)
        table = await self.host.open_lesson(game_named(game), venue_of(reply), person(reply.interaction.user))
        await self.delivery.send_panel(reply, table)

    @control("join")
    async def join(self, reply: Reply, table: str) -> None:
        await self.delivery.answer(reply, await self.host.join(int(table), person(reply.interaction.user)))

    @control("start")
    async def start(self, reply: Reply, table: str) -> None:
        await self.delivery.answer(reply, await self.host.begin(int(table), reply.user))

    @control("leave")
    async def leave(self, reply: Reply, table: str) -> None:
        await self.delivery.answer(reply, await self.host.leave(int(table), reply.user, lobby_only=True))

    @control("add")
    async def add_computer(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lobby.add_computer)

    @control("computer")
    async def set_computer(self, reply: Reply, table: str, _menu: str) -> None:
        name, choice = reply.values[0].split(":")
        level = None if choice == REMOVE else Level(choice)
        await self._arrange(reply, table, lambda it: lobby.set_computer(it, name, level))

    @control("game")
    async def set_game(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_game(it, game_named(reply.values[0])))

    @control("option")
    async def set_option(self, reply: Reply, table: str, key: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_option(it, key, reply.values[0]))

    @control("clock")
    async def set_clock(self, reply: Reply, table: str) -> None:
        await self._arrange(reply, table, lambda it: lobby.set_clock(it, Clock(reply.values[0])))

    @control("rematch")
    async def rematch(self, reply: Reply, old: str) -> None:
        venue = (await self.host.table(int(old))).venue
        if venue.guild and not reply.interaction.client.get_guild(venue.guild):
            raise Refusal("I'm no longer in that server. `/play` starts a game here.")
        await self._require_allowed(reply, venue)
        table, new = await self.host.rematch(int(old), person(reply.interaction.user))
        await (self.delivery.send_table if new else self.delivery.send_panel)(reply, table)
        if new and table.phase is Phase.LOBBY and table.game.hidden_hands:
            for user in set(table.invited) - set(table.people):
                await self._invite(table, user)

    async def _invite(self, table: Table, user: int) -> None:
        """Someone who played in their DM would not see the lobby."""
        courier = self.delivery.courier
        if await self.delivery.stage(table).takes_reminders(user):
            with suppress(*UNDELIVERED):
                await courier.post(await courier.dm_channel(user), invitation(table), token_hex(12))

    async def _arrange(self, reply: Reply, table: str, change: Callable[[Table], None]) -> None:
        await self.delivery.answer(reply, await self.host.arrange(int(table), reply.user, change))

    async def _open(self, reply: Reply, game: AnyGame, clock: Clock | None) -> None:
        venue = venue_of(reply)
        await self._require_allowed(reply, venue)
        table = lobby.new_table(game, venue, person(reply.interaction.user), clock)
        if venue.guild:
            table.usual_clock = (await self.guild_preferences.of(venue.guild)).clock
        await self.delivery.send_table(reply, await self.host.open(table))

    async def _require_allowed(self, reply: Reply, venue: Venue) -> None:
        """A thread or forum post is allowed if its parent is."""
        client = reply.interaction.client
        allowed = (await self.guild_preferences.of(venue.guild)).channels if venue.guild else ()
        if guild := client.get_guild(venue.guild or 0):
            allowed = tuple(filter(guild.get_channel, allowed))  # Some may have been deleted.
        channel = reply.interaction.channel if venue == venue_of(reply) else client.get_channel(venue.channel)
        if allowed and not {venue.channel, getattr(channel, "parent_id", None)} & set(allowed):
            raise Refusal(f"Tables can only open in {listed((f'<#{c}>' for c in allowed), 'or')}.")
