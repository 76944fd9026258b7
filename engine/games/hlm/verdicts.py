"""Tricks and scores in words, which the log, the picture and the lesson share."""

from engine.games.hlm.cards import BEATS, HAMMER, KIND, LASER, MIRROR, kind_name
from engine.games.hlm.rules import Trick, Verdict, View
from engine.games.hlm.words import tr
from engine.kit import later, lead, who

_HEADLINES = {
    Verdict.DYNAMITE: later("Dynamite beats everything"),
    Verdict.CANCELLED: later("Null cancels the trick"),
    Verdict.FROZEN: later("Ice Cube: stalemate"),
    Verdict.ALL_THREE: later("All three objects: stalemate"),
}
_HIGHEST = {
    HAMMER: later("The highest Hammer wins"),
    LASER: later("The highest Laser wins"),
    MIRROR: later("The highest Mirror wins"),
}


def headline(trick: Trick) -> str:
    """Why the trick went as it did."""
    if trick.taker is None or trick.verdict is Verdict.DYNAMITE:
        return tr(_HEADLINES[trick.verdict])
    kind = KIND[trick.cards[trick.taker]]
    return tr(_HIGHEST[kind]) if trick.verdict is Verdict.HIGHEST else beats(kind)


def beats(kind: str) -> str:
    return tr("{winner} beats {loser}", winner=kind_name(kind), loser=kind_name(BEATS[kind]))


def standing(view: View) -> str:
    return lead([who(seat) for seat in range(len(view.taken))], view.taken, "card")
