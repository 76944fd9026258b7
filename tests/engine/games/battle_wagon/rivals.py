"""Players with one idea each. All keep their Wagon afloat, and use good sense once the idea is spent."""

from engine.games.battle_wagon import instinct, opponent, rules
from engine.games.battle_wagon.battle import fight
from engine.games.battle_wagon.orders import HOLD, STRIKES
from engine.games.battle_wagon.sea import DISTANCE, voyages_to
from engine.games.battle_wagon.ships import CARRIER, GUNS, STRIKE_RANGE, SUBMARINE, WAGON, formations
from engine.games.battle_wagon.suspicion import suspicions

DUG_IN = 2
"""How many buoys `holding` wants before it sits still."""


def _pursuing(idea, *favourites, aircraft=True):
    """Gives the order that best serves the idea if the enemy holds, and breaks ties as `normal` would."""

    def play(view, chance):
        if view.forming:
            return chance.pick(favourites)
        seat, suspects = view.seat, suspicions(view)
        started = [formations(view.fleets[seat])[0], max(chance.shuffled(list(suspects)), key=suspects.get)]
        guess = rules.imagined(view, started[::-1] if seat else started)

        def merit(order):
            state = guess.copy()
            fight(state, (HOLD, order) if seat else (order, HOLD))
            afloat = rules.wagon_afloat(state.fleets[seat]) - rules.wagon_afloat(state.fleets[1 - seat])
            return (
                afloat,
                idea(state, seat),
                instinct.strength(state, seat) - instinct.strength(state, 1 - seat),
            )

        orders = [order for order in rules.moves(view) if aircraft or order not in STRIKES]
        return max(chance.shuffled(orders), key=merit)

    return play


def _ship(state, seat, kind):
    return next(ship for ship in state.fleets[seat] if ship.kind == kind)


def _short_of(state, ship, prey):
    """How far a ship is from having its guns on another."""
    steps = max(0, DISTANCE[ship.square][prey.square] - GUNS[ship.kind].range)
    return steps and steps + voyages_to(state.chart, prey.square)[ship.square]


def _submarine_hunt(state, seat):
    submarine, prey = _ship(state, seat, SUBMARINE), _ship(state, 1 - seat, WAGON)
    return -3 * prey.hull + (submarine.hull and 20 + 2 * submarine.hull - _short_of(state, submarine, prey))


def _all_at_the_wagon(state, seat):
    prey, hunters = (
        _ship(state, 1 - seat, WAGON),
        [s for s in state.fleets[seat] if s.hull and s.kind != CARRIER],
    )
    return -4 * prey.hull + sum(15 + ship.hull - _short_of(state, ship, prey) for ship in hunters)


def _air_strikes(state, seat):
    """A squadron is worth more than 1 damage and less than 2, so none is wasted on flak."""
    carrier, prey = _ship(state, seat, CARRIER), _ship(state, 1 - seat, WAGON)
    squadrons = state.squadrons[seat] if carrier.hull else 0
    short = max(0, DISTANCE[carrier.square][prey.square] - STRIKE_RANGE)
    return 3 * squadrons - 2 * rules.hull_left(state.fleets[1 - seat]) - (short if squadrons else 0)


def _buoys(state, seat):
    return 3 * (state.points[seat] - state.points[1 - seat]) - instinct.voyages_to_buoys(state, seat)


buoys = _pursuing(_buoys, *opponent.ESCORTED, aircraft=False)


def holding(view, chance):
    """Takes enough buoys to win with, and then lets the enemy come to its guns."""
    held = view.reports[-1].scored[view.seat] if view.reports else ()
    return HOLD if len(held) >= DUG_IN else buoys(view, chance)


ONE_IDEA = {
    "Submarine hunt": _pursuing(_submarine_hunt, "DWSCD", "DCSWD", "CDSWD", "DWSDC"),
    "all at the Wagon": _pursuing(_all_at_the_wagon, "CDWSD", "DSWDC"),
    "air strikes": _pursuing(_air_strikes, "DWCDS", "SDCWD"),
    "buoys": buoys,
    "holding": holding,
}
