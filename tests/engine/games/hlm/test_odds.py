from itertools import product

import pytest

from engine.games.hlm.odds import beaten, edges, evenly, prices
from engine.games.hlm.rules import judge

HAND = ["H9", "L1", "M18", "ICE", "NULL"]


def test_a_card_beats_its_prey_and_lower_cards_of_its_own_object():
    others = ["H2", "H12", "L3", "M17", "ICE"]
    assert [beaten(card, others) for card in ("H9", "M1", "ICE", "NULL", "TNT")] == [2, 1, 0, 0, 5]


@pytest.mark.parametrize("rivals", [2, 3])
def test_edges_agree_with_judging_every_trick(rivals):
    hands = [["H2", "L7", "M3", "TNT"], ["H12", "L8", "M4", "M5", "ICE"], ["H3", "L2", "NULL"]][:rivals]
    for card, edge in edges(HAND, [evenly(hand) for hand in hands]).items():
        takers = [judge((card, *others))[1] for others in product(*hands)]
        lost = len(takers) - takers.count(0) - takers.count(None)
        assert edge == pytest.approx((takers.count(0) - lost / rivals) / len(takers))


def test_a_stronger_card_costs_more_to_spend():
    price = prices(["H1", "H9", "H18", "TNT"], ["H5", "H12", "L3", "M4"], seats=3)
    assert price["H1"] < price["H9"] < price["H18"] < price["TNT"]
