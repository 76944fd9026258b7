"""Computer players of Battle Wagon."""

from engine.games.battle_wagon import instinct, planning, rules
from engine.games.battle_wagon.orders import HOLD
from engine.games.battle_wagon.reasons import reason as reason
from engine.games.battle_wagon.ships import DESTROYER, FORMATIONS, WAGON
from engine.games.battle_wagon.state import View
from engine.kit import Chance, Move

WORLDS = 15
"""How many pairs of fleets `hard` imagines."""
NOTICED = 8
"""How many orders occur to `easy`, besides holding."""
ESCORTED = [f for f in FORMATIONS if f[2] == WAGON and DESTROYER in f[1] + f[3]]
"""The Battle Wagon in the middle, with a Destroyer beside it."""


def easy(view: View, chance: Chance) -> Move:
    """Judges as `normal` does, but overlooks most of its orders."""
    if view.forming:
        return chance.pick(FORMATIONS)
    return instinct.best(view, [HOLD, *chance.shuffled(rules.moves(view))[:NOTICED]], chance)


def normal(view: View, chance: Chance) -> Move:
    """Races for the buoys and takes the fights that it wins, but expects the enemy to sit still."""
    return chance.pick(ESCORTED) if view.forming else instinct.best(view, rules.moves(view), chance)


def hard(view: View, chance: Chance, iterations: int = WORLDS) -> Move:
    mixture = planning.forming(view) if view.forming else planning.ordering(view, chance, iterations)
    return chance.weighted(list(mixture), list(mixture.values()))
