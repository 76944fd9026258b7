"""Keeps the tables: the one road that every change takes, and what happens when nobody acts."""

import logging
import math
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import product

from engine.catalogue.collection import Catalogue
from engine.catalogue.hosted import hosted, hosting
from engine.chance import QuickChance, new_seed
from engine.contract import Move
from engine.hosting import attendance, patience, seating, waiting
from engine.hosting.alarm import SLACK, Alarm
from engine.hosting.clock import Outage, Uptime
from engine.hosting.dealer import Dealer
from engine.hosting.hours import Hours
from engine.hosting.peers import Peers
from engine.hosting.store import Change, Store, StoreUnavailable
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.opponents.levels import Level
from engine.opponents.pool import Opponents
from engine.refusals import Refusal
from engine.words import tr

log = logging.getLogger(__name__)

FAILURES_BEFORE_ENDING = 3
GRACE = 5
"""Seconds by which a screen can be late at its players' expense."""
ADVANCE = 30
"""The least that is repaid at once to a table that is still held."""
GONE = later("That table is gone: it has been cleared away. `/play` opens a new one.")
UNREADABLE = later("Sorry, I can't read that table any more, so it has been set aside.")
WAITING = later(
    "I'm not hosting `{game}` just now. Its tables are saved, with their clocks stopped, until it is back."
)


class Gone(Refusal):
    """The table has been cleared away or set aside."""


class Waiting(Gone):
    """Its game is not being hosted."""

    def __init__(self, game: str) -> None:
        super().__init__(tr(WAITING, game=game))


class Custodian:
    """`Host` adds what people can do."""

    def __init__(
        self,
        store: Store,
        opponents: Opponents,
        wall: Callable[[], float],
        pace: float,
        seeds: Callable[[], bytes] = new_seed,
        steady: Callable[[], float] | None = None,
        catalogue: Catalogue | None = None,
        peers: Peers | None = None,
    ) -> None:
        self.catalogue = hosted() if catalogue is None else catalogue
        self.peers = peers or Peers()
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
        self._failures: Counter[int] = Counter()
        self._held: dict[int, float] = {}
        """The tables that cannot be shown, and the time up to which their players have been repaid."""
        self._unreadable: set[int] = set()
        self.waiting = waiting.Waiters()
        self._started = False

    # Running

    async def start(self) -> None:
        """Take up time where the last process left it. It stands still until `resume`."""
        self.uptime.stop(Outage.GATEWAY, await self._store.last_alive())
        self._started = True
        # This release may be able to read what another could not.
        for table_id in await self._store.bring_back():
            try:
                await self._commit(await self._dealer(table_id), regrouped=True)
            except Waiting:
                await self.keep_waiting(table_id)
            except Gone:
                pass

    async def keep_waiting(self, table_id: int) -> None:
        """Stop the clocks of a table whose game is missing, and free its people, until it is back."""
        async with self.peers.lock("table", table_id):
            if (table := await self._store.load(table_id)) is None:
                return
            if not table.open and table.reopens_until is None and table.due <= self.uptime.now() + SLACK:
                await self._store.delete(table_id)
                return
            if table.waiting_since is None:
                table.waiting_since, table.revision = self.uptime.now(), table.revision + 1
                change = Change(table=table, now=table.waiting_since, steps=[], result=None, regrouped=False)
                await self._saving(self._store.save(change))
                log.info("table %d: waits for its game, %s", table_id, table.game_key)
            self.waiting.add(table)
            await self._store.set_aside(table_id)

    def pause(self, why: Outage = Outage.GATEWAY, since: float | None = None) -> None:
        self.uptime.stop(why, since)

    def resume(self, over: Outage = Outage.GATEWAY) -> None:
        self.uptime.run(over)
        self.look_again()

    def look_again(self) -> None:
        """At what is due, since another process may have changed it."""
        self._alarm.ring()

    def expect(self, table: Table) -> None:
        """Be there when it is next due, if this is its home."""
        if self.peers.keeps(table):
            self._alarm.expect(table.id, table.due)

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

    # The road that every change takes

    async def act(self, table_id: int, change: Callable[[Dealer], None]) -> Table:
        """Make any other change, such as one in `seating`."""
        async with self._changing(table_id) as dealer:
            change(dealer)
        return dealer.table

    async def end(self, table_id: int, why: str) -> Table:
        async with self._changing(table_id) as dealer:
            attendance.require_open(dealer.table)
            dealer.end(why)
        return dealer.table

    @asynccontextmanager
    async def _changing(self, table_id: int) -> AsyncIterator[Dealer]:
        async with self.peers.lock("table", table_id):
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
        self.expect(table)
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
                game = self.waiting.games.get(table_id)
                why = UNREADABLE if table_id in self._unreadable else GONE
                raise Waiting(game) if game else Gone(tr(why))
            if table.game_key not in self.catalogue:
                raise Waiting(table.game_key)
            dealer = self._take_up(table)
        except StoreUnavailable:
            self._alarm.wait_for_store()
            raise
        except (ValueError, KeyError) as error:
            log.exception("table %d: cannot be loaded, and is set aside", table_id)
            self._unreadable.add(table_id)
            await self._store.set_aside(table_id)
            raise Gone(tr(UNREADABLE)) from error
        return dealer

    def _take_up(self, table: Table) -> Dealer:
        """Whatever its game raises, it is only this table that cannot be read."""
        dealer = self._deal_at(table)
        try:
            with hosting(self.catalogue):
                dealer.mode.take_up(table)
                _ = table.deal and dealer.play
                waiting.resume(dealer)
        except Exception as error:
            raise ValueError(f"{table.game_key} cannot take it up") from error
        return dealer

    def _deal_at(self, table: Table) -> Dealer:
        # While time stands still, a computer that waited for its pause would wait for ever.
        pace = 0 if self.uptime.outages else self._pace
        return Dealer(table, self.uptime.now(), self.uptime.wall(), pace, self._seeds)

    # What happens without anyone acting

    async def _wake(self, table_id: int) -> None:
        try:
            await self._take_turn(table_id)
        except Waiting:
            await self.keep_waiting(table_id)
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
        if table.due > now or not self.peers.keeps(table):
            self.expect(table)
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
