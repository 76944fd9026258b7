"""What the table can tell about a hand: whoever draws held nothing that could be laid."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.games.beamz.cards import Card
from engine.games.beamz.multiplayer.events import Drew, Turn


@lru_cache(maxsize=64)
def ruled_out(turns: tuple[Turn, ...], seat: int, dealt: int) -> tuple[frozenset[Card], ...]:
    """For each card that a seat holds, oldest first: the patterns that it cannot be."""
    held: list[frozenset[Card]] = [frozenset()] * dealt
    for turn in turns:
        if isinstance(turn, Drew):
            for _ in range(turn.seats.count(seat)):
                held = [*(patterns.union(turn.wanted) for patterns in held), frozenset()]
        elif turn.seat == seat:
            # Taking it for the oldest card that it could be keeps only what is certain about the others.
            del held[next((age for age, patterns in enumerate(held) if turn.card not in patterns), 0)]
    return tuple(held)


def imagine(pile: list[Card], held: Iterable[frozenset[Card]]) -> list[Card]:
    """Take a hand from a shuffled pile, true to what is ruled out for as long as the pile allows."""
    return [pile.pop(_last_allowed(pile, patterns)) for patterns in held]


def _last_allowed(pile: Sequence[Card], patterns: frozenset[Card]) -> int:
    for place in range(len(pile) - 1, -1, -1):
        if pile[place] not in patterns:
            return place
    return -1
