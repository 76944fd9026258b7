"""The sea: its squares, and the sections that a chart is laid out from."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from engine.kit import later

T = TypeVar("T")

Square: TypeAlias = str
"""A column and a row, such as `D4`."""

SIDES = (later("South"), later("North"))
COLUMNS = "ABCDEFG"
ROWS = "1234567"
SQUARES = tuple(column + row for column in COLUMNS for row in ROWS)
BERTHS = tuple(tuple(column + row for column in COLUMNS[1:-1]) for row in (ROWS[0], ROWS[-1]))
"""By seat, where its five ships start."""

DISTANCE = {a: {b: abs(ord(a[0]) - ord(b[0])) + abs(ord(a[1]) - ord(b[1])) for b in SQUARES} for a in SQUARES}
"""Steps along rows and columns, islands or no islands."""

ISLAND, BUOY, WATER = "#", "b", "."

# Rows 2, 3 and 4, with a flank's outer column first. The northern half mirrors the southern.
FLANKS = {
    # To translators: this and the next eight are sections of the chart. At most 14 letters each.
    later("Open Water"): ("..", "..", "b."),
    later("The Cove"): ("..", ".#", "b."),
    later("The Cliffs"): ("..", "#.", ".b"),
    later("The Skerries"): (".#", "..", "#b"),
    later("The Lagoon"): ("#.", "..", "b#"),
}
CENTRES = {
    later("The Deep"): ("...", "...", ".b."),
    later("Lighthouse"): ("...", ".#.", ".b."),
    later("The Strait"): ("...", "...", "#b#"),
    later("Crossroads"): ("...", "#.#", ".b."),
}


def as_seen(things: Sequence[T], seat: int) -> Sequence[T]:
    """Things in the order that South sees them, in the order that this seat does."""
    return things[::-1] if seat else things


def beyond(square: Square, right: int, ahead: int, seat: int) -> Square | None:
    """The square so many steps away, as this seat faces, unless that is off the chart.

    >>> beyond("D2", 1, 1, 0), beyond("D2", 1, 1, 1), beyond("D2", 0, 2, 1)
    ('E3', 'C1', None)
    """
    facing = -1 if seat else 1
    there = chr(ord(square[0]) + right * facing) + chr(ord(square[1]) + ahead * facing)
    return there if there in DISTANCE else None


class Chart(Struct, frozen=True, cache_hash=True):
    """Three sections, side by side."""

    west: str
    centre: str
    east: str

    @property
    def islands(self) -> tuple[Square, ...]:
        return _marked(self, ISLAND)

    @property
    def buoys(self) -> tuple[Square, ...]:
        return _marked(self, BUOY)


CHARTS = tuple(
    Chart(west, centre, east) for west in FLANKS for centre in CENTRES for east in FLANKS if west != east
)


def rows_of(section: Sequence[str]) -> list[str]:
    """All seven, from the three that are written down."""
    south = [WATER * len(section[0]), *section]
    return south + south[-2::-1]


@cache
def _marked(chart: Chart, mark: str) -> tuple[Square, ...]:
    sections = zip(FLANKS[chart.west], CENTRES[chart.centre], FLANKS[chart.east], strict=True)
    joined = rows_of([west + centre + east[::-1] for west, centre, east in sections])
    rows = dict(zip(ROWS, joined, strict=True))
    return tuple(square for square in SQUARES if rows[square[1]][COLUMNS.index(square[0])] == mark)


class Passage(NamedTuple):
    to: Square
    ways: frozenset[Square]
    """The first steps that lead there. It is closed when the enemy holds them all."""


@cache
def passages(chart: Chart) -> Mapping[Square, Sequence[Passage]]:
    """From each square of water, where one or two steps lead on an empty sea."""
    water = [square for square in SQUARES if square not in chart.islands]
    steps = {start: [to for to in water if DISTANCE[start][to] == 1] for start in water}

    def ways(start: Square, to: Square) -> frozenset[Square]:
        return frozenset(step for step in steps[start] if DISTANCE[step][to] <= 1)

    near = {start: [to for to in water if 0 < DISTANCE[start][to] <= 2] for start in water}
    return {start: [Passage(to, by) for to in near[start] if (by := ways(start, to))] for start in water}


@cache
def voyages_to(chart: Chart, goal: Square) -> Mapping[Square, int]:
    """How many orders to sail bring a ship there from each square of water, on an empty sea."""
    voyages, reached = {goal: 0}, [goal]
    for square in reached:
        for to, _ in passages(chart)[square]:
            if to not in voyages:
                voyages[to] = voyages[square] + 1
                reached.append(to)
    return voyages
