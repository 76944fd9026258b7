"""A move half made, and what its maker can see coming."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.battle_wagon.orders import STRIKES, reach, strikes
from engine.games.battle_wagon.sea import BERTHS, DISTANCE, Square
from engine.games.battle_wagon.ships import GUNS, SINGLES, Kind, Token
from engine.games.battle_wagon.state import View

AIRCRAFT = "strike"


class Placing(Struct, frozen=True, tag=True):
    """A formation, which is built in the order of `SINGLES`. The Destroyers take what is left."""

    placed: tuple[Square, ...]

    @property
    def kind(self) -> Kind:
        return SINGLES[len(self.placed)]

    def then(self, berth: Square) -> str:
        return " ".join((*self.placed, berth))


class Sailing(Struct, frozen=True, tag=True):
    ship: Token
    reach: tuple[Square, ...]


class Striking(Struct, frozen=True, tag=True):
    targets: tuple[Square, ...]


Draft = Placing | Sailing | Striking | None


def read(view: View, draft: str) -> Draft:
    """A draft is the berths chosen so far, a ship's square, or `AIRCRAFT`."""
    if not view.awaited or view.seat is None:
        return None
    if view.forming:
        placed = tuple(draft.split())
        sound = len(set(placed) & set(BERTHS[view.seat])) == len(placed) < len(SINGLES)
        return Placing(placed if sound else ())
    own, enemy = view.fleets[view.seat], view.fleets[1 - view.seat]
    if draft == AIRCRAFT and view.squadrons[view.seat]:
        targets = tuple(STRIKES[order] for order in strikes(own, enemy))
        return Striking(targets) if targets else None
    for ship in own:
        if ship.afloat and ship.square == draft and (squares := reach(view.chart, own, enemy, draft)):
            return Sailing(ship, tuple(squares))
    return None


def fire_on(kind: Kind | None, square: Square, enemy: Sequence[Token]) -> int:
    """The damage that the enemy's face-up guns would do to a ship there, from where they are now."""
    armed = ((token.square, GUNS[token.kind]) for token in enemy if token.afloat and token.kind)
    return sum(
        guns.damage for at, guns in armed if kind in guns.targets and DISTANCE[at][square] <= guns.range
    )
