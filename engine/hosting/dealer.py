"""Runs the game at one table: deals, takes moves, keeps the clocks and closes up.

A dealer works on a copy of the table that nobody else holds. If anything raises, the copy is
dropped, so a refusal or a bug changes nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from engine.chance import SecretChance
from engine.contract import Move, Outcome
from engine.hosting import clock, counting, lobby, patience, series
from engine.hosting.clock import Clock
from engine.hosting.modes import Mode, mode_of
from engine.hosting.store import Finisher, Maker, Result, Step
from engine.hosting.table import Deal, Phase, Table
from engine.playthrough import Line, Playthrough
from engine.refusals import Illegal, Refusal, Stale
from engine.screen import who
from engine.wording import listed
from engine.words import tr

LOG_LINES = 60
MAX_OPTIONAL_MOVES = 30
INTERVAL_PACES = 10
_ASKS_APART = 16  # More than the seats at any table, so that no two players ever have the same ask.


@dataclass
class Dealer:
    table: Table
    now: float
    wall: float
    pace: float
    new_seed: Callable[[], bytes]

    steps: list[Step] = field(default_factory=list)
    result: Result | None = None
    overdue: list[int] = field(default_factory=list)
    """The people who have just become overdue."""
    replaced: list[int] = field(default_factory=list)
    """Those for whom a computer has just begun to stand in."""
    walkouts: dict[int, bool] = field(default_factory=dict)

    @cached_property
    def play(self) -> Playthrough[Any, Any]:
        return self.table.playthrough()

    @property
    def deal(self) -> Deal:
        assert self.table.deal is not None
        return self.table.deal

    @property
    def mode(self) -> Mode:
        return mode_of(self.table)

    def start(self, seed: bytes | None = None) -> None:
        """Fill the seats still needed with computers, draw for seats, and deal."""
        table = self.table
        table.roll_call, table.invited = None, []
        while len(table.players) < table.game.players[0]:
            lobby.add_computer(table)
        seed = seed or self.new_seed()
        if self.mode.draws_for_seats:
            series.begin(table, SecretChance(seed, "seats"))
        for position, player in enumerate(table.players):
            player.ask = position
        table.clock, table.round = table.clock_in_force, 1
        self.deal_game(seed)

    def next_game(self) -> None:
        """Go on with a match, telling how its last game ended for anyone who missed the interval."""
        table, by_rules, outcome = self.table, self.play.outcome, self.deal.outcome
        assert by_rules is not None
        assert outcome is not None
        moved = series.reseat(table, by_rules)
        self.deal_game(self.new_seed())
        winners = [moved.index(seat) for seat in outcome.winners]
        self.tell(Line.of(partial(_went_to, table.round - 1, winners), moment=True))

    def deal_game(self, seed: bytes) -> None:
        table = self.table
        seats = min(len(table.players), table.game.seats[-1])
        self.play, lines = Playthrough.deal(table.game, seats, table.options, seed)
        number = table.deal.number + 1 if table.deal else 1
        table.deal = Deal(number=number, seats=seats, seed=seed, version=table.game.version, snapshot=b"")
        for player in table.players:
            player.seen, player.rating = 0, None
        self._enter(Phase.PLAYING)
        counting.begin(table)
        self._advance(None, None, lines)

    def seat_asked(self, user: int, ask: int | None) -> int:
        """The seat of the person acting, provided that they are answering what is now being asked."""
        table = self.table
        player = table.player(user)
        if table.phase is Phase.LOBBY:
            raise Refusal(tr("This game hasn't started yet."))
        if table.phase is not Phase.PLAYING:
            raise Stale(tr("That game is over."))
        seat = table.require_seat(user)
        if ask not in (None, player.ask):
            if not self.play.moves(seat):
                raise Illegal(
                    tr("It isn't your turn. Waiting for {names}.", names=listed(map(who, self.deal.waiting)))
                )
            raise Stale(tr("That choice had already been made, so the tap changed nothing."))
        return seat

    def move(self, seat: int, move: Move, *, in_person: bool, claimed: bool = False) -> None:
        player = self.table.players[seat]
        player.optional_moves = 0 if seat in self.deal.waiting else player.optional_moves + 1
        if player.optional_moves > MAX_OPTIONAL_MOVES:
            raise Refusal(tr("You've changed your mind {n} times, so that one stands.", n=MAX_OPTIONAL_MOVES))
        lines = self.play.play(seat, move)
        counting.note_move(self.table, seat, in_person=in_person)
        self._note_achievements(None if in_person else seat)
        if in_person:
            player.seen, player.vote_left = self.deal.told, max(player.vote_left - 1, 0)
            player.moved_at = self.wall if self.table.clock is Clock.SLOW else 0
            self.mode.person_moved(self.table)
        elif player.present:
            player.turn += 1
        made_by = Maker.CLOCK if player.present and not claimed else Maker.STAND_IN
        self._advance(seat, move, lines, Maker.PLAYER if in_person or player.user is None else made_by)

    def tell(self, *lines: Line) -> None:
        """Say something that is no part of the game, such as who ran out of time."""
        if deal := self.table.deal:
            deal.notices += range(deal.told, deal.told + len(lines))
            self._log(lines)

    def wind(self, seat: int, *, pause: bool = True) -> None:
        """Start an awaited seat's clock: a person's time to decide, or a computer's pause."""
        table, player = self.table, self.table.players[seat]
        patience.settle(table, player, self.now)
        player.due, player.overdue, player.late = None, None, False
        if table.phase is not Phase.PLAYING or seat not in self.deal.waiting:
            return
        if not player.present:
            player.due = self.now + (self.pace * table.game.linger if pause else 0)
            return
        running = table.clock_in_force
        if patience.applies(table):
            patience.begin(table, player, self.now, self.wall)
        elif running is not Clock.OFF:
            player.due = self.now + clock.DECISION[running]
        if running is not Clock.OFF or len(table.people) > 1:
            player.overdue = self.now + clock.OVERDUE[running]

    def give_time(self, seconds: float) -> None:
        """Put back every person's deadline, for time in which they could not have acted."""
        for player in self.table.players:
            if player.present:
                player.due = player.due and player.due + seconds
                player.overdue = player.overdue and player.overdue + seconds
                patience.put_back(player, seconds)

    def end(self, why: str) -> None:
        """Close the table with no result for the game in progress."""
        self.table.ending = why
        for player in self.table.players:
            player.ask, player.undo_until = player.ask + _ASKS_APART, None
        self._enter(Phase.ENDED)

    def reopen(self) -> None:
        """Go on from where `end` stopped a game."""
        self.table.ending = ""
        self._enter(Phase.INTERVAL if self.deal.outcome else Phase.PLAYING)
        for seat in self.deal.waiting:
            self.wind(seat)

    def expiry(self) -> float:
        """When the table's present phase runs out, if nobody acts."""
        table = self.table
        life = {
            Phase.LOBBY: clock.SLOW_LOBBY_LIFE if lobby.is_slow(table) else clock.LOBBY_LIFE,
            Phase.PLAYING: clock.FORGOTTEN_AFTER,
            Phase.INTERVAL: self.pace * INTERVAL_PACES,
        }
        idle = table.touched + life.get(table.phase, clock.CLOSED_TABLE_LIFE)
        return max([idle, *patience.kept_until(table, self.now, self.wall)])

    def schedule(self) -> None:
        table = self.table
        players = [] if table.deserted else table.players
        times = [time for player in players for time in (player.due, player.overdue) if time is not None]
        if passing := lobby.handover(table):
            times.append(passing[0])
        if table.roll_call is not None and table.open:
            times.append(table.roll_call)
        if table.reopens_until is not None:
            times.append(table.reopens_until)
        table.due = min([self.expiry(), *times, *patience.times(table, self.now, self.wall)])

    def _note_achievements(self, played_for: int | None) -> None:
        """Nobody earns one by a move that a computer made for them."""
        earned = self.deal.earned
        for seat, player in enumerate(self.table.players[: self.deal.seats]):
            if player.present and seat != played_for and (keys := self.play.earned(seat)):
                earned[seat] = list(dict.fromkeys([*earned.get(seat, ()), *keys]))

    def _log(self, lines: Sequence[Line]) -> None:
        deal = self.deal
        deal.log = [*deal.log, *lines][-LOG_LINES:]
        deal.told += len(lines)
        deal.notices = [number for number in deal.notices if number >= deal.told - LOG_LINES]

    def _enter(self, phase: Phase) -> None:
        self.table.phase, self.table.touched = phase, self.now
        for player in self.table.players:
            player.due = player.overdue = player.allowance = None

    def _advance(
        self, mover: int | None, move: Move | None, lines: list[Line], by: Maker | None = None
    ) -> None:
        table, deal, play = self.table, self.deal, self.play
        self.steps.append(Step(deal.number, play.step, mover, move, lines, by))
        self._log(lines)
        before, deal.waiting = deal.waiting, play.waiting
        deal.snapshot, deal.step, deal.version = play.snapshot(), play.step, table.game.version
        hurried = self.mode.hurries(play) or bool(table.watching)
        for seat, player in enumerate(table.players):
            called = seat in deal.waiting and seat not in before
            if called or seat == mover:
                player.ask += _ASKS_APART
                player.turn += called
                self.wind(seat, pause=not hurried and (called or len(deal.waiting) > 1))
            elif seat not in deal.waiting:
                self.wind(seat)
        if (outcome := play.outcome) is not None:
            self._finish(outcome)
        elif not self.mode.goes_on(table, play):
            self._enter(Phase.FINISHED)

    def _finish(self, outcome: Outcome) -> None:
        table, deal = self.table, self.deal
        deal.abandoned = tuple(seat for seat in table.abandoned if seat < deal.seats)
        deal.outcome = outcome.forfeited(deal.abandoned)
        deal.earned = {seat: keys for seat, keys in deal.earned.items() if seat not in deal.abandoned}
        series.score(table, outcome)
        self._enter(Phase.INTERVAL if table.round < table.rounds else Phase.FINISHED)
        if not self.mode.keeps_result:
            return
        unrated = counting.unrated(table)
        finishers = tuple(
            Finisher(
                user=player.user,
                name=player.name,
                level=player.level if player.user is None else None,
                score=outcome.scores[seat],
                place=outcome.places[seat],
                won=seat in outcome.winners,
                abandoned=seat in deal.abandoned,
                unrated=unrated.get(seat),
            )
            for seat, player in enumerate(table.players[: deal.seats])
        )
        self.result = Result(
            table=table.id,
            deal=deal.number,
            game=table.game_key,
            guild=table.venue.guild,
            kind=table.kind,
            day=table.day,
            version=deal.version,
            options=table.options,
            seed=deal.seed,
            finished_at=int(self.wall),
            finishers=finishers,
            earned=deal.earned,
        )


def _went_to(game: int, winners: Sequence[int]) -> str:
    if not winners:
        return tr("Game {n} went to nobody.", n=game)
    return tr("Game {n} went to {names}.", n=game, names=listed(map(who, winners)))
