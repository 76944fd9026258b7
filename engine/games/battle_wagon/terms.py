"""What ships are called, and the phrases that they appear in."""

from collections.abc import Iterable

from engine.games.battle_wagon.sea import Square
from engine.games.battle_wagon.ships import NAMES, SHORT_NAMES, Kind, Token
from engine.games.battle_wagon.words import tr
from engine.kit import listed


def kind_of(ship: Token) -> str:
    return tr(NAMES[ship.kind]) if ship.kind else tr("face-down ship")


def called(ship: Token) -> str:
    """
    >>> called(Token("D4", None, None, False, False))
    'face-down ship on D4'
    """
    return tr("{ship} on {square}", ship=kind_of(ship), square=ship.square)


def all_called(ships: Iterable[Token]) -> str:
    return listed(map(called, ships))


def labelled(kind: Kind, square: Square) -> str:
    return f"{tr(SHORT_NAMES[kind])} {square}"


def sentence(clauses: str) -> str:
    # To translators: this only adds a full stop.
    return tr("{clauses}.", clauses=clauses)
