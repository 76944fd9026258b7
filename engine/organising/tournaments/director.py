"""The one authority over every tournament.

Each change, and each result at one of its tables, is stored with an appointment to do what follows from it.
`keep` reads what is stored and does what is still to do, so it is safe to repeat after a crash.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import msgspec

from engine.chance import Chance, QuickChance
from engine.hosting.alarm import SLACK
from engine.hosting.clock import DRIFT
from engine.hosting.host import Gone, Host
from engine.hosting.store import Change
from engine.hosting.table import Table
from engine.language.catalogs import later
from engine.organising.agenda import Agenda
from engine.organising.tournaments import fixtures, opening, pairing, rounds, weekly
from engine.organising.tournaments.store import APPOINTMENT, Seating, Store, calls_director
from engine.organising.tournaments.timing import Now
from engine.organising.tournaments.tournament import Match, Stage, Status, Tournament
from engine.refusals import Refusal, Stale
from engine.words import tr

MAX_A_SERVER = 10
MAX_UNOFFICIAL = 5
"""So that members cannot take every place."""
MAX_A_MEMBER = 2
GONE = later("That tournament is gone: it has been cleared away. `/tournament create` plans another.")
CALLED_OFF = later("Its tournament was called off.")
DESERTED = later("Nobody was left to play it.")


class Director:
    def __init__(
        self,
        host: Host,
        store: Store,
        agenda: Agenda,
        bars: Callable[[int, int], Awaitable[bool]],
        pace: float,
    ) -> None:
        """`bars` says whether a server has barred a person from playing."""
        self.pace = pace
        self._host, self._store, self._agenda, self._bars = host, store, agenda, bars
        agenda.keepers[APPOINTMENT] = self.keep
        host.on_change.append(self._hear)

    def now(self) -> Now:
        return Now(self._host.uptime.now(), self._host.uptime.wall(), self.pace)

    async def tournament(self, tournament_id: int) -> Tournament:
        if tournament := await self._store.load(tournament_id):
            return tournament
        raise Gone(tr(GONE))

    async def listed(self, guild: int) -> list[Tournament]:
        return await self._store.listed(guild)

    async def draft(self, tournament: Tournament) -> Tournament:
        await self._require_room(tournament)
        opening.draft(tournament, tournament.starts, self.now())
        await self._save(tournament)
        return tournament

    async def post(self, draft: Tournament) -> Tournament:
        async with self._host.peers.lock("posting", draft.venue.guild or 0):
            await self._require_room(draft)
            return await self.change(draft.id, opening.post)

    async def change(self, tournament_id: int, change: Callable[[Tournament, Now], None]) -> Tournament:
        """Make one of the changes in `entries`, `opening` or `rounds`. If it raises, nothing has changed."""
        async with self._host.peers.lock("tournament", tournament_id):
            tournament = await self.tournament(tournament_id)
            before = msgspec.json.encode(tournament)
            change(tournament, self.now())
            await self._save(tournament, before)
        return tournament

    async def note_bar(self, guild: int, user: int) -> None:
        """So that they are withdrawn now, and no table waits for moves that they cannot make."""
        for tournament in await self.listed(guild):
            if tournament.entrant(user):
                await self._agenda.put(APPOINTMENT, tournament.id, 0)

    async def review_games(self, tournaments: Iterable[Tournament]) -> None:
        """At a start, which is when a game goes or comes back."""
        for tournament in tournaments:
            if tournament.missing or tournament.paused is not None:
                await self._agenda.put(APPOINTMENT, tournament.id, 0)

    async def keep(self, tournament_id: int) -> float | None:
        async with self._host.peers.lock("tournament", tournament_id):
            tournament = await self._store.load(tournament_id)
            if tournament is None:
                return None
            before, chance = msgspec.json.encode(tournament), QuickChance(secrets.randbits(64))
            if tournament.stage is not Stage.DRAFT:
                rounds.heed_games(tournament, self.now())
                if tournament.missing:  # Only a restart or its organiser can change that.
                    await self._save(tournament, before)
                    return None
            waits = await self._see_to_tables(tournament, chance)
            if not tournament.open or tournament.stage is Stage.DRAFT:
                return await self._expire(tournament)
            await self._withdraw_barred(tournament)
            rounds.keep_time(tournament, now := self.now())
            if rounds.wants_round(tournament, now):
                await self._begin_round(tournament, chance)
            else:
                await self._save(tournament, before)
            return min([rounds.next_look(tournament, now), *(at + now.wall - now.up for at in waits)])

    # Its tables

    def _hear(self, table: Table) -> None:
        if calls_director(table):
            self._agenda.ring()

    async def _begin_round(self, tournament: Tournament, chance: Chance) -> None:
        """The tables and their pairing are one transaction, so no round can be paired twice."""
        field, final = rounds.field(tournament)
        paired = await asyncio.to_thread(pairing.pair, tournament, field, chance, final=final)
        wanted = await asyncio.to_thread(fixtures.tables, tournament, paired, chance)
        rounds.begin(tournament, paired, self.now())

        async def save(changes: Sequence[Change]) -> None:
            await self._save(tournament, seating=Seating(changes, [seats for _, seats in wanted]))

        await self._host.open_with([table for table, _ in wanted], save)

    async def _see_to_tables(self, tournament: Tournament, chance: Chance) -> list[float]:
        """Take the results that are in. Returns when each deserted table is to be given up on."""
        waits = []
        for match in tournament.rounds[-1].unfinished if tournament.rounds else ():
            for table_id in match.tables:
                try:
                    table = await self._umpire(tournament, match, table_id, chance)
                except Gone:
                    table = None
                if table is None or fixtures.is_settled(table):
                    fixtures.record(tournament, match, table_id, table)
                elif until := fixtures.deserted_until(table):
                    waits.append(until)
        return waits

    async def _umpire(self, tournament: Tournament, match: Match, table_id: int, chance: Chance) -> Table:
        host, now = self._host, self.now()
        table, late = await host.table(table_id), rounds.has_run_out(tournament, now)
        with suppress(Stale):  # It has just closed, and that has made another appointment.
            if table.open and not tournament.open:
                return await host.end(table_id, CALLED_OFF)
            for entrant in (tournament.entrants[number] for number in match.entrants):
                if table.open and entrant.user and entrant.user in table.people and not entrant.entered:
                    table = await host.leave(table_id, entrant.user)
            if (until := fixtures.deserted_until(table)) and (late or now.up + SLACK >= until):
                return await host.end(table_id, DESERTED)
            while late and table.open:
                table = await host.act(table_id, partial(fixtures.play_out, chance=chance))
        return table

    async def _withdraw_barred(self, tournament: Tournament) -> None:
        """Not removed, so that they can come back if the bar is lifted."""
        for entrant in tournament.entered:
            if entrant.user and await self._bars(tournament.venue.guild or 0, entrant.user):
                entrant.status = Status.WITHDRAWN

    # Storing

    async def _save(
        self, tournament: Tournament, before: bytes = b"", seating: Seating | None = None
    ) -> None:
        if tournament.due is not None and tournament.paused is None:
            until = self._host.uptime.to_wall(tournament.due)
            tournament.until = until if abs(until - tournament.until) > DRIFT else tournament.until
        if msgspec.json.encode(tournament) != before:
            # Nothing changes one that is over, so this is the only time that it is saved so.
            sequel = None if tournament.open else weekly.sequel(tournament, self.now())
            tournament.revision += 1
            await self._store.save(tournament, sequel, seating)
            self._agenda.ring()

    async def _expire(self, tournament: Tournament) -> float | None:
        if self.now().wall + SLACK < tournament.until:
            return tournament.until
        await self._store.delete(tournament.id)
        return None

    async def _require_room(self, new: Tournament) -> None:
        others = [each for each in await self.listed(new.venue.guild or 0) if each.id != new.id]
        unofficial = [each.organiser for each in others if not each.official]
        if len(others) >= MAX_A_SERVER or (not new.official and len(unofficial) >= MAX_UNOFFICIAL):
            raise Refusal(tr("This server has as many tournaments as it can. `/tournament show` lists them."))
        if not new.official and unofficial.count(new.organiser) >= MAX_A_MEMBER:
            raise Refusal(
                tr("You're organising {n} tournaments here already. Finish or cancel one.", n=MAX_A_MEMBER)
            )
