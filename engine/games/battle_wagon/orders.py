"""The orders, written `D2 D4`, `strike E7` and `hold`, and which of them a fleet can be given."""

from engine.games.battle_wagon.sea import DISTANCE, SQUARES, Chart, Square, passages
from engine.games.battle_wagon.ships import CARRIER, STRIKE_RANGE, Fleet
from engine.kit import Move

HOLD = "hold"


def sail(start: Square, to: Square) -> Move:
    return f"{start} {to}"


def strike(target: Square) -> Move:
    return f"strike {target}"  # not words


SAILS = {sail(start, to): (start, to) for start in SQUARES for to in SQUARES}
"""Where from and where to, for every order to sail that can be written."""
STRIKES = {strike(target): target for target in SQUARES}


def sailings(chart: Chart, own: Fleet, enemy: Fleet) -> list[Move]:
    """One or two steps to an empty square, through its own fleet but not an island or an enemy."""
    starts, enemies = _squares(own), set(_squares(enemy))
    taken, leading = enemies.union(starts), passages(chart)
    return [
        sail(start, to)
        for start in starts
        for to, ways in leading[start]
        if to not in taken and not ways <= enemies
    ]


def reach(chart: Chart, own: Fleet, enemy: Fleet, start: Square) -> list[Square]:
    """Where one ship can sail."""
    courses = map(SAILS.__getitem__, sailings(chart, own, enemy))
    return [to for square, to in courses if square == start]


def strikes(own: Fleet, enemy: Fleet) -> list[Move]:
    """Any enemy ship in range of a Carrier that is afloat."""
    carriers = [ship.square for ship in own if ship.kind == CARRIER and ship.hull]
    targets = _squares(enemy)
    return [strike(at) for base in carriers for at in targets if DISTANCE[base][at] <= STRIKE_RANGE]


def _squares(fleet: Fleet) -> list[Square]:
    return [ship.square for ship in fleet if ship.hull != 0]
