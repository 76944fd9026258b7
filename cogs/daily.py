"""`/daily`: one deal a day, the same for everyone, and one try each."""

from functools import partial

import discord

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, command, control, reply_to
from cogs.kit.names import person
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.daily import shared_screen, standing_screen
from cogs.words import tr
from db.daily import Standing, Tries
from db.preferences import Preferences, UserPreferences
from engine import daily as calendar
from engine.catalogue import GAMES
from engine.hosting import lobby, modes
from engine.hosting.table import Table
from engine.organising import puzzle
from engine.refusals import Refusal

GAME = next(game for game in GAMES.values() if game.daily is not None)


class Daily(Cog):
    delivery: Delivery
    gate: Gate
    throttle: Throttle
    tries: Tries
    user_preferences: Preferences[UserPreferences]

    @command("Today's puzzle: the same deal for everyone, and one try each.")
    async def daily(self, interaction: discord.Interaction) -> None:
        await self._play(reply_to(interaction))

    @control("daily")
    async def play_by_tap(self, reply: Reply) -> None:
        self.throttle.check(reply.user)
        await self._play(reply)

    @control("dayboard")
    async def board(self, reply: Reply, day: str) -> None:
        standing = await self._standing(reply, day)
        reminded = (await self.user_preferences.of(reply.user)).streak_reminder
        await reply.send(
            standing_screen(
                GAME, standing, in_server=bool(reply.venue.guild), today=self.today, reminded=reminded
            )
        )

    @control("share")
    async def share(self, reply: Reply, day: str) -> None:
        self.throttle.check(reply.user)
        standing = await self._standing(reply, day)
        if not standing.mine.counts:
            raise Refusal(tr("Only a try that was finished on its day can be shared."))
        private = not await self.gate.may_show_off(reply)
        with reply.wording(private=private):
            layout = shared_screen(GAME, standing, _name(reply), in_server=bool(reply.venue.guild))
        await reply.send(layout, private=private)

    async def _play(self, reply: Reply) -> None:
        if GAME.key not in self.catalogue:
            raise Refusal(tr("There is no daily puzzle while I'm not hosting {game}.", game=GAME.title))
        await self.gate.require_unbarred(reply.venue.guild, reply.user)
        # The database would refuse a second try. The lock is so that a double tap reopens the first.
        async with self.host.peers.lock("daily", reply.user):
            day = self.today
            table = await self._open_try(reply.user, day) or await self._deal(reply, day)
        if guild := reply.venue.guild:
            await self.tries.enlist(guild, day, reply.user, _name(reply))
        await (self.delivery.send_panel(reply, table) if table else self.board(reply, day))

    async def _open_try(self, user: int, day: str) -> Table | None:
        return next((table for table in await self.host.tables(user=user) if table.day == day), None)

    async def _deal(self, reply: Reply, day: str) -> Table | None:
        """None if they have had their try."""
        if await self.tries.spent(reply.user, day):
            return None
        table = modes.Daily.table(GAME, reply.venue, person(reply.interaction.user), day)
        table.origin = reply.interaction.id
        seed = await self.tries.seed(day, partial(puzzle.deal_for, GAME))
        return await self.host.open(table, start=True, seed=seed)

    async def _standing(self, reply: Reply, day: str) -> Standing:
        guild = reply.venue.guild
        standing = await self.tries.standing(guild, day, reply.user)
        if standing:
            return standing
        if await self.tries.spent(reply.user, day):
            raise Refusal(
                tr(
                    "You had your try at this puzzle before you deleted your data."
                    " The next one comes {when}.",
                    when=f"<t:{calendar.end_of(self.today)}:R>",
                )
            )
        raise Refusal(tr("I have no try of yours for that day. `/daily` deals today's puzzle."))


def _name(reply: Reply) -> str:
    return lobby.shown_name(reply.interaction.user.display_name)
