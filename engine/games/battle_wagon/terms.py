"""What ships are called."""

from collections.abc import Iterable

from engine.games.battle_wagon.ships import NAMES, Token
from engine.wording import listed


def kind_of(ship: Token) -> str:
    return NAMES[ship.kind] if ship.kind else "face-down ship"


def called(ship: Token) -> str:
    """
    >>> called(Token("D4", None, None, False, False))
    'face-down ship on D4'
    """
    return f"{kind_of(ship)} on {ship.square}"


def all_called(ships: Iterable[Token]) -> str:
    return listed(map(called, ships))
