"""What a check is: a test of one position, and a choice of the positions to try it on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from cli.conformance.walk import LONGEST_GAME, Deal, Position
from engine.contract import AnyGame

DEALS = 5

Test: TypeAlias = Callable[[Position], bool | None]
"""Raises a `Fault`. It returns False where there was nothing to test."""
Sample: TypeAlias = Callable[[Sequence[Deal]], Iterator[Position]]


class Counts(Enum):
    """The player counts at which a check is run, as places among those on offer."""

    FEWEST = (0,)
    BOTH_ENDS = (0, -1)
    ALL = ()

    def among(self, seats: Sequence[int]) -> Sequence[int]:
        return [seats[place] for place in self.value] or seats


def every(steps: int, games: int = 2) -> Sample:
    """Always with the first position and the last."""

    def sample(deals: Sequence[Deal]) -> Iterator[Position]:
        for deal in deals[:games]:
            for at in deal.walk():
                if at.step == 0 or (at.step + deal.seed) % steps == 0 or not at.play.waiting:
                    yield at
            if deal.walked == LONGEST_GAME:
                return  # One endless game is enough.

    return sample


def ends(games: int = 2) -> Sample:
    return lambda deals: (list(deal.walk())[-1] for deal in deals[:games])


def thinning(deals: Sequence[Deal]) -> Iterator[Position]:
    """Every early position, and then fewer and fewer."""
    return (at for at in deals[0].walk() if at.step % (1 + at.step // 5) == 0)


def once(deals: Sequence[Deal]) -> Iterator[Position]:
    """For what does not depend on the moves."""
    yield deals[0].start


@dataclass(frozen=True)
class Check:
    test: Test
    sample: Sample
    counts: Counts
    enough: int | None
    """How many positions with something to test will do, if it is slow."""
    lacks: Callable[[AnyGame], str]
    """Why it does not apply to a game, or "" if it does."""

    @property
    def name(self) -> str:
        return self.test.__name__.replace("_", "-")


def check(
    sample: Sample,
    counts: Counts = Counts.ALL,
    enough: int | None = None,
    lacks: Callable[[AnyGame], str] = lambda game: "",
) -> Callable[[Test], Check]:
    return lambda test: Check(test, sample, counts, enough, lacks)
