import pytest

from engine import screen as limits
from engine.games.hardhats.cards import TOOLS
from engine.screen import named
from tests.engine.games.hardhats.positions import NAMES, heaped, position, told


@pytest.fixture
def play():
    hands = ["Hammer 1, Wrench 4", "File 1", "File 2"]
    return position(hands, ["Magnet 3", "Padlock 2, Chisel 4"], won=["", "", "Vise 3"])


def test_each_choice_shows_what_it_would_take(play):
    screen = play.screen(0)
    assert [(choice.emoji, choice.label, choice.lit) for choice in screen.choices] == [
        ("🟡", "Hammer 1 (+17)", True),
        ("🔴", "Wrench 4", False),
    ]
    assert screen.prompt == "Play a card.\n-# **Hammer 1** takes Chisel 4, Padlock 2 and your Magnet 3"


def test_cards_that_take_the_same_share_a_line_and_the_best_line_is_first():
    play = position(["Chisel 1, Hammer 1, Hammer 2", "File 1"], ["Magnet 1", "Padlock 4"])
    assert play.screen(0).prompt.splitlines()[1:] == [
        "-# **Hammer 1** or **Hammer 2** takes Padlock 4 and your Magnet 1",
        "-# **Chisel 1** takes your Magnet 1",
    ]


def test_the_prompt_says_when_nothing_can_be_taken():
    assert position(["Saw 1", "File 1"]).screen(0).prompt == "Play a card. None of yours takes anything."


def test_the_text_gives_every_score_and_every_card_on_the_table(play):
    assert named(play.screen(None).text, NAMES).splitlines() == [
        "Ada **0**: 🔵 Magnet 3",
        "Bo **0**: 🟢 Padlock 2, 🔴 Chisel 4",
        "Cy **5**",
        "-# Turn 5 of 72 · 64 in the deck",
        "-# Points: 🟡 1 🟢 2 🔵 5 🔴 10",
    ]


def test_the_card_just_drawn_is_marked():
    play = position(["Saw 1", "Vise 1"], deck="Drill 4, File 1")
    play.play(0, "Saw 1")
    assert play.screen(1).hand == "Drill 4 (new) · Vise 1"


def test_a_waiting_player_sees_their_hand_but_no_controls(play):
    screen = play.screen(1)
    assert (screen.hand, screen.prompt, screen.controls) == ("File 1", "", ())


def test_without_a_picture_the_diagram_says_what_each_held_tool_defeats(play):
    assert play.screen(0).diagram.splitlines()[:2] == [
        "Hammer > Chisel Magnet Padlock",
        "Wrench > Torch Pliers Vise",
    ]


def test_the_diagram_fits_a_phone_for_every_tool():
    diagram = position([", ".join(f"{tool} 1" for tool in TOOLS), "File 2"]).screen(0).diagram
    assert max(map(len, diagram.splitlines())) < 34


def test_the_log_says_whose_cards_were_taken(play):
    assert told(play.play(0, "Hammer 1"))[0] == (
        "Ada’s Hammer 1 smashes their own Magnet 3 and Bo’s Padlock 2 and Chisel 4: **+17**."
    )


def test_a_great_haul_is_counted_rather_than_listed():
    play = position(["Hammer 1", "File 1"], ["Magnet 1, Magnet 2", "Chisel 1, Chisel 2, Chisel 3"])
    assert play.screen(0).prompt.endswith("Chisel 3, Chisel 2, your Magnet 2 and 2 more")
    assert told(play.play(0, "Hammer 1"))[0] == "Ada’s Hammer 1 smashes 5 cards: **+11**."


def test_twelve_long_names_and_a_heap_of_cards_still_fit_a_message():
    screen, names = heaped(12, 48).screen(0), ["W" * limits.MAX_NAME] * 12
    assert len(named(screen.text + screen.diagram + screen.hand + screen.prompt, names)) <= limits.MAX_TEXT
    assert len(named(screen.picture.alt, names)) <= limits.MAX_ALT
