"""Runs the checks on a game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from cli.conformance.check import DEALS, Check, once
from cli.conformance.checks import CHECKS, FIRST
from cli.conformance.fault import Fault
from cli.conformance.finding import Finding, examine
from cli.conformance.shrink import shrunk
from cli.conformance.walk import Deal, Position
from cli.conformance.watchdog import Stuck, watching
from engine.contract import AnyGame

MOST_ROUNDS = 12
ENOUGH_MOVES = 2000
"""Shared among a game's player counts. A short game needs more rounds than a long one to show as much."""


@dataclass
class Result:
    check: Check
    skipped: str = ""
    finding: Finding | None = None
    tested: Counter[int] = field(default_factory=Counter)
    """By player count, how many positions had something to test."""


@dataclass
class Suite:
    game: AnyGame
    seats: Sequence[int]
    checks: Sequence[Check] = CHECKS
    seed: int = 0
    rounds: int | None = None
    """Of `DEALS` random games at each player count. If None, it goes by how long they are."""
    results: list[Result] = field(init=False)

    def __post_init__(self) -> None:
        self.results = [Result(check, check.lacks(self.game)) for check in self.checks]

    @property
    def findings(self) -> list[Finding]:
        return [result.finding for result in self.results if result.finding]

    def run(self, counts: Sequence[int] = (), after_each: Callable[[], object] = lambda: None) -> None:
        """At each player count, or at only these of them. A check stops at its first fault."""
        with watching():
            for seats in counts or self.seats:
                for deals in self._rounds(seats):
                    for result in self._due(deals[0]):
                        self._try(result, deals)
                        if result.finding and _stops_play(result.finding):
                            self._stop()
                            return
                after_each()

    def replay(self, at: Position) -> None:
        """At one position only."""
        with watching():
            for result in (result for result in self.results if not result.skipped):
                found = examine(result.check, at)
                if not isinstance(found, Finding):
                    result.tested[at.seats] += found
                    continue
                result.finding = found
                if _stops_play(found):
                    self._stop()

    def _rounds(self, seats: int) -> Iterator[list[Deal]]:
        moves = 0
        for number in range(self.rounds or MOST_ROUNDS):
            yield (deals := [Deal(self.game, seats, self.seed + number * DEALS + n) for n in range(DEALS)])
            moves += max(deal.walked for deal in deals) * DEALS
            if not self.rounds and moves * len(self.game.seats) >= ENOUGH_MOVES:
                return

    def _due(self, first: Deal) -> Iterator[Result]:
        for result in self.results:
            check = result.check
            done = result.tested[first.seats] == check.enough or (
                check.sample is once and first.seed > self.seed
            )
            if not (result.skipped or result.finding or done) and first.seats in check.counts.among(
                self.seats
            ):
                yield result

    def _try(self, result: Result, deals: Sequence[Deal]) -> None:
        found = _first_fault(result, deals)
        if not found:
            return
        twin = next((each for each in self.findings if each.kind == found.kind), None)
        if twin and not isinstance(found.error, Fault):
            result.skipped = f"the same error as in {twin.check.name} is in the way"
        else:
            result.finding = shrunk(found)

    def _stop(self) -> None:
        for result in self.results:
            if not result.finding:
                result.skipped = result.skipped or "first mend what stops the game being played"


def _stops_play(finding: Finding) -> bool:
    return finding.check in FIRST or isinstance(finding.error, Stuck)


def _first_fault(result: Result, deals: Sequence[Deal]) -> Finding | None:
    check = result.check
    try:
        for at in check.sample(deals):
            found = examine(check, at)
            if isinstance(found, Finding):
                return found
            result.tested[at.seats] += found
            if result.tested[at.seats] == check.enough:
                break
    except (Exception, Stuck):
        # The random game itself broke, which the first check explains. It was left out.
        if check is not FIRST[0] and (broken := _first_fault(Result(FIRST[0]), deals)):
            return broken
        raise
    return None
