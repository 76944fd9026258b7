"""The one authority over every table."""

import asyncio
import logging
import math
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import product
from weakref import WeakValueDictionary

from engine.chance import QuickChance, new_seed
from engine.contract import AnyGame, Move
from engine.hosting import attendance, codes, lobby, patience, seating
from engine.hosting.alarm import SLACK, Alarm
from engine.hosting.clock import Outage, Uptime
from engine.hosting.dealer import Dealer
from engine.hosting.hours import Hours
from engine.hosting.modes import Lesson, mode_of
from engine.hosting.store import Change, Store, StoreUnavailable
from engine.hosting.table import Person, Phase, Table, Venue
from engine.language.catalogs import later
from engine.opponents.levels import Level
from engine.opponents.pool import Opponents
from engine.refusals import Refusal, Stale
from engine.words import tr

log = logging.getLogger(__name__)

MAX_TABLES_A_PERSON = 20
MAX_TABLES_A_SERVER = 500
MAX_LOBBIES_HERE = 3
"""That one person is the host of, in one channel."""
FAILURES_BEFORE_ENDING = 3
GRACE = 5
"""Seconds by which a screen can be late at its players' expense."""
ADVANCE = 30
"""The least that is repaid at once to a table that is still held."""
GONE = later("That table is gone: it has been cleared away. `/play` opens a new one.")

Save = Callable[[Sequence[Change]], Awaitable[None]]


class Gone(Refusal):
    """The table has been cleared away or set aside."""


