"""A round of the queue: finds the matches, a place for each, and seats them."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol

from engine.catalogue.hosted import hosted
from engine.hosting import matched
from engine.hosting.alarm import SLACK
from engine.hosting.host import Host
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import BY_DM, Person, Table, Venue
from engine.language.speaking import ENGLISH, speaking
from engine.organising.agenda import Agenda, NotYet
from engine.organising.matching import Apart, Match, matches
from engine.organising.seek import ROUND, Seek, Store
from engine.refusals import Refusal, Stale

SEATED_AT_ONCE = 8


class Usher(Protocol):
    async def vet(self, user: int, venue: Venue) -> Person:
        """Who they are in a server's channel. Raises a `Refusal` if they cannot sit there, or `NotYet`."""

    async def furnish(self, table: Table) -> None:
        """Give a new table its server's settings."""

    async def language(self, user: int) -> str: ...


class Matchmaker:
    def __init__(self, host: Host, agenda: Agenda, store: Store, usher: Usher) -> None:
        self._host, self._agenda, self._store, self._usher = host, agenda, store, usher
        self._parted: set[tuple[int, int]] = set()
        """Pairs of seeks with no channel in common. After a restart, that is found out again."""
        agenda.keepers[ROUND] = self._round

    async def _round(self, _: int) -> float | None:
        seeks, blocks = await self._store.waiting()
        now = self._host.uptime.wall()
        found = await asyncio.to_thread(matches, seeks, self._apart(seeks, blocks), now + SLACK)
        changed = False
        for first in range(0, len(found), SEATED_AT_ONCE):
            changed |= any(await asyncio.gather(*map(self._try, found[first : first + SEATED_AT_ONCE])))
            self._agenda.ring()
        if changed:
            return now
        return min(_next_look(seek, now) for seek in seeks) if len(seeks) > 1 else None

    def _apart(self, seeks: Sequence[Seek], blocks: Mapping[int, set[int]]) -> Apart:
        users = {seek.id: seek.user for seek in seeks}
        self._parted = {(one, other) for one, other in self._parted if one in users and other in users}
        apart = defaultdict(set, blocks)
        for one, other in self._parted:
            apart[users[one]].add(users[other])
        return apart

    async def _try(self, match: Match) -> bool:
        """Returns whether the queue has changed, so that another round could end otherwise."""
        try:
            with suppress(Stale):  # Someone has just left the queue, and the others are still in it.
                await self._seat(match)
        except (NotYet, StoreUnavailable):
            return False
        return True

    async def _seat(self, match: Match) -> None:
        for seek in match.seeks:
            async with self._dropping(seek):
                await self._host.require_room(seek.user)
        if (place := await self._place(match)) is None:
            return
        venue, people = place
        async with self._dropping(*match.seeks):
            await self._host.require_room_in(venue.guild)
        clock, now = match.seeks[0].clock, self._host.uptime.now()
        table = matched.new_table(hosted()[match.game], venue, people, clock, now)
        table.origin = min(seek.origin for seek in match.seeks)
        await self._usher.furnish(table)
        await self._host.open_with([table], partial(self._store.seat, match.seeks))

    async def _place(self, match: Match) -> tuple[Venue, list[Person]] | None:
        """A channel that one of them asked in and all can play in, or else their DMs."""
        shut_out: list[tuple[int, int]] = []
        for asker in match.seeks if match.in_one_server else ():
            async with self._dropping(asker):
                people = [await self._usher.vet(asker.user, asker.venue)]
            try:
                for guest in (seek for seek in match.seeks if seek is not asker):
                    people.append(await self._usher.vet(guest.user, asker.venue))
            except StoreUnavailable:
                raise
            except Refusal:
                shut_out.append((asker.id, guest.id))
            else:
                return asker.venue, people
        if all(seek.everywhere for seek in match.seeks):
            return BY_DM, [Person(seek.user, "") for seek in match.seeks]
        self._parted.update(shut_out)
        return None

    @asynccontextmanager
    async def _dropping(self, *seeks: Seek) -> AsyncIterator[None]:
        """A refusal takes them off the queue, and is what they are told, in any language that they share."""
        languages = {await self._usher.language(seek.user) for seek in seeks}
        try:
            with speaking(languages.pop() if len(languages) == 1 else ENGLISH):
                yield
        except StoreUnavailable:
            raise
        except Refusal as refusal:
            for seek in seeks:
                await self._store.drop(seek, str(refusal), self._host.uptime.wall())
            raise Stale from refusal


def _next_look(seek: Seek, now: float) -> float:
    """In a round's time, or sooner if that is when it can first be matched, or settle for less."""
    patience = seek.patience
    moments = (seek.since + wait for wait in (0, patience.round, patience.fill))
    return min([now + patience.round, *(moment for moment in moments if moment > now + SLACK)])
