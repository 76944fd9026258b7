"""A trick in words, which the log and the picture share."""

from engine.games.hlm.cards import BEATS, KIND, KIND_NAMES
from engine.games.hlm.rules import Trick, Verdict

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
