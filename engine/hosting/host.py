"""The one authority over every table: all that people, and those who organise for them, can ask of it."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress

from engine.contract import AnyGame, Move
from engine.hosting import attendance, codes, lobby, seating
from engine.hosting.custodian import FAILURES_BEFORE_ENDING, GONE, Custodian, Gone
from engine.hosting.dealer import Dealer
from engine.hosting.modes import Lesson, mode_of
from engine.hosting.store import Change
from engine.hosting.table import Person, Phase, Table, Venue
from engine.opponents.levels import Level
from engine.refusals import Refusal, Stale
from engine.words import tr

__all__ = [
    "FAILURES_BEFORE_ENDING",
    "GONE",
    "MAX_LOBBIES_HERE",
    "MAX_TABLES_A_PERSON",
    "MAX_TABLES_A_SERVER",
    "Gone",
    "Host",
    "log",
]

log = logging.getLogger(__name__)

MAX_TABLES_A_PERSON = 20
MAX_TABLES_A_SERVER = 500
MAX_LOBBIES_HERE = 3
"""That one person is the host of, in one channel."""

Save = Callable[[Sequence[Change]], Awaitable[None]]


class Host(Custodian):
    # Looking

    async def table(self, table_id: int) -> Table:
        return (await self._dealer(table_id)).table

    async def tables(
        self, *, user: int | None = None, guild: int | None = None, channel: int | None = None
    ) -> list[Table]:
        """The open tables that match."""
        found = []
        for table_id in await self._store.open_tables(user=user, guild=guild, channel=channel):
            with suppress(Gone):
                found.append(await self.table(table_id))
        return found

    async def asking(self, table_id: int, user: int, ask: int) -> Table:
        """The table, provided that `ask` is what this person is being asked."""
        dealer = await self._dealer(table_id)
        with dealer.table.naming():
            dealer.seat_asked(user, ask)
        return dealer.table

    async def hint(self, table_id: int, user: int) -> tuple[Table, str]:
        table, hint, _ = await self.advise(table_id, user, None, "")
        return table, hint

    async def advise(self, table_id: int, user: int, ask: int | None, draft: str) -> tuple[Table, str, str]:
        """A hint for someone who had a draft open at `ask`, and the draft to show with it."""
        dealer = await self._dealer(table_id)
        table, seat = dealer.table, dealer.seat_asked(user, None)
        if not table.allows_hints:
            raise Refusal(
                tr(
                    "Hints are only for games with no other person in them, and never for the daily"
                    " or a tournament."
                )
            )
        if not table.awaits(user):
            raise Refusal(tr("It isn't your turn, so there is nothing to suggest yet."))
        move, asked = await self._think(dealer, seat, Level.HARD), table.players[seat].ask
        table = await self.table(table_id)
        if table.players[seat].ask != asked:
            raise Stale(tr("The game moved on while I was thinking, so that hint no longer applies."))
        return table, *dealer.play.hint(seat, move, draft if ask == asked else "")

    # Opening tables

    async def open(self, table: Table, *, start: bool = False, seed: bytes | None = None) -> Table:
        """Store a new table from `lobby`. A solitaire needs no lobby, and starts at once."""
        await self._close_replaced(table)
        async with self.peers.lock("opening", table.host):
            await self.require_room(table.host)
            await self.require_room_in(table.venue.guild)
            dealer = self._lay(table)
            if start or table.game.solitaire:
                dealer.start(seed)
            else:
                await self._require_few_lobbies(table)
                table.secret = codes.new_secret() if table.private and not table.strangers else ""
            await self._commit(dealer, regrouped=True)
        log.info("table %d: opened for %s", table.id, table.game_key)
        return table

    async def open_with(self, tables: Sequence[Table], save: Save) -> None:
        """Store new tables in one transaction with whatever else `save` writes, or if it raises, none.

        Each starts at once, unless it has a roll call. The limits on tables are the caller's to ask about.
        """
        dealers = [self._lay(table) for table in tables]
        for dealer in dealers:
            if dealer.table.roll_call is None:
                dealer.start()
        await self._saving(save([await self._change(dealer, regrouped=True) for dealer in dealers]))
        for dealer in dealers:
            log.info("table %d: opened for %s", dealer.table.id, dealer.table.game_key)
            self._announce(dealer)

    async def require_room(self, user: int) -> None:
        if len(await self._store.open_tables(user=user)) >= MAX_TABLES_A_PERSON:
            raise Refusal(
                tr("You're at {n} tables, the most you can be. `/leave` one first.", n=MAX_TABLES_A_PERSON)
            )

    async def require_room_in(self, guild: int | None) -> None:
        if guild and len(await self._store.open_tables(guild=guild)) >= MAX_TABLES_A_SERVER:
            raise Refusal(
                tr("This server has {n} tables open, the most it can. Try later.", n=MAX_TABLES_A_SERVER)
            )

    async def open_lesson(self, game: AnyGame, venue: Venue, learner: Person, origin: int = 0) -> Table:
        table = Lesson.table(game, venue, learner)
        table.origin = origin
        return await self.open(table, start=True, seed=game.lesson.seed)

    async def rematch(
        self, table_id: int, person: Person, origin: int = 0, unasked: Iterable[int] = ()
    ) -> tuple[Table, bool]:
        """The rematch, and whether it is new: the first to ask opens it, and the others join it."""
        async with self.peers.lock("table", table_id):
            old = await self.table(table_id)
            known_as = old.player(person.id).name
            person = Person(person.id, known_as) if old.strangers else person
            if old.open or not mode_of(old).offers_rematch:
                raise Refusal(tr("A rematch has to wait until the match is over."))
            for table in await self._beside(old):
                if table.rematch_of == old.id:
                    return (table if person.id in table.people else await self.join(table.id, person)), False
            table = lobby.rematch_of(old, person)
            table.origin, table.unasked = origin, list(unasked)
            return await self.open(table, start=len(old.people) == 1), True

    async def _beside(self, table: Table) -> list[Table]:
        """The open tables in the same place. For one that is played by DM, that is with its people."""
        if table.venue.private:
            return [each for user in table.people for each in await self.tables(user=user)]
        return await self.tables(guild=table.venue.guild, channel=table.venue.channel)

    def _lay(self, table: Table) -> Dealer:
        dealer = self._deal_at(table)
        table.touched = dealer.now
        for user in table.people:
            table.player(user).acted_at = dealer.now
        return dealer

    async def _close_replaced(self, new: Table) -> None:
        """Only a private table can take another's place."""
        for old in await self.tables(user=new.host) if new.private else ():
            if old.kind is new.kind and (why := mode_of(new).replaces(new, old)):
                with suppress(Stale):
                    await self.end(old.id, why)

    async def _require_few_lobbies(self, new: Table) -> None:
        here = await self.tables(user=new.host, channel=new.venue.channel)
        if sum(table.phase is Phase.LOBBY and table.host == new.host for table in here) >= MAX_LOBBIES_HERE:
            raise Refusal(
                tr(
                    "You have {n} lobbies waiting here already. Start one, or `/leave` it.",
                    n=MAX_LOBBIES_HERE,
                )
            )

    # In the lobby

    async def join(self, table_id: int, person: Person) -> Table:
        async with self._changing(table_id) as dealer:
            seating.join(dealer, person)
            await self.require_room(person.id)
        return dealer.table

    async def arrange(self, table_id: int, user: int, change: Callable[[Table], None]) -> Table:
        """Let the host make one of the changes in `lobby`."""
        async with self._changing(table_id) as dealer:
            table = dealer.table
            redeal = table.allows_redeal and user == table.host
            if not redeal:
                lobby.require_host(table, user)
            change(table)
            seating.touch(dealer, user)
            if redeal:
                dealer.deal_game(self._seeds())
            elif table.game.solitaire:
                dealer.start()
        return table

    async def begin(self, table_id: int, user: int) -> Table:
        async with self._changing(table_id) as dealer:
            seating.begin(dealer, user)
        return dealer.table

    # In play

    async def move(self, table_id: int, user: int, ask: int, move: Move) -> Table:
        async with self._changing(table_id) as dealer:
            seat = dealer.seat_asked(user, ask)
            attendance.attend(dealer, user)
            dealer.move(seat, move, in_person=True)
        return dealer.table

    async def come_back(self, table_id: int, user: int) -> Table:
        async with self._changing(table_id) as dealer:
            attendance.come_back(dealer, user)
        return dealer.table

    async def leave(self, table_id: int, user: int, *, lobby_only: bool = False) -> Table:
        async with self._changing(table_id) as dealer:
            if lobby_only:
                lobby.require_lobby(dealer.table)
            attendance.leave(dealer, user)
        return dealer.table

    async def undo_leaving(self, table_id: int, user: int) -> Table:
        async with self._changing(table_id) as dealer:
            attendance.undo_leaving(dealer, user)
            await self.require_room(user)
        return dealer.table

    async def forget(self, table_id: int, user: int) -> None:
        async with self._changing(table_id) as dealer:
            attendance.forget(dealer, user)

    async def vote_to_end(self, table_id: int, user: int) -> Table:
        async with self._changing(table_id) as dealer:
            attendance.vote_to_end(dealer, user)
        return dealer.table
