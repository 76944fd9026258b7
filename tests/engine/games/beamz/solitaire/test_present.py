import re

import pytest
from msgspec import structs

from engine.games.beamz.grid import Window
from engine.games.beamz.solitaire import GAME
from engine.games.beamz.solitaire.rules import DRAW, Ending
from engine.playthrough import Playthrough
from engine.refusals import Refusal
from tests.conformance.walk import positions
from tests.engine.games.beamz.solitaire.positions import NINE_CARDS, ONE_RAY_LEFT, position


def test_a_card_takes_one_tap():
    screen = position(held="NE").screen(0)
    assert [(choice.label, choice.move) for choice in screen.choices] == [
        ("D5", "NE D5"),
        ("E6", "NE E6"),
        ("Discard", "discard"),
    ]
    assert screen.prompt == "Lay **┗ up-right corner**, or discard it."


def test_the_choice_of_deck_or_discard_shows_the_risk():
    assert position(ONE_RAY_LEFT, discard="EW").screen(0).prompt == (
        "Lay the discard, **━ horizontal straight**, or draw. "
        "25 of the deck's 55 cards would fit nowhere and lose the game."
    )


def test_the_players_screen_holds_nothing_that_a_spectators_does_not():
    play = position(held="NE", discard="W")
    own = play.screen(0)
    unasked = {part: structs.replace(getattr(own, part), prompt="") for part in ("glance", "spoken")}
    assert structs.replace(own, prompt="", controls=(), **unasked) == play.screen(None)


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


def test_the_goal_is_said_before_the_first_move_in_every_mode():
    screen = Playthrough.deal(GAME, 1, GAME.daily, b"start")[0].screen(0)
    assert screen.glance.prompt.startswith("Goal: 25 cards.")
    assert all("Get 25 cards onto the table" in words for words in (screen.text, screen.spoken.prompt))


def lost_to(card, play, move):
    """The log, if the move loses to a misfit when this card is on top of the deck."""
    play = play.copy()
    play.state.deck.remove(card)
    play.state.deck.append(card)
    log = [line.text for line in play.play(0, move)]
    return log if play.state.ending is Ending.NO_FIT else []


def test_one_misfit_never_ends_the_game_without_a_warning_in_every_mode():
    warned = 0
    for play, seat, move in positions(GAME, 1, games=8):
        if seat is None:
            continue
        screen = play.screen(0)
        logs = [lost_to(card, play, move) for card in set(play.state.deck)]
        if any(log and not any("so it is discarded" in line for line in log) for log in logs):
            warned += 1
            assert "⚠️" in screen.glance.prompt
            for words in (screen.text + screen.prompt, screen.spoken.prompt):
                assert re.search("(ends|lose) the game", words)
    assert warned > 10


def test_the_risk_of_a_draw_is_the_number_of_cards_that_then_lose():
    risks = set()
    for play, seat, _ in positions(GAME, 1, games=4):
        if seat is not None and DRAW in play.moves(0):
            deck = play.state.deck
            losing = sum(deck.count(card) for card in set(deck) if lost_to(card, play, DRAW))
            risk = f"⚠️ {losing} of {len(deck)} draws would lose."
            assert play.screen(0).glance.prompt.endswith(risk if losing else "Any card would fit.")
            risks.add(losing)
    assert len(risks) > 3


@pytest.mark.parametrize("table", [{"held": "NE"}, {"laid": NINE_CARDS, "held": "N", "discard": "W"}])
def test_there_is_no_warning_while_the_discard_is_free_or_the_card_in_hand_wins(table):
    screen = position(**table).screen(0)
    assert "⚠️" not in screen.glance.prompt
    assert "ends the game" not in screen.text


def test_labels_and_hints_are_read_as_their_moves():
    for play in (position(ONE_RAY_LEFT, held="W"), position(held="NEW"), position(discard="ES")):
        for choice in play.screen(0).choices:
            names = (choice.label, GAME.notation.describe(play.view(0), choice.move))
            assert {play.read(0, name) for name in names} == {choice.move}


def test_the_result_says_why_and_its_rays_add_up():
    for play, seat, _ in positions(GAME, 1, games=5):
        if seat is None:
            reckoning = play.screen(None).reckoning
            assert sum(map(int, re.findall(r"\d+", *reckoning.scores))) == play.outcome.scores[0]
            assert ("The beam stops" in reckoning.why) == (not play.outcome.winners)
