"""How a solitaire is going: what a player would look at, and the chance of winning that it adds up to."""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import NamedTuple

from engine.games.beamz.board import FITTING, Board
from engine.games.beamz.cards import RAYS, Card
from engine.games.beamz.solitaire.rules import GRID


class Position(NamedTuple):
    """The table between cards, with nothing in hand."""

    board: Board
    discard: Card
    deck: Sequence[int]
    """How many of each pattern are left, which anyone can count."""
    to_go: int


class Signs(NamedTuple):
    """Each is a number for the position, or, in `WEIGHTS`, how much that number matters."""

    always: float
    distance: float
    nearness: float
    """This and `distance` are two measures of the cards still to lay."""
    ends: float
    few_ends: float
    room: float
    """The empty sides of the open cells."""
    misses: float
    second_chances: float
    """The share of the deck that fits in more than one cell."""
    growth: float
    """The open rays that the next card can be expected to add."""
    discard_stuck: float
    discard_fits: float
    rich_deck: float
    """How far the deck's cards average over two rays."""


WEIGHTS = Signs(
    always=2.52,
    distance=-1.7,
    nearness=0.49,
    ends=-0.99,
    few_ends=-1.24,
    room=1.29,
    misses=-3.61,
    second_chances=1.84,
    growth=-0.15,
    discard_stuck=-0.78,
    discard_fits=-0.5,
    rich_deck=-3.01,
)
"""A logistic regression on the results of medium and hard games, played by the weights before these.

The signs overlap, so no weight means much alone: `ends` is negative because `room` counts them again.
"""


def misses(board: Board, deck: Sequence[int]) -> int:
    """How many of the deck's cards fit nowhere."""
    fitting = {card for cell in board.open for card in FITTING[board.needs[cell]]}
    return sum(deck) - sum([deck[card] for card in fitting])


def signs(position: Position) -> Signs:
    board, discard, deck, to_go = position
    cards, left = board.cards, max(1, sum(deck))
    gains: dict[Card, int] = {}
    twice, room = set(), 0
    for cell in board.open:
        free = sum([edge for edge, beside, _ in GRID.neighbours[cell] if not cards[beside]])
        room += RAYS[free]
        for card in FITTING[board.needs[cell]]:
            gain = 2 * RAYS[card & free] - RAYS[card]
            if card in gains:
                twice.add(card)
                gain = max(gain, gains[card])
            gains[card] = gain
    missing = 1 - sum([deck[card] for card in gains]) / left
    ends, ahead = len(board.open), min(1, to_go / 8)
    return Signs(
        always=1,
        distance=log(to_go),
        nearness=1 / to_go,
        ends=log(ends) * ahead,
        few_ends=ahead / ends,
        room=log(1 + room) * ahead,
        misses=missing,
        second_chances=sum([deck[card] for card in twice]) / left,
        growth=sum([deck[card] * gain for card, gain in gains.items()]) / left,
        discard_stuck=bool(discard) and discard not in gains,
        discard_fits=discard in gains,
        rich_deck=(sum(map(mul, deck, RAYS)) / left - 2) * ahead,
    )


def chance_of_winning(position: Position) -> float:
    if not position.to_go:
        return 1.0
    if not position.board.open:
        return 0.0
    return 1 / (1 + exp(-sum(map(mul, WEIGHTS, signs(position)))))
