"""Positions to start from, written as the rules write them."""

from engine.chance import QuickChance
from engine.games.battle_wagon import GAME, rules
from engine.games.battle_wagon.sea import Chart
from engine.games.battle_wagon.ships import FLEET, HULL, Ship
from engine.playthrough import Playthrough

OPEN_SEA = Chart("Open Water", "The Deep", "The Cove")
"""Buoys on A4, D4 and G4, and no islands but F3 and F5."""
FAR_AWAY = (("A1", "B1", "G1", "F1", "A2"), ("A7", "B7", "G7", "A6", "G6"))


def position(south="", north="", chart=OPEN_SEA, points=(0, 0)):
    """Each side as in `WD3:1 DA4`: kind, square, and hull if damaged. Ships not named are in the corners."""
    state = dealt()
    state.chart, state.points, state.forming = chart, list(points), False
    for seat, named in enumerate((south, north)):
        fleet, rest = [], list(FLEET)
        for kind, square, hull in ((word[0], word[1:3], word[4:]) for word in named.split()):
            fleet.append(Ship(kind, square, int(hull or HULL[kind]), face_up=bool(hull)))
            rest.remove(kind)
        free = [square for square in FAR_AWAY[seat] if square not in south + north]
        state.fleets[seat] = fleet + [Ship(kind, free.pop(0), HULL[kind]) for kind in rest]
    return state


def playing(state):
    return Playthrough(GAME, b"test", state)


def dealt(seed=0):
    return rules.setup(2, {}, QuickChance(seed))[0]


def fight(state, south="hold", north="hold"):
    """Play a round, and return its events."""
    events = []
    for seat, order in enumerate((south, north)):
        assert order in rules.legal(state, seat)
        events += rules.apply(state, seat, order, QuickChance(0))
    return events


def random_rounds(games):
    """The state after each round of some games of random orders."""
    for number in range(games):
        chance = QuickChance(number)
        state, _ = rules.setup(2, {}, chance)
        while not state.over:
            fight(state, *(chance.pick(rules.legal(state, seat)) for seat in (0, 1)))
            yield state


def battles(games):
    """The same, between fleets that seek each other out."""
    for number in range(games):
        chance, state = QuickChance(number), dealt(number)
        while not state.over:
            fight(state, *(GAME.opponent.easy(rules.view(state, seat), chance) for seat in (0, 1)))
            yield state
