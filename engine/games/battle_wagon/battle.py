"""A round, from when both orders are turned over."""

from collections.abc import Sequence

from engine.games.battle_wagon.orders import SAILS, STRIKES
from engine.games.battle_wagon.sea import DISTANCE, Square
from engine.games.battle_wagon.ships import (
    CARRIER,
    DAMAGE_THROUGH_FLAK,
    DESTROYER,
    FLAK_RANGE,
    GUNS,
    KINDS,
    RAM_DAMAGE,
    SIGHT,
    STRIKE_DAMAGE,
    SUBMARINE,
    Ship,
)
from engine.games.battle_wagon.state import Raid, Report, Shot, State, Voyage
from engine.kit import Move

Afloat = Sequence[dict[int, Ship]]
"""By seat and number, the ships that began the round. Each fights to the end of it, hull or no hull."""


def fight(state: State, orders: tuple[Move, ...]) -> Report:
    afloat = [{number: ship for number, ship in enumerate(fleet) if ship.hull} for fleet in state.fleets]
    # Aircraft are sent after a ship, which may be gone when they arrive.
    targets = [
        (seat, _on(afloat[1 - seat], STRIKES[order]), STRIKES[order])
        for seat, order in enumerate(orders)
        if order in STRIKES
    ]
    voyages = _ships_sail(afloat, orders)
    raids = tuple([_aircraft_arrive(state, afloat, *target) for target in targets])
    contacts = _ships_are_sighted(afloat, state.chart.buoys)
    shots = _guns_fire(afloat, contacts)
    scored = _buoys_score(state)
    fleets = tuple([tuple([ship.token() for ship in fleet]) for fleet in state.fleets])
    return Report(orders, voyages, raids, shots, scored, fleets)


def _ships_sail(afloat: Afloat, orders: Sequence[Move]) -> tuple[Voyage, ...]:
    """If both head for one square, the heavier takes it. Two of a kind ram."""
    courses = [(seat, *SAILS[order]) for seat, order in enumerate(orders) if order in SAILS]
    numbers = [_on(afloat[seat], start) for seat, start, _ in courses]
    ships = [afloat[seat][number] for (seat, _, _), number in zip(courses, numbers, strict=True)]
    contested = len(courses) == 2 and courses[0][2] == courses[1][2]
    voyages = []
    for (seat, start, to), number, ship, other in zip(courses, numbers, ships, ships[::-1], strict=True):
        arrives = not contested or KINDS.index(ship.kind) < KINDS.index(other.kind)
        if arrives:
            ship.square = to
        elif ship.kind == other.kind:
            ship.face_up = True
            _damage(ship, RAM_DAMAGE)
        voyages.append(Voyage(seat, number, start, to, arrives))
    return tuple(voyages)


def _aircraft_arrive(state: State, afloat: Afloat, seat: int, number: int, square: Square) -> Raid:
    state.squadrons[seat] -= 1
    carrier = next(n for n, ship in afloat[seat].items() if ship.kind == CARRIER)
    afloat[seat][carrier].face_up = True
    target = afloat[1 - seat][number]
    if target.square != square:
        return Raid(seat, carrier, number, square)
    target.face_up = True
    flak = []
    for escort, ship in afloat[1 - seat].items():
        if ship is not target and DISTANCE[ship.square][square] <= FLAK_RANGE:
            if ship.kind == DESTROYER:
                ship.face_up = True
                flak.append(escort)
            else:
                ship.held_fire = True
    damage = 0 if target.kind == SUBMARINE else DAMAGE_THROUGH_FLAK if flak else STRIKE_DAMAGE
    _damage(target, damage)
    return Raid(seat, carrier, number, square, True, damage, tuple(flak))


def _ships_are_sighted(afloat: Afloat, buoys: Sequence[Square]) -> list[tuple[int, int, int]]:
    """Returns each southern and northern ship that see each other, and how far apart they are."""
    contacts = []
    for south, ship in afloat[0].items():
        away = DISTANCE[ship.square]
        for north, enemy in afloat[1].items():
            if away[enemy.square] <= SIGHT:
                ship.face_up = enemy.face_up = True
                contacts.append((south, north, away[enemy.square]))
    for fleet in afloat:
        for ship in fleet.values():
            if ship.square in buoys:
                ship.face_up = True
    return contacts


def _guns_fire(afloat: Afloat, contacts: Sequence[tuple[int, int, int]]) -> tuple[Shot, ...]:
    shots = []
    for south, north, distance in contacts:
        for seat, number, other in ((0, south, north), (1, north, south)):
            guns, target = GUNS[afloat[seat][number].kind], afloat[1 - seat][other]
            if distance <= guns.range and target.kind in guns.targets:
                _damage(target, guns.damage)
                shots.append(Shot(seat, number, other, guns.damage))
    return tuple(shots)


def _buoys_score(state: State) -> tuple[tuple[Square, ...], ...]:
    buoys, scored = state.chart.buoys, []
    for seat, fleet in enumerate(state.fleets):
        held = [
            ship.square for ship in fleet if ship.square in buoys and ship.hull and ship.kind != SUBMARINE
        ]
        state.points[seat] += len(held)
        scored.append(tuple(sorted(held)))
    return tuple(scored)


def _on(fleet: dict[int, Ship], square: Square) -> int:
    return next(number for number, ship in fleet.items() if ship.square == square)


def _damage(ship: Ship, damage: int) -> None:
    ship.hull = max(0, ship.hull - damage)
