"""What anyone can do with a tournament: join, check in, find their table, look, and withdraw."""

from cogs.delivery.delivery import Delivery
from cogs.delivery.gate import Gate
from cogs.kit.cog import Cog, control
from cogs.kit.reply import Reply
from cogs.kit.throttle import Throttle
from cogs.screens.tournaments import personal
from cogs.tournaments.access import tapped
from cogs.words import tr
from db.preferences import Preferences, UserPreferences
from engine.organising.tournaments import entries
from engine.organising.tournaments.director import Director
from engine.screen import ReadingMode


class Entering(Cog):
    delivery: Delivery
    director: Director
    gate: Gate
    throttle: Throttle
    user_preferences: Preferences[UserPreferences]

    @control("cup-join")
    async def join(self, reply: Reply, tournament_id: str) -> None:
        self.throttle.check(reply.user)
        tournament = await tapped(self.director, reply, tournament_id)
        person = await self.gate.seat(reply, tournament.venue, opening=False)
        tournament = await self.director.change(tournament.id, lambda it, _: entries.join(it, person))
        await reply.say(personal.situation(tournament, reply.user))

    @control("cup-check-in")
    async def check_in(self, reply: Reply, tournament_id: str) -> None:
        await self.join(reply, tournament_id)

    @control("cup-table")
    async def my_table(self, reply: Reply, tournament_id: str) -> None:
        tournament = await tapped(self.director, reply, tournament_id)
        if table_id := tournament.table_of(reply.user):
            await self.gate.admit_user(reply.user, table_id)
            if reply.user in (table := await self.host.table(table_id)).people:
                await self.delivery.send_panel(reply, table)
                return
        await reply.say(personal.situation(tournament, reply.user))

    @control("cup-withdraw")
    async def ask_to_withdraw(self, reply: Reply, tournament_id: str) -> None:
        """Before the start it costs nothing, and **Join** undoes it."""
        tournament = await tapped(self.director, reply, tournament_id)
        if tournament.rounds:
            entries.require_entrant(tournament, reply.user)
            await reply.send(personal.withdrawal_question(tournament, reply.user))
        else:
            await self._withdraw(reply, tournament.id)
            await reply.say(tr("You've withdrawn. **Join** enters you again."))

    @control("cup-withdrawn")
    async def withdraw(self, reply: Reply, tournament_id: str) -> None:
        await self._withdraw(reply, (await tapped(self.director, reply, tournament_id)).id)
        await reply.update(personal.withdrawn())

    @control("cup")
    async def standings(self, reply: Reply, tournament_id: str, page: str = "") -> None:
        tournament = await tapped(self.director, reply, tournament_id)
        screen = personal.standings(
            tournament, reply.user, await self._mode(reply), int(page) if page else None
        )
        await (reply.update if page else reply.send)(screen)

    @control("cup-pick")
    async def pick(self, reply: Reply) -> None:
        tournament = await tapped(self.director, reply, reply.values[0])
        await reply.update(personal.standings(tournament, reply.user, await self._mode(reply)))

    @control("cup-rules")
    async def rules(self, reply: Reply, tournament_id: str) -> None:
        tournament = await tapped(self.director, reply, tournament_id)
        await reply.send(personal.rules(tournament, await self._mode(reply)))

    async def _withdraw(self, reply: Reply, tournament_id: int) -> None:
        await self.director.change(tournament_id, lambda it, _: entries.withdraw(it, reply.user))

    async def _mode(self, reply: Reply) -> ReadingMode:
        return (await self.user_preferences.of(reply.user)).reading_mode
