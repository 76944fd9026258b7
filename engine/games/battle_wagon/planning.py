"""The mixed strategy of `hard`.

It imagines a few fleets that the enemy may have, and a few that the enemy may think it has. For every
pair of fleets it fights every pair of likely orders, and then finds the mixtures, one for each fleet,
on which none of them can improve.
"""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from msgspec import structs

from engine.games.battle_wagon.appraisal import trained
from engine.games.battle_wagon.foresight import Numbers, Positions, conceivable
from engine.games.battle_wagon.ships import FORMATIONS, Formation, Token, formations
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.suspicion import suspicions
from engine.games.battle_wagon.tables import Places, menus, payoffs, shortlist, unopposed
from engine.kit import FORBIDDEN, Chance, Floats, Move, best_first, equilibrium, favouring

DISGUISES = 3
"""How many fleets of its own it plays for: the true one, and others that look the same."""
SHORTLIST = 18
TEMPERATURE, ROUNDS, PACE = 0.012, 80, 0.05
FORMING_TEMPERATURE = 0.05


def forming(view: View) -> dict[Move, float]:
    """Formations that suit the chart more often, but any sometimes, so that little can be assumed."""
    assert view.seat is not None
    blank = tuple(tuple(map(_face_down, fleet)) for fleet in view.fleets)
    pairs = list(product(FORMATIONS, FORMATIONS))
    positions = Positions.imagined(structs.replace(view, fleets=blank), view.seat, pairs)
    worth = trained().appraise(positions).reshape(len(FORMATIONS), -1).mean(axis=1)
    return dict(zip(FORMATIONS, favouring(worth, FORMING_TEMPERATURE).tolist(), strict=True))


def ordering(view: View, chance: Chance, worlds: int) -> dict[Move, float]:
    """How often to give each order, having imagined at most `worlds` pairs of fleets."""
    seat = view.seat
    assert seat is not None
    own = _disguises(view.fleets[seat], chance)
    enemy = _drawn(suspicions(view), max(1, worlds // len(own)), chance)
    positions = Positions.imagined(view, seat, list(product(own, enemy)))
    ours, theirs = np.indices((len(own), len(enemy))).reshape(2, -1)
    odds = np.array(list(enemy.values()), np.float32)[theirs]

    orders = conceivable(view, seat)
    places, menu, barred = _likeliest(positions, orders, ours, odds)
    _, replies, ruled_out = _likeliest(positions.turned(), conceivable(view, 1 - seat), theirs, odds)
    table = payoffs(trained(), positions, menu[..., ours], replies[..., theirs])
    mixtures = solved(table, ours, theirs, odds, np.hstack([barred, ruled_out]))
    return {
        orders[at]: share for at, share in zip(places[:, 0], mixtures[:, 0].tolist(), strict=True) if share
    }


def solved(table: Floats, ours: Places, theirs: Places, odds: Floats, barred: Floats) -> Floats:
    """A mixture for each of our fleets and then each of theirs, given which two meet in each position."""
    length, fleets = barred.shape
    theirs = theirs + ours.max() + 1
    game = np.zeros((length, fleets, length, fleets), np.float32)
    game[:, ours, :, theirs] = table * _given(ours, odds)[:, None, None]
    game[:, theirs, :, ours] = -table.swapaxes(1, 2) * _given(theirs, odds)[:, None, None]
    matrix = game.reshape(barred.size, -1)

    def worths(mixtures: Floats) -> Floats:
        worth: Floats = (matrix @ mixtures.ravel()).reshape(barred.shape) + barred
        return worth

    return equilibrium(worths, barred, TEMPERATURE, ROUNDS, PACE)


def _likeliest(
    positions: Positions, orders: Sequence[Move], fleet: Places, odds: Floats
) -> tuple[Places, Numbers, Floats]:
    """For each of side 0's fleets, a shortlist: as places in `orders`, as a menu, and what is barred."""
    fleets = fleet.max() + 1
    menu = menus([orders], SHORTLIST)
    worth = unopposed(trained(), positions, menu.repeat(len(fleet), axis=2))
    worth = worth @ (np.eye(fleets, dtype=np.float32)[fleet] * _given(fleet, odds)[:, None])
    places = shortlist(menu, worth, SHORTLIST)
    return places, menu[:, places, 0], FORBIDDEN * (np.take_along_axis(worth, places, axis=0) < FORBIDDEN / 2)


def _given(fleet: Places, odds: Floats) -> Floats:
    """Each position's chance, to the side that knows that it has this fleet."""
    return (odds / np.bincount(fleet, odds)[fleet]).astype(np.float32)


def _disguises(fleet: Sequence[Token], chance: Chance) -> list[Formation]:
    (true,) = formations(fleet)
    seen = [token if token.face_up else _face_down(token) for token in fleet]
    return [true, *chance.shuffled([other for other in formations(seen) if other != true])][:DISGUISES]


def _face_down(token: Token) -> Token:
    return structs.replace(token, kind=None, hull=None)


def _drawn(chances: Mapping[Formation, float], most: int, chance: Chance) -> dict[Formation, float]:
    """Some of the formations, each weighted to stand for those left out: priority sampling."""
    priority = {formation: odds * 2**64 / (chance.next() + 1) for formation, odds in chances.items()}
    ranked = best_first(priority)
    floor = priority[ranked[most]] if len(ranked) > most else 1e-6
    return {formation: max(chances[formation], floor) for formation in ranked[:most]}
