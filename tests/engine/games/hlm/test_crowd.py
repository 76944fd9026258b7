import numpy as np
import pytest

from engine.games.hlm.cards import DECK, KIND, OBJECTS, ORDER
from engine.games.hlm.crowd import Crowd
from engine.games.hlm.mixing import CROWD, ROUNDS
from engine.games.hlm.odds import edges, prices
from engine.opponents.mixing import favouring

CARDS = np.array(list(ORDER))
LOPSIDED = [card for card in DECK if KIND[card] != "M" or int(card[1:]) % 2][3:]
"""Hammers are the plentiful prey of Lasers, and half the Mirrors have gone."""


@pytest.mark.parametrize("seats", [3, 4])
def test_a_hand_is_told_what_its_cards_are_really_worth_against_the_crowd(seats):
    """If it were not, whoever worked out the truth could farm it."""
    crowd, random = Crowd(LOPSIDED, seats, 0, CROWD, ROUNDS), np.random.default_rng(1)
    size, errors = len(LOPSIDED) // seats, []
    for _ in range(8):
        deck = random.permutation([ORDER[card] for card in LOPSIDED])
        hand, unseen = CARDS[deck[:size]].tolist(), deck[size:]
        rivals = random.permuted(np.tile(unseen, (400, 1)), axis=1).reshape(-1, size).T
        played = np.bincount(rivals.ravel(), favouring(crowd.worths(rivals), CROWD).ravel(), len(ORDER))
        edge = edges(hand, [dict(zip(ORDER, played / played.sum(), strict=True))] * (seats - 1))
        price = prices(hand, CARDS[unseen].tolist(), seats)
        told = crowd.worths(deck[:size, None])[:, 0]
        errors += [
            abs(edge[card] - price[card] / seats - worth)
            for card, worth in zip(hand, told, strict=True)
            if KIND[card] in OBJECTS
        ]
    assert np.mean(errors) < CROWD
