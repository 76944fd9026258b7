import pytest

from engine.chance import QuickChance
from engine.games.beamz.solitaire import opponent
from tests.engine.games.beamz.solitaire.positions import NINE_CARDS, ONE_RAY_LEFT, position, told

careful = pytest.mark.parametrize("level", [opponent.normal, opponent.hard])


@careful
def test_the_last_ray_is_not_closed_while_there_is_a_way_out(level):
    play = position(ONE_RAY_LEFT, held="W")
    assert level(play.view(0), QuickChance(0)) == "discard"
    told(play, "discard")
    assert level(play.view(0), QuickChance(0)) == "draw"


@careful
def test_the_winning_card_is_laid(level):
    assert level(position(NINE_CARDS, discard="W").view(0), QuickChance(0)) == "W H5"


def test_easy_closes_the_last_ray_without_noticing():
    assert opponent.easy(position(ONE_RAY_LEFT, held="W").view(0), QuickChance(0)) == "W F5"


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ({"held": "EW"}, "EW F5", "It leaves 4 open ends, and any card in the deck would fit."),
        (
            {"held": "W", "laid": ONE_RAY_LEFT},
            "discard",
            "It keeps your 1 open end, and the left single can wait.",
        ),
        ({"discard": "W"}, "draw", "The discard can wait: any card in the deck would fit."),
        ({"held": "W", "laid": NINE_CARDS}, "W H5", "It is the last card that you need."),
    ],
)
def test_a_hint_says_what_the_move_does(table, move, reason):
    assert opponent.reason(position(**table).view(0), move) == reason


def test_a_hint_counts_the_cards_that_would_fit_when_some_would_not():
    # Only a card with a west ray can follow, and two of those 32 have been seen.
    view = position(held="EW", laid=ONE_RAY_LEFT).view(0)
    assert opponent.reason(view, "EW F5").endswith("30 of the 55 cards in the deck would fit.")
