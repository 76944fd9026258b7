"""Runs the checks on a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from cli.conformance.check import DEALS, Check
from cli.conformance.checks import CHECKS, FIRST
from cli.conformance.fault import Fault
from cli.conformance.finding import Finding, examine
from cli.conformance.shrink import shrunk
from cli.conformance.walk import Deal, Position
from cli.conformance.watchdog import Stuck, watching
from engine.contract import AnyGame


@dataclass
class Result:
    check: Check
    tested: int = 0
    """How many positions had something to test."""
    skipped: str = ""
    finding: Finding | None = None


@dataclass
class Suite:
    game: AnyGame
    seats: Sequence[int]
    checks: Sequence[Check] = CHECKS
    seed: int = 0
    results: list[Result] = field(init=False)

    def __post_init__(self) -> None:
        self.results = [Result(check, skipped=check.lacks(self.game)) for check in self.checks]

    @property
    def findings(self) -> list[Finding]:
        return [result.finding for result in self.results if result.finding]

    def run(self, counts: Sequence[int] = (), after_each: Callable[[], object] = lambda: None) -> None:
        """At each player count, or at only these of them. A check stops at its first fault."""
        with watching():
            for seats in counts or self.seats:
                deals = [Deal(self.game, seats, self.seed + number) for number in range(DEALS)]
                for result in self._due(seats, after_each):
                    self._try(result, deals)
                    if result.finding and (result.check in FIRST or isinstance(result.finding.error, Stuck)):
                        self._stop()
                        return

    def replay(self, at: Position) -> None:
        """At one position only."""
        with watching():
            for result in self.results:
                if not result.skipped:
                    found = examine(result.check, at)
                    result.tested, result.finding = (
                        (0, found) if isinstance(found, Finding) else (found, None)
                    )

    def _due(self, seats: int, after_each: Callable[[], object]) -> Iterator[Result]:
        for result in self.results:
            if not result.skipped and not result.finding and seats in result.check.counts.among(self.seats):
                yield result
            after_each()

    def _try(self, result: Result, deals: Sequence[Deal]) -> None:
        found = _first_fault(result, deals)
        if not found:
            return
        twin = next((each for each in self.findings if each.kind == found.kind), None)
        if twin and not isinstance(found.error, Fault):
            result.skipped = f"they meet the same error as {twin.check.name}"
        else:
            result.finding = shrunk(found)

    def _stop(self) -> None:
        for result in self.results:
            if not result.finding:
                result.skipped = result.skipped or "they need a game that can be played to its end"


def _first_fault(result: Result, deals: Sequence[Deal]) -> Finding | None:
    check, tested = result.check, 0
    try:
        for at in check.sample(deals):
            found = examine(check, at)
            if isinstance(found, Finding):
                return found
            tested, result.tested = tested + found, result.tested + found
            if tested == check.enough:
                break
    except (Exception, Stuck):
        # The random game itself broke, which the first checks explain. They were left out.
        for first in FIRST:
            if check not in FIRST and (broken := _first_fault(Result(first), deals)):
                return broken
        raise
    return None
