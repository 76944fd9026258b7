"""`/seek`: joining the queue, and the buttons on one's place in it."""

from contextlib import suppress

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.delivery.knock import knock
from cogs.delivery.tickets import Tickets
from cogs.delivery.usher import Usher
from cogs.finder import Finder
from cogs.kit.choosing import ONLY_SOLITAIRE, Offer
from cogs.kit.cog import Cog, command, control, game_named, reply_to
from cogs.kit.names import person
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.kit.throttle import Throttle
from cogs.screens.lobby import CLOCKS
from cogs.screens.queue import GREETING, left_screen, lobby_instead
from cogs.words import tr
from db.preferences import GuildPreferences, Preferences
from engine.contract import AnyGame
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.table import Venue
from engine.language.catalogs import later
from engine.organising.invitations import Invitations
from engine.organising.queue import NOT_SEEKING, Queue
from engine.organising.seek import ANY_GAME, Seek
from engine.refusals import Refusal, Stale

ANY = "any"
SOCIAL_OR_ANY = Offer(lambda game: not game.solitaire, before=((ANY, later("Any game")),))
EVERYWHERE = "everywhere"
PLACES = {"here": later("in this server"), EVERYWHERE: later("in every server that allows it, by DM")}


class Seeking(Cog):
    delivery: Delivery
    finder: Finder
    gate: Gate
    invitations: Invitations
    queue: Queue
    tickets: Tickets
    throttle: Throttle
    usher: Usher
    guild_preferences: Preferences[GuildPreferences]

    @command("Find someone to play, or see your place in the queue.", games=SOCIAL_OR_ANY)
    @app_commands.describe(
        game="What to play. If left out, any game",
        clock="How long each decision may take",
        where="Where to look. From a DM, it is every server",
    )
    @app_commands.choices(
        clock=[
            app_commands.Choice(name=text, value=str(key)) for key, text in CLOCKS.items() if key != Clock.OFF
        ],
        where=[app_commands.Choice(name=text, value=key) for key, text in PLACES.items()],
    )
    async def seek(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        clock: str | None = None,
        where: str | None = None,
    ) -> None:
        reply = reply_to(interaction)
        async with self.queue.turn(reply.user):
            ticket = None if game or clock or where else await self.queue.ticket(reply.user)
            ticket = ticket or await self.queue.join(await self._wanted(reply, game, clock, where))
            await self.tickets.answer(reply, ticket)
        if (
            ticket.seek.game in self.catalogue
            and ticket.among == 1
            and ticket.seek.waiting
            and reply.venue.guild
        ):
            await self._point_to_lobby(reply, game_named(ticket.seek.game))

    @control("seek-show")
    async def refresh(self, reply: Reply) -> None:
        self.throttle.check(reply.user)
        async with self.queue.turn(reply.user):
            if (ticket := await self.queue.ticket(reply.user)) is None:
                raise Stale(tr(NOT_SEEKING))
            await self.tickets.answer(reply, ticket)

    @control("seek-where")
    async def look_elsewhere(self, reply: Reply, where: str) -> None:
        self.throttle.check(reply.user)
        async with self.queue.turn(reply.user):
            seek = await self.queue.waiting(reply.user)
            everywhere = where == EVERYWHERE or seek.venue.guild is None
            if everywhere and not seek.everywhere:
                await self._go_everywhere(reply, seek.venue.guild)
            await self.tickets.answer(reply, await self.queue.join(replace(seek, everywhere=everywhere)))

    @control("seek-leave")
    async def leave(self, reply: Reply) -> None:
        async with self.queue.turn(reply.user):
            seek = await self.queue.leave(reply.user)
            await self.tickets.close(seek, (await reply.update(left_screen())).message)

    @control("seek-join", at_table=True)
    async def join_lobby(self, reply: Reply, table_id: str) -> None:
        player = await self.gate.seat(reply, (await self.host.table(int(table_id))).venue, opening=False)
        await self.delivery.answer(reply, await self.invitations.join(int(table_id), player))
        async with self.queue.turn(reply.user):
            with suppress(Refusal):
                await self.tickets.close(await self.queue.leave(reply.user))

    @control("seek-computers")
    async def play_computers(self, reply: Reply) -> None:
        async with self.queue.turn(reply.user):
            seek = await self.queue.waiting(reply.user)
            player = await self.gate.seat(reply, reply.venue, opening=True)
            game = game_named(seek.game or next(iter(self.catalogue.social), ""))
            table = lobby.new_table(game, reply.venue, player)
            table.origin = seek.origin
            await self.usher.furnish(table)
            await self.delivery.send_table(reply, await self.queue.play_instead(seek, table), new=True)

    async def _point_to_lobby(self, reply: Reply, game: AnyGame) -> None:
        with suppress(Refusal, *UNDELIVERED):
            wanted = lobby.new_table(game, reply.venue, person(reply.interaction.user))
            if table := await self.finder.waiting_like(reply, wanted):
                await reply.send(lobby_instead(table))

    async def _wanted(self, reply: Reply, game: str | None, clock: str | None, where: str | None) -> Seek:
        """From anywhere but one of the bot's servers, there is only everywhere to look."""
        venue, game = reply.venue, SOCIAL_OR_ANY.meant(game or ANY)
        key = ANY_GAME if game == ANY else game_named(game).key
        if not self.catalogue.social:
            raise Refusal(tr(ONLY_SOLITAIRE))
        if key and key not in self.catalogue.social:
            raise Refusal(tr("That game is for one player. `/play` deals it at once."))
        if clock == Clock.OFF:
            raise Refusal(tr("A game with strangers needs a clock, or one of them could leave it stuck."))
        usual = (await self.guild_preferences.of(venue.guild)).clock if venue.guild else Clock.LIVE
        await self.gate.seat(reply, venue, opening=True)
        everywhere = where == EVERYWHERE or venue.guild is None
        if everywhere:
            dm = await self._go_everywhere(reply, venue.guild)
            venue = venue if venue.guild else Venue(None, dm)
        return Seek(
            user=reply.user,
            game=key,
            clock=Clock(clock) if clock else Clock.LIVE if usual is Clock.OFF else usual,
            venue=venue,
            everywhere=everywhere,
            origin=reply.interaction.id,
        )

    async def _go_everywhere(self, reply: Reply, guild: int | None) -> int:
        """Returns their DM channel."""
        if guild and not (await self.guild_preferences.of(guild)).seek_everywhere:
            raise Refusal(
                tr("This server keeps its seeks to itself. `/seek` in our DM looks in every server.")
            )
        return await knock(self.delivery.courier, reply, tr(GREETING))
