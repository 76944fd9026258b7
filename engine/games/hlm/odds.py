"""Card counting: how a trick is likely to go, and what each card is worth playing into it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import log, prod
from typing import NamedTuple, TypeAlias

from engine.games.hlm.cards import (
    BEATS,
    DYNAMITE,
    HIGHEST,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    NULL,
    NUMBER,
    OBJECTS,
    Card,
)

Mixture: TypeAlias = Mapping[Card, float]
"""How likely a player is to play each card."""

HEIGHT = {card: (2 * n - HIGHEST - 1) / (HIGHEST - 1) if n else 0.0 for card, n in NUMBER.items()}
"""How big a card is, from -1 for a 1 to 1 for an 18."""
HEIGHT[DYNAMITE] = 1.5

POT_GROWTH = {3: 0.33, 4: 0.53}
"""By player count, how often random play adds to the pot rather than taking it."""


def beaten(card: Card, others: Sequence[Card]) -> int:
    """How many of the others a card beats. To take a trick, it must beat every other card in it."""
    if card == DYNAMITE:
        return len(others)
    kind, number = KIND[card], NUMBER[card]
    prey = BEATS.get(kind)
    return sum([KIND[other] == prey or (KIND[other] == kind and NUMBER[other] < number) for other in others])


def evenly(cards: Sequence[Card]) -> Mixture:
    return {card: copies / len(cards) for card, copies in Counter(cards).items()}


class _Tally(NamedTuple):
    """A mixture added up: the chance of each kind, and of a card that each object card beats."""

    kinds: dict[str, float]
    prey: dict[str, list[float]]


def _tally(mixture: Mixture) -> _Tally:
    numbers = {kind: [0.0] * (HIGHEST + 1) for kind in KIND_NAMES}
    for card, likelihood in mixture.items():
        numbers[KIND[card]][NUMBER[card]] = likelihood
    kinds = {kind: sum(each) for kind, each in numbers.items()}
    prey = {kind: list(accumulate(numbers[kind], initial=kinds[BEATS[kind]])) for kind in OBJECTS}
    return _Tally(kinds, prey)


def edges(cards: Sequence[Card], mixtures: Sequence[Mixture]) -> dict[Card, float]:
    """Each card's chance of taking the trick less the average rival's, if the rivals choose independently."""
    rivals = [_tally(mixture) for mixture in mixtures]

    def only(*kinds: str) -> float:
        return prod([sum([rival.kinds[kind] for kind in kinds]) for rival in rivals])

    blown_up = 1 - only(*OBJECTS, ICE_CUBE, NULL)
    taken = {DYNAMITE: 1.0, ICE_CUBE: blown_up, NULL: blown_up}
    for kind, prey in BEATS.items():
        taken[kind] = blown_up + only(kind, prey) + only(kind, BEATS[prey]) - only(kind)
    edge = {}
    for card in cards:
        kind, number = KIND[card], NUMBER[card]
        mine = prod([rival.prey[kind][number] for rival in rivals]) if number else float(card == DYNAMITE)
        edge[card] = mine - (taken[kind] - mine) / len(rivals)
    return edge


def prices(hand: Sequence[Card], unseen: Sequence[Card], seats: int) -> dict[Card, float]:
    """What spending each card now costs in later tricks, measured from the strongest card's cost.

    The strongest card left is meant for the richest pot to come, and so on down the hand.
    """
    edge = edges(hand, [evenly(unseen)] * (seats - 1))
    ranked = sorted(hand, key=edge.__getitem__, reverse=True)
    price = {ranked[0]: 0.0}
    for place, (stronger, card) in enumerate(pairwise(ranked)):
        stake = _stake_to_come(seats, (place + 0.5) / (len(ranked) - 1))
        price[card] = price[stronger] - stake * (edge[stronger] - edge[card])
    return price


def _stake_to_come(seats: int, rarity: float) -> float:
    """The stake that only this fraction of tricks exceed. The constants are tuned by simulation."""
    stalemates = log(rarity, POT_GROWTH[seats])
    return seats * max(1.15, 0.65 + 0.8 * stalemates)


def worths(price: Mapping[Card, float], mixtures: Sequence[Mixture], stake: int) -> dict[Card, float]:
    """What playing each card gains now less what it costs later, for each card at stake."""
    return {card: edge - price[card] / stake for card, edge in edges(list(price), mixtures).items()}
