"""How gems move on the box, in whole numbers, so that a game replays alike on any machine.

The box jumps away from the hammer, so gems slide toward the side that was struck, most of all near
the spot. A blow off centre twists the box too. Every division truncates toward zero.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import isqrt
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct

from engine.games.hammer_time.gems import GEMS, Gem
from engine.kit import Chance

WIDTH, HEIGHT = 2400, 1800
DIAMETER = 140
SLIDING_STEPS, SETTLING_STEPS = 4, 2
SETUP_MARGIN, RETURN_MARGIN = 100, 250
MOST_CANDIDATES = 200
TURNING_SHIFT = 20

Point: TypeAlias = tuple[int, int]
Layout: TypeAlias = tuple[Point | None, ...]
"""Each gem's centre, from the top left corner of the box, or None if it is not on the box."""

EMPTY: Layout = (None,) * len(GEMS)


class Side(Enum):
    """A side of the box, by the direction that leads in from it."""

    TOP = (0, 1)
    RIGHT = (-1, 0)
    BOTTOM = (0, -1)
    LEFT = (1, 0)

    def __init__(self, x: int, y: int) -> None:
        self.inward = x, y
        self.length, self.breadth = (HEIGHT, WIDTH) if x else (WIDTH, HEIGHT)

    def facing(self, points: Iterable[Point]) -> list[Point]:
        """Each point as how far it is along this side, and how far in from it."""
        match self:
            case Side.TOP:
                return list(points)
            case Side.RIGHT:
                return [(y, WIDTH - x) for x, y in points]
            case Side.BOTTOM:
                return [(x, HEIGHT - y) for x, y in points]
            case Side.LEFT:
                return [(y, x) for x, y in points]

    def point(self, along: int, depth: int) -> Point:
        """The reverse of `facing`."""
        x, y = self.inward
        across = depth if x + y > 0 else self.breadth - depth
        return (across, along) if x else (along, across)


SPOTS = {
    1: (Side.TOP, 2000),
    2: (Side.RIGHT, 300),
    3: (Side.RIGHT, 900),
    4: (Side.RIGHT, 1500),
    5: (Side.BOTTOM, 2000),
    6: (Side.BOTTOM, 1200),
    7: (Side.BOTTOM, 400),
    8: (Side.LEFT, 1500),
    9: (Side.LEFT, 900),
    10: (Side.LEFT, 300),
    11: (Side.TOP, 400),
    12: (Side.TOP, 1200),
}
"""Numbered like a clock: each spot's side, and how far along it."""


class Swing(Struct, frozen=True):
    """How the hammer is wielded."""

    strength: int = 100
    """The share of the force that arrives, in percent."""
    spread: int = 800
    """How far along the side the blow is felt."""
    wobble: int = 25
    """How far the force may stray, in percent."""
    aim: int = 60
    """How far from the spot the blow may land."""


class Jolt(Struct, frozen=True, array_like=True):
    """All that chance decides about one blow. What follows from it can be worked out again."""

    spot: int | None
    """None if the box was turned instead."""
    slides: tuple[Point, ...]
    """How far each gem on the box is sent, in the gems' order."""


def strike(box: Layout, spot: int, force: int, swing: Swing, chance: Chance) -> Jolt:
    side, mark = SPOTS[spot]
    power = force * (100 + chance.between(-swing.wobble, swing.wobble)) // 100
    landed = min(max(mark + chance.between(-swing.aim, swing.aim), 0), side.length)
    middle, centre, spread = side.length // 2, side.breadth // 2, swing.spread**2
    twist = power * (landed - middle)
    (in_x, in_y), below = side.inward, chance.below
    slides = []
    for along, depth in side.facing(filter(None, box)):
        nearness = 1000 - 1000 * (along - landed) * (along - landed) // spread
        shallowness = 1000 - 1000 * depth // 1800
        weight = 220 + 780 * nearness * shallowness // 1_000_000 if nearness > 0 < shallowness else 220
        kick = power * weight * (60 + below(81)) // 100_000
        inward = -kick - _over(twist * (along - middle), 10_000_000)
        sideways = _over(twist * (depth - centre), 10_000_000) + _over(kick * (below(61) - 30), 100)
        slides.append((inward * in_x, sideways) if in_x else (sideways, inward * in_y))
    return Jolt(spot, tuple(slides))


def turn(box: Layout, chance: Chance) -> Jolt:
    """Turning the box by hand, which shifts every gem a little."""
    shifts = [chance.between(-TURNING_SHIFT, TURNING_SHIFT) for point in box if point for _ in point]
    return Jolt(None, tuple(zip(shifts[::2], shifts[1::2], strict=True)))


