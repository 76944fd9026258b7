"""The fair series. Late seats score far more than early ones, so everyone gets every seat once."""

from collections.abc import Sequence

from engine.kit import Option, Options, Outcome, later

# To translators: how many games are played.
SERIES = Option("series", later("Games"), {"single": later("one"), "fair": later("one in each seat")})


def length(players: int, options: Options) -> int:
    return players if options["series"] == "fair" else 1


def reseat(order: Sequence[int], outcome: Outcome, played: Sequence[int]) -> list[int]:
    """The deal passes to the left, so whoever started this game plays last in the next."""
    return [*order[1:], order[0]]