class Host:
    def __init__(
        self,
        store: Store,
        opponents: Opponents,
        wall: Callable[[], float],
        pace: float,
        seeds: Callable[[], bytes] = new_seed,
        steady: Callable[[], float] | None = None,
    ) -> None:
        self.uptime = Uptime(wall, steady)
        self.on_change: list[Callable[[Table], None]] = []
        """Told once a change has been stored. They must not block, and cannot undo it."""
        self.on_overdue: list[Callable[[Table, int], None]] = []
        """Told, once a decision, of a person who is keeping a table waiting."""
        self.on_replaced: list[Callable[[Table, int], None]] = []
        """Told of a person for whom a computer has begun to stand in."""
        self.before_timeout: list[Callable[[], Awaitable[None]]] = []
        """Awaited before anyone runs out of time, to find an outage that nothing else has met."""
        self.hours_of: Callable[[int], Awaitable[Hours]] | None = None
        """Asked at each change to a game whose people need not be watching."""
        self.opponents = opponents
        self._store, self._pace, self._seeds = store, pace, seeds
        self._alarm = Alarm(store, self.uptime, self._wake)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._failures: Counter[int] = Counter()
        self._held: dict[int, float] = {}
        """The tables that cannot be shown, and the time up to which their players have been repaid."""
        self._started = False

    # Running

    async def start(self) -> None:
        """Take up time where the last process left it. It stands still until `resume`."""
        self.uptime.stop(Outage.GATEWAY, await self._store.last_alive())
        self._started = True
        # This release may be able to read what another could not.
        for table_id in await self._store.bring_back():
            with suppress(Gone):
                await self._commit(await self._dealer(table_id), regrouped=True)

    def pause(self, why: Outage = Outage.GATEWAY, since: float | None = None) -> None:
        self.uptime.stop(why, since)

    def resume(self, over: Outage = Outage.GATEWAY) -> None:
        self.uptime.run(over)
        self._alarm.ring()

    def hold(self, table_id: int, since: float) -> None:
        """Its players cannot be shown it, so they are owed the time from `since` until `release`."""
        self._held.setdefault(table_id, since)

    async def release(self, table_id: int) -> None:
        owed = self.uptime.now() - self._held.pop(table_id, math.inf)
        if owed > GRACE:
            await self.act(table_id, lambda dealer: dealer.give_time(owed))

    async def close(self) -> None:
        await self._alarm.close()
        self.opponents.close()
        if self._started:  # Until then, uptime is only the wall clock.
            with suppress(StoreUnavailable):
                await self._store.mark_alive(self.uptime.now())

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
        async with self._lock(-table.host):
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
        async with self._lock(table_id):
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

    async def act(self, table_id: int, change: Callable[[Dealer], None]) -> Table:
        """Make any other change, such as one in `seating`."""
        async with self._changing(table_id) as dealer:
            change(dealer)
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

    async def end(self, table_id: int, why: str) -> Table:
        async with self._changing(table_id) as dealer:
            attendance.require_open(dealer.table)
            dealer.end(why)
        return dealer.table

    # The road that every change takes

    @asynccontextmanager
    async def _changing(self, table_id: int) -> AsyncIterator[Dealer]:
        async with self._lock(table_id):
            dealer = await self._dealer(table_id)
            table = dealer.table
            before = table.open, table.people
            await self._heed_hours(dealer)
            with table.naming():
                yield dealer
            await self._commit(dealer, regrouped=before != (table.open, table.people))

    async def _commit(self, dealer: Dealer, *, regrouped: bool) -> None:
        table = dealer.table
        await self._saving(self._store.save(await self._change(dealer, regrouped=regrouped)))
        if regrouped and not table.open:
            log.info("table %d: %s. %s", table.id, table.phase, table.ending)
        self._announce(dealer)

    async def _change(self, dealer: Dealer, *, regrouped: bool) -> Change:
        table = dealer.table
        await self._heed_hours(dealer)
        dealer.schedule()
        table.revision += 1
        return Change(
            table=table,
            now=dealer.now,
            steps=dealer.steps,
            result=dealer.result,
            regrouped=regrouped,
            wall=dealer.wall,
            walkouts=dealer.walkouts,
        )

    async def _saving(self, saved: Awaitable[None]) -> None:
        try:
            await saved
        except StoreUnavailable:
            self._alarm.wait_for_store()
            raise
        if Outage.STORE in self.uptime.outages:
            self._alarm.ring()  # That one change fitted does not show that the next will.

    def _announce(self, dealer: Dealer) -> None:
        table = dealer.table
        self._alarm.expect(table.id, table.due)
        for changed in self.on_change:
            changed(table)
        for overdue, user in product(self.on_overdue, filter(table.awaits, dealer.overdue)):
            overdue(table, user)
        for replaced, user in product(self.on_replaced, dealer.replaced):
            replaced(table, user)

    async def _heed_hours(self, dealer: Dealer) -> None:
        table = dealer.table
        for user in table.people if patience.applies(table) else ():
            hours = await self.hours_of(user) if self.hours_of else Hours()
            patience.heed(table, table.player(user), hours, dealer.now, dealer.wall)

    async def _dealer(self, table_id: int) -> Dealer:
        try:
            table = await self._store.load(table_id)
            if table is None:
                raise Gone(tr(GONE))
            dealer = self._deal_at(table)
            dealer.mode.take_up(table)
            _ = table.deal and dealer.play
        except StoreUnavailable:
            self._alarm.wait_for_store()
            raise
        except (ValueError, KeyError) as error:
            log.exception("table %d: cannot be loaded, and is set aside", table_id)
            await self._store.set_aside(table_id)
            raise Gone(tr("Sorry, I can't read that table any more, so it has been set aside.")) from error
        return dealer

    def _deal_at(self, table: Table) -> Dealer:
        # While time stands still, a computer that waited for its pause would wait for ever.
        pace = 0 if self.uptime.outages else self._pace
        return Dealer(table, self.uptime.now(), self.uptime.wall(), pace, self._seeds)

    def _lock(self, key: int) -> asyncio.Lock:
        """A table's lock, or by a negative key, a person's."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def _require_few_lobbies(self, new: Table) -> None:
        here = await self.tables(user=new.host, channel=new.venue.channel)
        if sum(table.phase is Phase.LOBBY and table.host == new.host for table in here) >= MAX_LOBBIES_HERE:
            raise Refusal(
                tr(
                    "You have {n} lobbies waiting here already. Start one, or `/leave` it.",
                    n=MAX_LOBBIES_HERE,
                )
            )

    # What happens without anyone acting

    async def _wake(self, table_id: int) -> None:
        try:
            await self._take_turn(table_id)
        except Gone:
            pass
        except StoreUnavailable:
            raise
        except Exception:
            self._failures[table_id] += 1
            if self._failures[table_id] < FAILURES_BEFORE_ENDING:
                raise
            await self.end(
                table_id, later("Sorry, something went wrong on my side and the game couldn't go on.")
            )
        self._failures.pop(table_id, None)

    async def _take_turn(self, table_id: int) -> None:
        dealer = await self._dealer(table_id)
        table, now = dealer.table, dealer.now + SLACK
        computers = [
            seat
            for seat, player in enumerate(table.players)
            if not player.present and not table.deserted and player.due is not None and player.due <= now
        ]
        if table.due > now:
            self._alarm.expect(table_id, table.due)
        elif not table.open and table.reopens_until is None:
            await self._store.delete(table_id)
        elif computers:
            await self._move_computer(dealer, computers[-1])
        else:
            if any(player.present and player.due and player.due <= now for player in table.players):
                for check in self.before_timeout:
                    await check()
            async with self._changing(table_id) as dealer:
                dealer.now += SLACK
                self._repay(dealer)
                attendance.keep_time(dealer, QuickChance(secrets.randbits(64)))
                if dealer.table.phase is Phase.LOBBY:
                    seating.keep_time(dealer)

    def _repay(self, dealer: Dealer) -> None:
        if (since := self._held.get(dealer.table.id)) is not None:
            owed = max(dealer.now - since, ADVANCE)
            self._held[dealer.table.id] += owed
            dealer.give_time(owed)

    async def _move_computer(self, thinking: Dealer, seat: int) -> None:
        """It thinks without the lock, so its move can go stale just as a person's can."""
        asked = thinking.table.players[seat]
        move = await self._think(thinking, seat, asked.level)
        async with self._changing(thinking.table.id) as dealer:
            player = dealer.table.players[seat]
            if dealer.table.phase is Phase.PLAYING and player.ask == asked.ask and not player.present:
                dealer.move(seat, move, in_person=False)

    async def _think(self, dealer: Dealer, seat: int, level: Level) -> Move:
        scripted = dealer.mode.script(dealer.play, seat)
        return scripted or await self.opponents.choose(dealer.table.game, dealer.play.view(seat), level)
