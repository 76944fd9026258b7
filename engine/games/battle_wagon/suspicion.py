"""What the enemy's face-down ships are likely to be, from the orders that they have been given.

A ship that ran for a buoy is probably no Submarine, and one that let a good target go, no Carrier.
"""

from msgspec import structs

from engine.games.battle_wagon.appraisal import trained
from engine.games.battle_wagon.foresight import Positions, conceivable
from engine.games.battle_wagon.sea import BERTHS
from engine.games.battle_wagon.ships import SQUADRONS, Formation, Token, formations
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.tables import menus, unopposed
from engine.kit import FORBIDDEN, Floats, favouring

RECALLED = 120
"""How many rounds are thought over, counting each again for every formation. The latest come first."""
TEMPERATURE = 0.06
WHIMSY = 0.3
"""How often an order is taken to be a bluff or a blunder, which says nothing."""


def suspicions(view: View) -> dict[Formation, float]:
    """The chance of each formation that the enemy may have started in."""
    assert view.seat is not None
    enemy = 1 - view.seat
    (own,), suspects = formations(view.fleets[view.seat]), formations(view.fleets[enemy])
    rounds = range(len(view.reports))[-(RECALLED // len(suspects)) :] if len(suspects) > 1 else ()
    if not rounds:
        return dict.fromkeys(suspects, 1 / len(suspects))
    pasts = [_after(view, fought) for fought in rounds]
    options = [conceivable(past, enemy) for past in pasts]
    given = [orders.index(view.reports[n].orders[enemy]) for n, orders in zip(rounds, options, strict=True)]
    pairs = [(suspect, own) for suspect in suspects]
    positions = Positions.joined([Positions.imagined(past, enemy, pairs) for past in pasts])
    habits = _habits(unopposed(trained(), positions, menus(options).repeat(len(suspects), axis=2)))
    likelihood = habits.reshape(-1, len(pasts), len(suspects))[given, range(len(pasts))].prod(0, dtype=float)
    return dict(zip(suspects, (likelihood / likelihood.sum()).tolist(), strict=True))


def _habits(worth: Floats) -> Floats:
    possible = worth > FORBIDDEN
    habits: Floats = (1 - WHIMSY) * favouring(worth, TEMPERATURE) + WHIMSY / possible.sum(axis=0)
    return habits


def _after(view: View, rounds: int) -> View:
    """What everyone saw when only so many rounds had been fought."""
    reports, seats = view.reports[:rounds], range(len(view.fleets))
    berthed = tuple(tuple(Token(berth, None, None, False, False) for berth in berths) for berths in BERTHS)
    raiders = [raid.seat for report in reports for raid in report.raids]
    return structs.replace(
        view,
        fleets=reports[-1].fleets if reports else berthed,
        squadrons=tuple(SQUADRONS - raiders.count(seat) for seat in seats),
        points=tuple(sum(len(report.scored[seat]) for report in reports) for seat in seats),
        reports=reports,
    )
