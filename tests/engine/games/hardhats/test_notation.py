import pytest

from engine.games.hardhats import notation
from engine.refusals import Illegal, Unreadable
from tests.engine.games.hardhats.positions import position, random_game

HAND = "Hammer 3, Hammer 4, Duct Tape 1, Utility Knife 2, Vise 4, Saw 1, Sander 2, Screwdriver 4"
FORMS = {
    "Hammer 3": [
        "hammer 3",
        "Hammer3",
        "3 hammer",
        "blue hammer",
        "h3",
        "ham-3",
        "b ham",
        "hammer three",
        "🔵 hammer",
    ],
    "Hammer 4": ["I play my red hammer!", "hammer 10", "hamer 4", "hammer with 4 hats", "🔴 Hammer 4 (+15)"],
    "Duct Tape 1": ["duct tape", "ducttape 1", "tape", "duck tape", "yellow tape"],
    "Utility Knife 2": ["knife", "utility knife 2", "green knife"],
    "Vise 4": ["vice", "v"],
    "Saw 1": ["saw", "s1"],
    "Screwdriver 4": ["screw driver", "screwdrivr", "driver 4"],
}


@pytest.mark.parametrize(("typed", "card"), [(typed, card) for card in FORMS for typed in FORMS[card]])
def test_a_card_can_be_typed_as_people_say_it(typed, card):
    assert position([HAND, "File 1"]).read(0, typed) == card


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("hammer", "Which one: Hammer 3 or Hammer 4?"),
        ("sa", "Which one: Sander 2 or Saw 1?"),
        ("hammer 7", "A card has 1 to 4 hardhats. Say which, like `hammer 3`."),
        ("red hammer 3", "A card has 1 to 4 hardhats."),
        ("drill", "You hold no Drill. You must play a card from your hand: Duct Tape 1, Hammer 3"),
        ("banana 3", "I can't read that as a card. Try `hammer 3`"),
        ("3", "I can't read that as a card."),
        ("draw", "You can't pass, and your draw is made for you."),
    ],
)
def test_what_names_no_one_card_is_answered_with_what_to_type(typed, answer):
    with pytest.raises(Unreadable) as refused:
        position([HAND, "File 1"]).read(0, typed)
    assert str(refused.value).startswith(answer)


@pytest.mark.parametrize("typed", ["vise 1", "🟡 vise"])
def test_a_rank_that_you_do_not_hold_is_never_swapped_for_one_that_you_do(typed):
    with pytest.raises(Illegal, match="You don't hold Vise 1"):
        position([HAND, "File 1"]).read(0, typed)


@pytest.mark.parametrize("seats", [2, 12])
def test_every_button_and_suggestion_can_be_typed(seats):
    for play in random_game(seats):
        for seat in play.waiting:
            for choice in play.screen(seat).choices:
                suggestion = notation.describe(play.view(seat), choice.move)
                shown = (choice.label, f"{choice.emoji} {choice.label}", choice.spoken, suggestion)
                assert {play.read(seat, text) for text in shown} == {choice.move}


def test_a_move_is_described_by_what_it_takes():
    view = position([HAND, "File 1"], ["Magnet 3", "Chisel 4"]).view(0)
    assert notation.describe(view, "Hammer 3") == "Hammer 3, taking Magnet 3 and Chisel 4 for 15 points"
    assert notation.describe(view, "Saw 1") == "Saw 1, taking nothing"
