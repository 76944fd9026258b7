import pytest

from engine.chance import QuickChance
from engine.games.beamz.multiplayer import opponent
from tests.engine.games.beamz.multiplayer.positions import first, position

OTHERS = "NESW NESW NESW NESW EW EW E"


@pytest.mark.parametrize("level", [opponent.normal, opponent.hard])
def test_a_set_is_closed_when_it_can_be(level):
    assert level(position("ES@A1 EW@B1 EW@C1 W@D1", "N NS", OTHERS).view(0), QuickChance(0)) == "N A2"


def test_normal_does_not_leave_a_set_one_card_from_closed():
    view = position("ES@A1 EW@B1 EW@C1 EW@D1", "W NES", OTHERS).view(0)
    assert {opponent.normal(view, QuickChance(seed)) for seed in range(10)} == {"NES A2"}


def test_easy_usually_takes_points_but_sometimes_overlooks_them():
    view = position("ES@A1 EW@B1 EW@C1 W@D1", "N NS", OTHERS).view(0)
    moves = [opponent.easy(view, QuickChance(seed)) for seed in range(60)]
    assert 30 < moves.count("N A2") < 60


@pytest.mark.parametrize(
    ("laid", "hand", "move", "reason"),
    [
        (first(24), "S", "S D4", "It closes a set and fills the second perimeter, for 23 points."),
        ("ES@A1", "W S", "W B1", "It is the only way that you can lay a card."),
        ("ES@A1", "W N", "W B1", "It sets up 4 points for your up single, unless someone gets in first."),
        (
            "ES@A1",
            "W NS",
            "W B1",
            "The risk is worth it: 4 of the 57 cards that you can't see could score next.",
        ),
        (
            "ES@A1",
            "W NS",
            "NS A2",
            "It leaves nothing for the next player to score. You keep a card that fits.",
        ),
    ],
)
def test_a_hint_says_what_the_move_does(laid, hand, move, reason):
    assert opponent.reason(position(laid, hand, OTHERS).view(0), move) == reason
