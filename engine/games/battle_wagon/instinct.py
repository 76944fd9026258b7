"""The rule of thumb of `easy` and `normal`: give the order that would turn out best if the enemy held.

It counts in whole numbers, so that the lesson unfolds alike on every machine.
"""

from collections.abc import Sequence

from engine.games.battle_wagon.battle import fight
from engine.games.battle_wagon.orders import HOLD
from engine.games.battle_wagon.rules import TARGET, imagined, wagon_afloat
from engine.games.battle_wagon.sea import voyages_to
from engine.games.battle_wagon.ships import CARRIER, DESTROYER, SUBMARINE, WAGON, formations
from engine.games.battle_wagon.state import State, View
from engine.kit import Chance, Move

WAGON_AFLOAT, TARGET_REACHED = 10_000, 1_000
POINT, AFLOAT, SQUADRON, VOYAGE = 40, 15, 9, 8
HULL_WORTH = {WAGON: 12, CARRIER: 8, DESTROYER: 10, SUBMARINE: 10}
TOO_FAR = 4
"""So many voyages from a buoy, a ship has no claim on it."""


def best(view: View, among: Sequence[Move], chance: Chance) -> Move:
    """It makes one guess at the face-down ships, and believes it."""
    seat = view.seat
    assert seat is not None
    guess = imagined(view, [chance.pick(formations(fleet)) for fleet in view.fleets])

    def lead(order: Move) -> int:
        state = guess.copy()
        fight(state, (HOLD, order) if seat else (order, HOLD))
        return strength(state, seat) - strength(state, 1 - seat)

    return max(chance.shuffled(among), key=lead)


def strength(state: State, seat: int) -> int:
    ships, points = [ship for ship in state.fleets[seat] if ship.hull], state.points[seat]
    return (
        WAGON_AFLOAT * wagon_afloat(state.fleets[seat])
        + TARGET_REACHED * (points >= TARGET)
        + POINT * points
        + sum([AFLOAT + HULL_WORTH[ship.kind] * ship.hull for ship in ships])
        + SQUADRON * state.squadrons[seat] * any(ship.kind == CARRIER for ship in ships)
        - VOYAGE * voyages_to_buoys(state, seat)
    )


def voyages_to_buoys(state: State, seat: int) -> int:
    """How far the fleet is from holding them all, if a ship that holds one stays there."""
    buoys = state.chart.buoys
    squares = [ship.square for ship in state.fleets[seat] if ship.hull and ship.kind != SUBMARINE]
    free = [square for square in squares if square not in buoys]
    wanted = [voyages_to(state.chart, buoy) for buoy in buoys if buoy not in squares]
    return sum([min([TOO_FAR, *(voyages[square] for square in free)]) for voyages in wanted])
