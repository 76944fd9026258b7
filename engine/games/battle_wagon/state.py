"""A game of Battle Wagon as it stands, and what a seat knows of it.

A ship's number is its place in its fleet, which is where it started, from column B. So it says
nothing about the ship, and stays the same after the ship moves or sinks.
"""

from collections.abc import Sequence
from typing import Self, TypeAlias

from msgspec import Struct, structs

from engine.games.battle_wagon.sea import BERTHS, Chart, Square
from engine.games.battle_wagon.ships import Ship, Token
from engine.kit import Move, SeatView

Fleets: TypeAlias = tuple[tuple[Token, ...], ...]


class Voyage(Struct, frozen=True, array_like=True):
    seat: int
    ship: int
    start: Square
    to: Square
    arrived: bool


class Raid(Struct, frozen=True, array_like=True):
    seat: int
    carrier: int
    target: int
    square: Square
    found: bool = False
    damage: int = 0
    flak: tuple[int, ...] = ()
    """The Destroyers that gave it."""


class Shot(Struct, frozen=True, array_like=True):
    seat: int
    ship: int
    target: int
    damage: int


class Report(Struct, frozen=True, array_like=True):
    """A round, as everyone saw it."""

    orders: tuple[Move, ...]
    voyages: tuple[Voyage, ...]
    raids: tuple[Raid, ...]
    shots: tuple[Shot, ...]
    scored: tuple[tuple[Square, ...], ...]
    """By seat, the buoys that gave it a point."""
    fleets: Fleets
    """As the round left them."""

    @property
    def rammed(self) -> bool:
        return bool(self.voyages) and not any(voyage.arrived for voyage in self.voyages)


def before(reports: Sequence[Report]) -> Fleets:
    """What everyone could see when the last of these rounds began."""
    if len(reports) > 1:
        return reports[-2].fleets
    return tuple(tuple(Token(berth, None, None, False, False) for berth in berths) for berths in BERTHS)


class State(Struct):
    chart: Chart
    fleets: list[list[Ship]]
    """Dealt in a shuffled formation, which its owner may keep."""
    orders: list[Move | None]
    """Face down."""
    squadrons: list[int]
    points: list[int]
    reports: list[Report]
    forming: bool = True
    over: bool = False

    def copy(self) -> Self:
        return type(self)(
            self.chart,
            [list(map(structs.replace, fleet)) for fleet in self.fleets],
            self.orders.copy(),
            self.squadrons.copy(),
            self.points.copy(),
            self.reports.copy(),
            self.forming,
            self.over,
        )


class View(SeatView, frozen=True):
    chart: Chart
    fleets: Fleets
    order: Move | None
    """This seat's own, while it is face down."""
    ordered: tuple[bool, ...]
    squadrons: tuple[int, ...]
    points: tuple[int, ...]
    reports: tuple[Report, ...]
    forming: bool
    over: bool

    @property
    def side(self) -> int:
        """Whose side the sea is seen from. Spectators stand behind South."""
        return self.seat or 0

    @property
    def awaited(self) -> bool:
        return self.seat is not None and not self.over and not self.order

    def at(self, square: Square) -> tuple[int, Token] | None:
        """The ship afloat on a square, and whose it is."""
        ships = ((seat, token) for seat, fleet in enumerate(self.fleets) for token in fleet if token.afloat)
        return next(((seat, token) for seat, token in ships if token.square == square), None)