def after(box: Layout, jolt: Jolt) -> Layout:
    """The box once it is still, without the gems that fell."""
    *_, discs = _steps(box, jolt)
    return tuple([(disc.x, disc.y) if disc and holds(disc.x, disc.y) else None for disc in discs])


def frames(box: Layout, jolt: Jolt) -> list[Layout]:
    """The box after each step. A gem that has fallen stays where it went over the edge."""
    return [tuple([(disc.x, disc.y) if disc else None for disc in discs]) for discs in _steps(box, jolt)]


def holds(x: int, y: int) -> bool:
    return 0 <= x <= WIDTH and 0 <= y <= HEIGHT


def scatter(box: Layout, gems: Iterable[Gem], margin: int, chance: Chance) -> Layout:
    """Put gems on the box in turn, each in the roomiest of a few places tried."""
    layout, taken = list(box), list(filter(None, box))
    for gem in gems:
        best, most = (0, 0), -1
        for tried in range(1, MOST_CANDIDATES + 1):
            place = chance.between(margin, WIDTH - margin), chance.between(margin, HEIGHT - margin)
            if (room := _room(place, taken, most)) > most:
                best, most = place, room
            if tried >= 2 and most >= DIAMETER**2:
                break
        layout[gem] = best
        taken.append(best)
    return tuple(layout)


def _room(place: Point, taken: Sequence[Point], to_beat: int) -> int:
    """The squared distance to the nearest gem, giving up as soon as it cannot be over `to_beat`."""
    x, y = place
    reach = WIDTH + HEIGHT
    least = reach * reach
    for other_x, other_y in taken:
        across = other_x - x
        if -reach < across < reach and (square := across * across + (other_y - y) * (other_y - y)) < least:
            if square <= to_beat:
                return square
            least, reach = square, isqrt(square) + 1
    return least


@dataclass(slots=True)
class _Disc:
    gem: Gem
    x: int
    y: int
    x_steps: tuple[int, ...]
    y_steps: tuple[int, ...]


def _steps(box: Layout, jolt: Jolt) -> Iterator[list[_Disc | None]]:
    """Slide and settle, yielding the same discs after each step."""
    sliding, settling = (SLIDING_STEPS, SETTLING_STEPS) if jolt.spot else (1, 0)
    discs: list[_Disc | None] = [None] * len(box)
    placed = [(gem, point) for gem, point in enumerate(box) if point]
    for (gem, (x, y)), (right, down) in zip(placed, jolt.slides, strict=True):
        discs[gem] = _Disc(gem, x, y, _split(right, sliding), _split(down, sliding))
    remaining = list(filter(None, discs))
    for step in range(sliding + settling):
        if step < sliding:
            for disc in remaining:
                disc.x += disc.x_steps[step]
                disc.y += disc.y_steps[step]
        _settle(remaining)
        remaining = [disc for disc in remaining if 0 <= disc.x <= WIDTH and 0 <= disc.y <= HEIGHT]
        yield discs


def _settle(discs: list[_Disc]) -> None:
    """Push every overlapping pair apart, all at once.

    Sweeping from left to right, each disc need be compared only with the few just passed.
    """
    discs.sort(key=attrgetter("x"))
    diameter, touching = DIAMETER, DIAMETER**2
    passed: list[_Disc] = []
    overlaps = []
    for disc in discs:
        left, top, bottom = disc.x - diameter, disc.y - diameter, disc.y + diameter
        for other in reversed(passed):
            if other.x <= left:
                break
            if top < other.y < bottom:
                across, down = disc.x - other.x, disc.y - other.y
                if (square := across * across + down * down) < touching:
                    overlaps.append((disc, other, across, down, isqrt(square)))
        passed.append(disc)
    for disc, other, across, down, apart in overlaps:
        if not apart:
            across, apart = 1 if disc.gem > other.gem else -1, 1
        x, y = _over(across * (diameter - apart), 2 * apart), _over(down * (diameter - apart), 2 * apart)
        disc.x += x
        disc.y += y
        other.x -= x
        other.y -= y


@lru_cache(maxsize=4096)
def _split(distance: int, steps: int) -> tuple[int, ...]:
    return tuple(_over(distance * (step + 1), steps) - _over(distance * step, steps) for step in range(steps))


def _over(number: int, divisor: int) -> int:
    """
    >>> _over(-7, 2), -7 // 2
    (-3, -4)
    """
    return number // divisor if number >= 0 else -(-number // divisor)
