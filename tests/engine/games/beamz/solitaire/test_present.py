import pytest
from msgspec import structs

from engine.games.beamz.grid import Window
from engine.refusals import Refusal
from tests.engine.games.beamz.solitaire.positions import NINE_CARDS, ONE_RAY_LEFT, position


def test_a_card_takes_one_tap():
    screen = position(held="NE").screen(0)
    assert [(choice.label, choice.move) for choice in screen.choices] == [
        ("D5", "NE D5"),
        ("E6", "NE E6"),
        ("Discard", "discard"),
    ]
    assert screen.prompt == "Lay **┗ NE**, or discard it."


def test_the_choice_of_deck_or_discard_shows_the_risk():
    assert position(ONE_RAY_LEFT, discard="EW").screen(0).prompt == (
        "Lay the discard, **━ EW**, or draw. 25 of the deck's 55 cards would fit nowhere and lose the game."
    )


def test_the_players_screen_holds_nothing_that_a_spectators_does_not():
    play = position(held="NE", discard="W")
    assert structs.replace(play.screen(0), prompt="", controls=()) == play.screen(None)


@pytest.mark.parametrize(
    ("laid", "window"),
    [("", Window(2, 2, 5, 5)), (NINE_CARDS, Window(1, 1, 7, 7)), ("EW@F5 EW@G5 EW@H5", Window(3, 2, 6, 5))],
)
def test_the_picture_is_cropped_to_the_cards_and_their_open_rays(laid, window):
    assert position(laid, held="N").screen(0).picture.scene.window == window


@pytest.mark.parametrize(
    ("table", "typed", "move"),
    [
        ({"held": "NE"}, "e6", "NE E6"),
        ({"held": "NE"}, "lay it at D5", "NE D5"),
        ({"held": "W"}, "w", "W F5"),
        ({"held": "NE"}, "discard it", "discard"),
        ({"held": "NE"}, "discard ne", "discard"),
        ({"discard": "NE"}, "deck", "draw"),
        ({"discard": "NE"}, "e6", "NE E6"),
        ({"discard": "NE"}, "discard to e6", "NE E6"),
        ({"discard": "W"}, "play the discard", "W F5"),
    ],
)
def test_moves_are_read_as_people_type_them(table, typed, move):
    assert position(**table).read(0, typed) == move


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [("ne", "fits D5 or E6"), ("j1", "A1 to I9"), ("discard e6", "The discard is empty")],
)
def test_unclear_text_is_answered_with_what_to_type(typed, refusal):
    with pytest.raises(Refusal, match=refusal):
        position(held="NE").read(0, typed)


def test_a_cell_that_would_lose_the_game_says_so():
    fatal, _ = position(ONE_RAY_LEFT, held="W").screen(0).choices
    assert (fatal.label, fatal.lit) == ("F5 (closes the last ray)", False)
