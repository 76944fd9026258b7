"""Estimates with 95% intervals that hold for few games, and for shares near 0 or 1."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, median

from msgspec import Struct

DOUBT = 0.05


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


def _z(doubt: float) -> float:
    return NormalDist().inv_cdf(1 - doubt / 2)


def share(wins: float, games: int, among: int = 1) -> Estimate:
    """Wilson's interval. Split wins vary less than whole ones, so for those it errs on the wide side.

    If it is one `among` several, each is widened so that all hold together: or else one seat in
    twenty would seem favoured in a fair game.
    """
    z, part = _z(DOUBT / among), min(wins / games, 1)
    pull = z * z / games
    middle = (part + pull / 2) / (1 + pull)
    reach = z * sqrt((part * (1 - part) + pull / 4) / games) / (1 + pull)
    return Estimate(part, max(min(middle - reach, part), 0), min(max(middle + reach, part), 1))


def middle(values: Sequence[int]) -> Estimate:
    """The median, between two of the values themselves, which assumes nothing of how they are spread."""
    ranked = sorted(values)
    outside = max(int((len(ranked) - _z(DOUBT) * sqrt(len(ranked))) / 2) - 1, 0)
    return Estimate(median(ranked), ranked[outside], ranked[-1 - outside])
