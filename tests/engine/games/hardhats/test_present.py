import re

import pytest

from engine import screen as limits
from engine.games.hardhats import GAME
from engine.games.hardhats.cards import TOOLS
from engine.screen import named
from tests.engine.games.hardhats.positions import NAMES, heaped, position, random_game, told


@pytest.fixture
def play():
    hands = ["Hammer 1, Wrench 4", "File 1", "File 2"]
    return position(hands, ["Magnet 3", "Padlock 2, Chisel 4"], won=["", "", "Vise 3"])


def labels(screen):
    return [choice.label for row in screen.controls for choice in row.choices]


def test_each_choice_shows_what_it_would_take(play):
    screen = play.screen(0)
    assert [(choice.emoji, choice.label, choice.lit) for choice in screen.choices] == [
        ("🟡", "Hammer 1 +17", True),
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
        "Ada **0** · Bo **0** · Cy **5**",
        "In front of Ada: 🔵 Magnet 3",
        "In front of Bo: 🟢 Padlock 2, 🔴 Chisel 4",
        "-# Turn 5 of 72 · 64 in the deck",
    ]


def test_the_card_just_drawn_is_marked():
    play = position(["Saw 1", "Vise 1"], deck="Drill 4, File 1")
    play.play(0, "Saw 1")
    assert play.screen(1).hand == "Drill 4 (new) · Vise 1"


def test_a_waiting_player_sees_their_hand_but_cannot_tap_it(play):
    screen = play.screen(1)
    assert (screen.hand, screen.prompt, screen.choices) == ("File 1", "", [])
    assert labels(screen)[0] == "File 1 +10"


def test_without_a_picture_the_diagram_says_what_each_held_tool_defeats(play):
    assert play.screen(0).diagram.splitlines()[:4] == [
        "Hammer defeats",
        " Chisel, Magnet, Padlock",
        "Wrench defeats",
        " Blowtorch, Pliers, Vise",
    ]


def test_the_diagram_fits_a_phone_for_every_tool():
    diagram = position([", ".join(f"{tool} 1" for tool in TOOLS), "File 2"]).screen(0).diagram
    assert max(map(len, diagram.splitlines())) <= limits.MAX_COLUMNS


def test_the_sentences_alone_are_enough_to_play(play):
    spoken = play.screen(0).spoken
    assert named(spoken.board, NAMES) == (
        "Turn 5 of 72. 64 in the deck. Ada has 0 points, Bo has 0 points and Cy has 5 points. "
        "In front of Ada: Magnet 3. In front of Bo: Padlock 2 and Chisel 4. "
        "Ranks 1, 2, 3 and 4 are worth 1, 2, 5 and 10 points."
    )
    assert spoken.hand.startswith(
        "Your hand: Hammer 1 and Wrench 4. Hammer defeats Chisel, Magnet and Padlock."
    )
    assert spoken.prompt == "Play a card. Hammer 1 takes Chisel 4, Padlock 2 and your Magnet 3."


def test_the_counts_are_the_cards_in_the_deck_and_in_other_hands():
    play = position(["Saw 1, Saw 2", "File 1, Saw 4"], deck="File 3")
    play.state.winnings[1] = [
        card for card in play.view(0).unseen if card not in ("File 1", "File 3", "Saw 4")
    ]
    assert play.screen(0).counts == "Not yet seen: File 1 and 3; Saw 4."


@pytest.mark.parametrize("seats", [2, 5])
def test_the_buttons_and_the_prompt_promise_what_is_then_scored(seats):
    for play in random_game(seats):
        for seat in play.waiting:
            screen, gains = play.screen(seat), []
            for choice in screen.choices:
                line, *_ = play.copy().play(seat, choice.move)
                gains.append(int("".join(re.findall(r"\+(\d+)", line.text)) or 0))
                assert choice.label == (f"{choice.move} +{gains[-1]}" if gains[-1] else choice.move)
            assert (f"takes {max(gains)} point" if any(gains) else "None takes") in screen.glance.prompt


@pytest.mark.parametrize("seats", [2, 10, 11, 12])
def test_the_buttons_keep_one_grid_and_match_the_picture(seats):
    grids = set()
    for play in random_game(seats):
        if (screen := play.screen(0)).hand:
            grids.add(tuple(len(row.choices) for row in screen.controls))
            cards = [label.split(" +")[0] for label in labels(screen) if label != "Empty"]
            assert tuple(cards) == screen.picture.scene.hand
            assert {choice.icon for choice in screen.choices} <= {"", *GAME.icons}
    assert len(grids) == 1


def test_a_draw_moves_no_other_button():
    play = position(["Saw 1", "File 2, Vise 1"], deck="Drill 4, File 1")
    assert labels(play.screen(1))[:3] == ["File 2", "Vise 1", "Empty"]
    play.play(0, "Saw 1")
    assert labels(play.screen(1))[:3] == ["File 2 +1", "Vise 1", "Drill 4"]


def test_long_names_give_up_their_icons_rather_than_their_scores():
    play = position(["Screwdriver 1, Utility Knife 1", "File 1"], ["Vise 4"])
    assert [(choice.label, choice.icon) for choice in play.screen(0).choices] == [
        ("Screwdriver 1 +10", ""),
        ("Utility Knife 1", "knife"),
    ]


@pytest.mark.parametrize("seats", range(2, 13))
def test_the_parts_of_each_score_add_up(seats):
    *_, play = random_game(seats)
    reckoning = play.screen(None).reckoning
    assert (
        tuple(sum(map(int, re.findall(r"\d+", score))) for score in reckoning.scores) == play.outcome.scores
    )
    assert tuple(map(int, re.findall(r"{(\d+)}", reckoning.why))) == play.outcome.winners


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
