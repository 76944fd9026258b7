"""Typed moves: `D2 D4`, `wagon D4`, `strike E7` and `hold`, and formations such as `DCWDS` or `keep`."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from engine.games.battle_wagon.orders import HOLD, SAILS, STRIKES, reach, sail, strike
from engine.games.battle_wagon.sea import BERTHS, DISTANCE, SQUARES, Square
from engine.games.battle_wagon.ships import (
    CARRIER,
    DESTROYER,
    FORMATIONS,
    NAMES,
    SHORT_NAMES,
    SINGLES,
    SUBMARINE,
    WAGON,
    Kind,
    Token,
    formation_of,
    formed,
)
from engine.games.battle_wagon.state import View
from engine.games.battle_wagon.terms import labelled
from engine.games.battle_wagon.words import tr
from engine.kit import Move, Unreadable, later, later_as, listed

_STRIKE, _KEEP, _FILLER = "strike", "keep", ""
_TRANSLATED = {
    later_as("typed", "hold"): HOLD,
    later_as("typed", "strike"): _STRIKE,
    later_as("typed", "keep"): _KEEP,
    later_as("typed", "sail"): _FILLER,
    later_as("typed", "from"): _FILLER,
    # To translators: never a lone letter from A to G, which is a column.
    later_as("typed", "to"): _FILLER,
    later_as("typed", "on"): _FILLER,
    later_as("typed", "with"): _FILLER,
    later_as("typed", "my"): _FILLER,
    later_as("typed", "the"): _FILLER,
    later_as("typed", "ship"): _FILLER,
}
_SYNONYMS = {  # not words
    WAGON: "w bw wagon battlewagon battleship",
    CARRIER: "c carrier",
    DESTROYER: "d destroyer destroyers",
    SUBMARINE: "s sub submarine",
    HOLD: "pass wait stay",
    _STRIKE: "strikes airstrike bomb attack x",
    _KEEP: "accept shuffle shuffled random",
    _FILLER: "sails move moves go play at and their this enemy battle air aircraft position formation",
}
_MEANINGS = _TRANSLATED | {word: meaning for meaning, words in _SYNONYMS.items() for word in words.split()}
_ASIDE = re.compile(r"\b(hold|wait) on$")
"""Said to the other player, and no order."""
_WORD = re.compile(r"[a-g] ?[1-7](?!\d)|[a-z]+?(?=[a-g][1-7]|[^a-z]|$)|\w+")

_FORMATION_HELP = later(
    "Type `keep` for the formation shown, or name your ships from column B to F, like `DCWDS`: "
    "a Wagon, a Carrier, two Destroyers and a Submarine."
)
_ORDER_HELP = later("Try `D2 D4`, `wagon D4`, `strike E7` or `hold`. Squares run from A1 to G7.")


def parse(view: View, text: str) -> Move:
    if text.upper() in FORMATIONS:
        return text.upper()
    words = [_meaning(word) for word in _WORD.findall(text)]
    known = [word for word in words if word]
    if None not in words and not _ASIDE.search(text) and view.seat is not None:
        move = (view.forming and _formation(view, view.seat, known)) or _order(view, view.seat, known)
        if move:
            return move
    if view.forming:
        raise _unreadable(tr("I can't read that as a formation."), _FORMATION_HELP)
    raise _unreadable(tr("I can't read that as an order."))


def _unreadable(why: str, advice: str = _ORDER_HELP) -> Unreadable:
    return Unreadable(f"{why} {tr(advice)}")


def _meaning(word: str) -> str | None:
    """A square, a kind of ship or a verb."""
    if (square := word.replace(" ", "").upper()) in SQUARES:
        return square
    # Short words are too like one another to guess at.
    near = [word] if word in _MEANINGS or len(word) < 5 else get_close_matches(word, _MEANINGS, 1, 0.8)
    return _MEANINGS.get(near[0]) if near else None


def _formation(view: View, seat: int, words: Sequence[str]) -> Move | None:
    if set(words) == {_KEEP}:
        return formation_of(view.fleets[seat])
    if "".join(words) in FORMATIONS:
        return "".join(words)
    pairs = list(zip(words[::2], words[1::2], strict=False))
    if 2 * len(pairs) != len(words) or not all(kind in NAMES and at in BERTHS[seat] for kind, at in pairs):
        return None
    placed = {BERTHS[seat].index(square): kind for kind, square in pairs}
    return formed(placed) if len(placed) == len(pairs) and formed(placed) in FORMATIONS else None


def _order(view: View, seat: int, words: Sequence[str]) -> Move | None:
    squares = [word for word in words if word in SQUARES]
    kinds = [word for word in words if word in NAMES]
    verbs = {word for word in words if word not in squares + kinds}
    if verbs == {HOLD} and not (squares or kinds):
        return HOLD
    if verbs == {_STRIKE} and len(squares) == 1:
        return strike(squares[0])
    if len(squares) == 2 and not (verbs or kinds):
        return sail(*squares)
    if view.forming or len(kinds) > 1:
        return None
    if verbs == {_STRIKE} and kinds and not squares:
        return strike(_enemy(view.fleets[1 - seat], kinds[0]))
    if verbs or len(squares) not in (1, 2):
        return None
    return _voyage(view, seat, kinds[0] if kinds else None, *squares[::-1])


def _voyage(view: View, seat: int, kind: Kind | None, to: Square, start: Square | None = None) -> Move:
    """An order that leaves out the ship, or where it is."""
    own, enemy = view.fleets[seat], view.fleets[1 - seat]
    starts = [token.square for token in own if token.afloat and kind in (None, token.kind)]
    if not kind and any(token.afloat and token.square == to for token in enemy):
        return strike(to)
    if not kind and to in starts:
        return sail(to, to)
    if kind and start and start not in starts:
        raise _unreadable(tr("You have no {ship} on {square}.", ship=tr(NAMES[kind]), square=start))
    if kind and not starts:
        raise _unreadable(tr("You have no {ship} afloat.", ship=tr(NAMES[kind])))
    if start:
        return sail(start, to)
    able = [square for square in starts if to in reach(view.chart, own, enemy, square)]
    if len(able) > 1:
        orders = listed((f"`{sail(square, to)}`" for square in able), "or")
        raise Unreadable(tr("Say which ship: {orders}.", orders=orders))
    return sail(min(able or starts or [to], key=DISTANCE[to].__getitem__), to)


def _enemy(fleet: Sequence[Token], kind: Kind) -> Square:
    squares = [token.square for token in fleet if token.afloat and token.kind == kind]
    if not squares:
        raise Unreadable(
            tr(
                "No enemy {ship} is face up and afloat. Name a square, like `strike E7`.",
                ship=tr(NAMES[kind]),
            )
        )
    if len(squares) > 1:
        orders = listed((f"`{strike(square)}`" for square in squares), "or")
        raise Unreadable(tr("Say which: {orders}.", orders=orders))
    return squares[0]


def describe(view: View, move: Move) -> str:
    assert view.seat is not None
    if move in FORMATIONS:
        return ", ".join(labelled(kind, BERTHS[view.seat][move.index(kind)]) for kind in SINGLES)
    if move in STRIKES:
        return tr("Strike {square}", square=STRIKES[move])
    if move in SAILS:
        start, to = SAILS[move]
        kind = next(ship.kind for ship in view.fleets[view.seat] if ship.afloat and ship.square == start)
        assert kind
        return tr("{ship} {start} to {to}", ship=tr(SHORT_NAMES[kind]), start=start, to=to)
    # To translators: the order to do nothing this round.
    return tr("Hold")
