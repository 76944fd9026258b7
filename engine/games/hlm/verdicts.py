"""Tricks and scores in words, which the log, the picture and the lesson share."""

from engine.games.hlm.cards import BEATS, KIND, KIND_NAMES
from engine.games.hlm.rules import Trick, Verdict, View
from engine.screen import who
from engine.wording import lead

_HEADLINES = {
    Verdict.DYNAMITE: "Dynamite beats everything",
    Verdict.CANCELLED: "Null cancels the trick",
    Verdict.FROZEN: "Ice Cube: stalemate",
    Verdict.ALL_THREE: "All three objects: stalemate",
}


def headline(trick: Trick) -> str:
    """Why the trick went as it did."""
    if trick.taker is None or trick.verdict is Verdict.DYNAMITE:
        return _HEADLINES[trick.verdict]
    kind = KIND[trick.cards[trick.taker]]
    if trick.verdict is Verdict.HIGHEST:
        return f"The highest {KIND_NAMES[kind]} wins"
    return f"{KIND_NAMES[kind]} beats {KIND_NAMES[BEATS[kind]]}"


def standing(view: View) -> str:
    return lead([who(seat) for seat in range(len(view.taken))], view.taken, "card")
