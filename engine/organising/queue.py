"""The life of a seek: from joining the queue, to a game or to being told why there is none."""

from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from engine.hosting.alarm import SLACK
from engine.hosting.clock import ROLL_CALL
from engine.hosting.host import Gone, Host
from engine.hosting.matched import NOT_READY
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Phase, Table
from engine.language.catalogs import later
from engine.organising.agenda import Agenda, Elsewhere
from engine.organising.seek import SEEK, Seek, Stage, Store, Ticket
from engine.refusals import Refusal, Stale
from engine.tasks import Tasks
from engine.words import tr

NOT_SEEKING = later("You aren't in the queue. `/seek` joins it.")
LAPSED = later("Nobody turned up in time.")
MISSED = later("You were matched, but didn't stay for the start.")
CLOSED = later("You were matched, but the table was closed.")


class Conduct(Protocol):
    async def walkouts(self, user: int, now: float) -> int: ...


class Tickets(Protocol):
    """Any method may raise `NotYet`."""

    async def show(self, ticket: Ticket) -> None:
        """Bring up to date whatever shows a seek."""

    async def tell(self, ticket: Ticket) -> None:
        """As `show`, for news that its owner has to hear."""

    async def advertise(self, seek: Seek) -> None: ...


class Queue:
    """A person has one seek at a time. Whoever changes or shows it holds their `turn`."""

    def __init__(self, host: Host, agenda: Agenda, store: Store, conduct: Conduct, tickets: Tickets) -> None:
        self._host, self._agenda, self._store = host, agenda, store
        self._conduct, self._tickets = conduct, tickets
        self._now = host.uptime.wall
        self._reviews = Tasks()
        agenda.keepers[SEEK] = self._keep
        host.on_change.append(self._notice)

    def turn(self, user: int) -> AbstractAsyncContextManager[object]:
        return self._host.peers.lock("seek", user)

    async def ticket(self, user: int) -> Ticket | None:
        """Theirs, if they are waiting or their table has yet to start."""
        seek = await self._store.of(user)
        return await self._ticket(seek) if seek and (seek.waiting or await self._called(seek)) else None

    async def join(self, seek: Seek) -> Ticket:
        """Asking again for the same game and clock keeps one's place."""
        old, now = await self._store.of(seek.user), self._now()
        if old and await self._called(old):
            raise Refusal(_just_matched(old))
        await self._host.require_room(seek.user)
        if old and old.waiting and (old.game, old.clock) == (seek.game, seek.clock):
            seek = replace(seek, since=old.since, stage=old.stage)
        else:
            seek = replace(seek, since=now + seek.delay(await self._conduct.walkouts(seek.user, now)))
        seek = replace(
            seek,
            until=max(seek.since, now) + seek.patience.lapse,
            ratings=await self._store.ratings(seek.user),
            ticket=old.ticket if old and old.waiting else None,
        )
        seek = await self._store.add(seek, old, now)
        self._agenda.ring()
        return await self._ticket(seek)

    async def waiting(self, user: int) -> Seek:
        if (ticket := await self.ticket(user)) is None:
            raise Stale(tr(NOT_SEEKING))
        if not ticket.seek.waiting:
            raise Refusal(_just_matched(ticket.seek))
        return ticket.seek

    async def leave(self, user: int) -> Seek:
        seek = await self.waiting(user)
        await self._store.remove(seek)
        return seek

    async def play_instead(self, seek: Seek, table: Table) -> Table:
        """Start a table of their own, unless a match gets there first."""
        await self._host.require_room(seek.user)
        await self._host.require_room_in(table.venue.guild)
        await self._host.open_with([table], partial(self._store.seat, [seek]))
        self._agenda.ring()
        return table

    async def _ticket(self, seek: Seek) -> Ticket:
        return Ticket(seek, self._now(), *await self._store.place(seek) if seek.waiting else ())

    async def _table(self, seek: Seek) -> Table | None:
        with suppress(Gone):
            return await self._host.table(seek.table) if seek.table else None
        return None

    async def _called(self, seek: Seek) -> bool:
        table = await self._table(seek)
        return table is not None and table.phase is Phase.LOBBY and seek.user in table.people

    # What happens without anyone acting

    def _notice(self, table: Table) -> None:
        """Only to be prompt: each seek that is seated has an appointment for after the roll call."""
        if table.matched and (table.deal is None or (table.deal.number, table.deal.step) == (1, 0)):
            self._reviews.start(self._review(table.id))

    async def _review(self, table: int) -> None:
        with suppress(StoreUnavailable):
            await self._store.review(table, self._now())
            self._agenda.ring()

    async def _keep(self, seek_id: int) -> float | None:
        if (seek := await self._store.get(seek_id)) is None:
            return None
        if (peers := self._host.peers).shard_of(seek.venue) not in peers.held:
            raise Elsewhere  # Where its ticket was shown, and can be edited.
        async with self.turn(seek.user):
            try:
                seek = await self._store.get(seek_id)
                return None if seek is None else await self._attend(seek)
            except Stale:
                return self._now()

    async def _attend(self, seek: Seek) -> float | None:
        now, patience = self._now() + SLACK, seek.patience
        if seek.table is not None:
            return await self._follow(seek)
        if (seek.dropped or seek.stage is Stage.ADVERTISED) and (waking := await self._waking(seek)) > now:
            return waking
        if seek.dropped:
            await self._tickets.tell(await self._ticket(seek))
            await self._store.remove(seek)
            return None
        if now >= seek.until:
            await self._store.drop(seek, LAPSED, self._now())
            return None
        if seek.stage is Stage.OFFERED:
            return seek.until
        due = seek.since + (patience.advertise if seek.stage is Stage.NEW else patience.offer)
        if now < due:
            return due
        if seek.stage is Stage.NEW:
            await self._tickets.advertise(seek)
        else:
            await self._tickets.tell(await self._ticket(replace(seek, stage=Stage.OFFERED)))
        await self._store.advance(seek, Stage(seek.stage + 1))
        return self._now()

    async def _waking(self, seek: Seek) -> float:
        """When they can be told something. Someone who wants a live game is up, whatever the hour."""
        if seek.clock.is_live or not self._host.hours_of:
            return 0
        return (await self._host.hours_of(seek.user)).waking(self._now())

    async def _follow(self, seek: Seek) -> float | None:
        """Those who were let down go back to where they were in the queue."""
        table, now = await self._table(seek), self._now()
        stayed = table is not None and seek.user in table.people
        if table and stayed and table.ending == NOT_READY:
            await self._store.put_back(seek, max(seek.until, now + seek.patience.lapse), now)
            await self._tickets.show(await self._ticket(replace(seek, table=None)))
            return None
        lobby = table is not None and table.phase is Phase.LOBBY
        why = "" if table and stayed and (lobby or table.deal) else CLOSED if stayed or not table else MISSED
        await self._tickets.show(Ticket(replace(seek, dropped=why), now))
        if lobby and stayed:
            return now + ROLL_CALL + seek.patience.round
        await self._store.remove(seek)
        return None


def _just_matched(seek: Seek) -> str:
    return tr(
        "You've been matched, at table {n}. Press **Ready** or **Leave** there first.", n=str(seek.table)
    )
