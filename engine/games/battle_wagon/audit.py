"""What is hidden in Battle Wagon: what the face-down ships are, and a face-down order."""

from collections.abc import Iterable

from engine.games.battle_wagon.rules import State, legal
from engine.games.battle_wagon.ships import DESTROYER, Kind, Ship, formation_of
from engine.kit import Chance, Move


def components(state: State) -> Iterable[tuple[int, Kind]]:
    return [(seat, ship.kind) for seat, fleet in enumerate(state.fleets) for ship in fleet]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    for seat, fleet in enumerate(state.fleets):
        if seat == viewer or state.over:
            continue
        _shuffle([ship for ship in fleet if not ship.face_up], chance)
        if state.orders[seat]:
            state.orders[seat] = None
            state.orders[seat] = formation_of(fleet) if state.forming else chance.pick(legal(state, seat))


def _shuffle(ships: list[Ship], chance: Chance) -> None:
    """Until no Destroyer is where one would have been seen to give flak."""
    faces = [(ship.kind, ship.hull) for ship in ships]
    while True:
        for ship, face in zip(ships, chance.shuffled(faces), strict=True):
            ship.kind, ship.hull = face
        if not any(ship.held_fire and ship.kind == DESTROYER for ship in ships):
            return


def secret(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    return viewer != seat and not reveals(state, seat, move, viewer)


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    return not state.forming and state.orders[1 - seat] is not None
