"""Thousands of rounds fought at once, in arrays, which is a hundred times as quick as `battle.fight`.

Here a fleet's ships are in the order of `FLEET`, and all are face up: what is hidden is imagined as
many positions. The last axes of every array number the positions.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.games.battle_wagon.orders import HOLD, SAILS, STRIKES, sailings, strike
from engine.games.battle_wagon.sea import CHARTS, COLUMNS, ROWS, SQUARES
from engine.games.battle_wagon.ships import (
    CARRIER,
    DAMAGE_THROUGH_FLAK,
    DESTROYER,
    FLAK_RANGE,
    FLEET,
    FORMATIONS,
    GUNS,
    HULL,
    KINDS,
    RAM_DAMAGE,
    STRIKE_DAMAGE,
    STRIKE_RANGE,
    SUBMARINE,
    WAGON,
    Formation,
)
from engine.games.battle_wagon.state import View
from engine.kit import Move

Numbers: TypeAlias = NDArray[np.int8]
Flags: TypeAlias = NDArray[np.bool_]

CODE = {square: COLUMNS.index(square[0]) << 3 | ROWS.index(square[1]) for square in SQUARES}
NOWHERE = -1
OUT_OF_RANGE = np.int8(20)
"""Added to the distance from a ship that has sunk."""

THE_WAGON, THE_CARRIER, THE_SUBMARINE = map(FLEET.index, (WAGON, CARRIER, SUBMARINE))
THE_DESTROYERS = slice(FLEET.index(DESTROYER), FLEET.index(DESTROYER) + FLEET.count(DESTROYER))
HOLDERS = slice(THE_SUBMARINE)
"""The ships that can hold a buoy."""

_BUOYS = np.array([[CODE[buoy] for buoy in chart.buoys] for chart in CHARTS], np.int8).T
_CHART_NUMBER = {chart: number for number, chart in enumerate(CHARTS)}
_BY_WEIGHT = {f: sorted(range(len(f)), key=[KINDS.index(kind) for kind in f].__getitem__) for f in FORMATIONS}
_WHOLE = np.array([[HULL[kind]] for kind in FLEET], np.int8)
_HEAVINESS = np.array([[len(KINDS) - KINDS.index(kind)] for kind in FLEET], np.int8)
_RANGE = np.array([[[GUNS[kind].range]] for kind in FLEET], np.int8)
_DAMAGE = np.array([[[GUNS[a].damage * (b in GUNS[a].targets)] for b in FLEET] for a in FLEET], np.int8)
_ORDERS = {
    HOLD: (NOWHERE, NOWHERE, NOWHERE),
    **{order: (CODE[start], CODE[to], NOWHERE) for order, (start, to) in SAILS.items()},
    **{order: (NOWHERE, NOWHERE, CODE[target]) for order, target in STRIKES.items()},
}


class Positions(NamedTuple):
    squares: Numbers
    """By side, ship and position, as is `hulls`."""
    hulls: Numbers
    squadrons: Numbers
    """By side and position, as is `points`."""
    points: Numbers
    rounds: Numbers
    """How many have been fought."""
    chart: Numbers

    @classmethod
    def imagined(cls, view: View, seat: int, pairs: Sequence[tuple[Formation, Formation]]) -> Self:
        """With `seat` as side 0, if its fleet and the other started in each pair of formations."""
        sides = (seat, 1 - seat)
        ships = np.array([[_BY_WEIGHT[pair[side]] for pair in pairs] for side in (0, 1)]).swapaxes(1, 2)
        seen = [[(CODE[t.square], -1 if t.hull is None else t.hull) for t in view.fleets[s]] for s in sides]
        squares, hulls = np.array(seen, np.int8).transpose(2, 0, 1)[:, [[[0]], [[1]]], ships]

        def everywhere(value: object) -> Numbers:
            return np.array(value, np.int8)[..., None].repeat(len(pairs), axis=-1)

        return cls(
            squares,
            np.where(hulls < 0, _WHOLE, hulls),
            everywhere([view.squadrons[side] for side in sides]),
            everywhere([view.points[side] for side in sides]),
            everywhere(len(view.reports)),
            everywhere(_CHART_NUMBER[view.chart]),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))

    def repeated(self, times: int) -> Self:
        return type(self)(*(field.repeat(times, axis=-1) for field in self))

    def turned(self) -> Self:
        """The same, from the other side."""
        return type(self)(*(field[::-1] if field.ndim > 1 else field for field in self))

    @property
    def buoys(self) -> Numbers:
        return _BUOYS.take(self.chart, axis=1)


def conceivable(view: View, seat: int) -> list[Move]:
    """The orders that a seat may have for all that anyone else can tell, with `HOLD` first."""
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    return [HOLD, *sailings(view.chart, own, enemy), *(strike(t.square) for t in enemy if t.afloat)]


def encoded(orders: Sequence[Move]) -> Numbers:
    """Three rows: the squares that each order sails from, sails to and strikes."""
    return np.array([_ORDERS[order] for order in orders], np.int8).T


def allowed(positions: Positions, orders: Numbers) -> Flags:
    """Which of its `conceivable` orders side 0 can give."""
    target, base = orders[2], positions.squares[0, THE_CARRIER]
    armed = (positions.hulls[0, THE_CARRIER] > 0) & (positions.squadrons[0] > 0)
    possible: Flags = (target == NOWHERE) | armed & (distance(base, target) <= STRIKE_RANGE)
    return possible


def distance(a: Numbers, b: Numbers) -> Numbers:
    steps: Numbers = abs((a >> 3) - (b >> 3)) + abs((a & 7) - (b & 7))
    return steps


def ranges(squares: Numbers, afloat: Flags) -> Numbers:
    """By side, ship and enemy ship: how far apart they are."""
    sunk = ~afloat * OUT_OF_RANGE
    apart = distance(squares[0][:, None], squares[1]) + sunk[0][:, None] + sunk[1]
    return np.stack([apart, apart.swapaxes(0, 1)])


def gunfire(apart: Numbers) -> Numbers:
    """The damage that each ship takes at these `ranges`."""
    return count((apart <= _RANGE) * _DAMAGE, axis=1)[::-1]


def count(values: Numbers | Flags, axis: int) -> Numbers:
    """A sum that stays in bytes, which is several times as quick."""
    total: Numbers = values.view(np.int8).sum(axis=axis, dtype=np.int8)
    return total


def fought(positions: Positions, own: Numbers, enemy: Numbers) -> Positions:
    """After a round in which each position's sides give these `encoded` orders."""
    start, to, target = np.stack([own, enemy], axis=1)[:, :, None]
    squares, afloat = positions.squares, positions.hulls > 0

    sailing = afloat & (squares == start)
    heaviness = count(sailing * _HEAVINESS, axis=1)[:, None]
    contested = to == to[::-1]
    rammed = sailing & contested & (heaviness == heaviness[::-1])
    struck = afloat & (squares == target[::-1])
    arrives = sailing & (~contested | (heaviness > heaviness[::-1]))
    squares = squares + arrives * (to - squares)

    struck &= ~arrives
    struck[:, THE_SUBMARINE] = False
    escorts = afloat & ~struck & (distance(squares, target[::-1]) <= FLAK_RANGE)
    flak = escorts[:, THE_DESTROYERS].any(axis=1, keepdims=True)
    bombing = STRIKE_DAMAGE - flak * np.int8(STRIKE_DAMAGE - DAMAGE_THROUGH_FLAK)

    damage = rammed * np.int8(RAM_DAMAGE) + struck * bombing + gunfire(ranges(squares, afloat))
    hulls = (positions.hulls - damage) * (positions.hulls > damage)
    holding = (squares == positions.buoys[:, None, None]).any(axis=0) & (hulls > 0)
    return positions._replace(
        squares=squares,
        hulls=hulls,
        squadrons=positions.squadrons - (target[:, 0] != NOWHERE),
        points=positions.points + count(holding[:, HOLDERS], axis=1),
        rounds=positions.rounds + 1,
    )
