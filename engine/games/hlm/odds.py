"""Card counting: how a trick is likely to go, and what each card is worth playing into it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.games.hlm.cards import (
    BEATS,
    DYNAMITE,
    HIGHEST,
    ICE_CUBE,
    KIND,
    NULL,
    NUMBER,
    OBJECTS,
    ORDER,
    SPECIALS,
    Card,
)
from engine.kit import Floats

Mixture: TypeAlias = Mapping[Card, float]
"""How likely a player is to play each card."""
Hands: TypeAlias = NDArray[np.intp]
"""A column for each hand, of its cards' places in `ORDER`."""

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


def column(mixture: Mixture) -> Floats:
    """A mixture as an array, with a row for each card in `ORDER`."""
    return np.array([[mixture.get(card, 0.0)] for card in ORDER], np.float32)


def hand_of(cards: Sequence[Card]) -> Hands:
    return np.array([[ORDER[card]] for card in cards])


def _any_of(*kinds: str) -> list[bool]:
    return [KIND[card] in kinds for card in ORDER]


_GROUPS = np.array(
    [
        *([beaten(card, [other]) for other in ORDER] for card in ORDER),
        *(_any_of(kind) for kind in OBJECTS),
        *(_any_of(kind, BEATS[kind]) for kind in OBJECTS),
        *(_any_of(kind, BEATS[BEATS[kind]]) for kind in OBJECTS),
        _any_of(*OBJECTS, ICE_CUBE, NULL),
    ],
    np.float32,
)
"""Groups of cards. How a trick goes depends only on which of them hold every rival's card."""
_KIND_ROW = np.array([(*OBJECTS, *SPECIALS).index(KIND[card]) for card in ORDER])


def _edge_table(every_rival: Floats, rivals: int) -> Floats:
    """Every card's edge, from the chance of each group holding every rival's card."""
    mine, (alike, with_prey, with_hunter) = every_rival[: len(ORDER)], every_rival[-10:-1].reshape(3, 3, -1)
    blown_up = 1 - every_rival[-1:]
    taken = np.vstack(
        [blown_up + with_prey + with_hunter - alike, blown_up, blown_up, np.ones_like(blown_up)]
    )
    edge: Floats = mine - (taken[_KIND_ROW] - mine) / rivals
    return edge


def edges(cards: Sequence[Card], mixtures: Sequence[Mixture]) -> dict[Card, float]:
    """Each card's chance of taking the trick less the average rival's, if the rivals choose independently."""
    every_rival = np.prod([_GROUPS @ column(mixture) for mixture in mixtures], axis=0)
    edge = _edge_table(every_rival, len(mixtures))[:, 0].tolist()
    return {card: edge[ORDER[card]] for card in cards}


def edges_of(hands: Hands, expected: Floats, seats: int) -> Floats:
    """The `edges` of many hands' cards, given the mixture that each hand expects from every rival."""
    edge = _edge_table((_GROUPS @ expected) ** (seats - 1), seats - 1)
    held: Floats = edge.take(hands * hands.shape[1] + np.arange(hands.shape[1]))
    return held


def prices(hand: Sequence[Card], unseen: Sequence[Card], seats: int) -> dict[Card, float]:
    """What spending each card now costs in later tricks, measured from the strongest card's cost.

    The strongest card left is meant for the richest pot to come, and so on down the hand.
    """
    price = prices_of(hand_of(hand), column(evenly(unseen)), seats)
    return dict(zip(hand, price[:, 0].tolist(), strict=True))


def prices_of(hands: Hands, unseen: Floats, seats: int) -> Floats:
    """The `prices` of many hands' cards, given an even mixture of what each has not seen."""
    edge, gaps = edges_of(hands, unseen, seats), len(hands) - 1
    ranked = np.argsort(-edge, axis=0), np.arange(hands.shape[1])
    stakes = np.array([_stake_to_come(seats, (place + 0.5) / gaps) for place in range(gaps)], np.float32)
    price = np.zeros_like(edge)
    price[ranked[0][1:], ranked[1]] = np.cumsum(stakes[:, None] * np.diff(edge[ranked], axis=0), axis=0)
    return price


def _stake_to_come(seats: int, rarity: float) -> float:
    """The stake that only this fraction of tricks exceed. The constants are tuned by simulation."""
    stalemates = log(rarity, POT_GROWTH[seats])
    return seats * max(1.15, 0.65 + 0.8 * stalemates)


def worths(price: Mapping[Card, float], mixtures: Sequence[Mixture], stake: int) -> dict[Card, float]:
    """What playing each card gains now less what it costs later, for each card at stake."""
    return {card: edge - price[card] / stake for card, edge in edges(list(price), mixtures).items()}
