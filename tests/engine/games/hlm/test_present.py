import re

import pytest
from msgspec import structs

from engine.games.hlm import GAME
from engine.games.hlm.buttons import buttons
from tests.engine.games.hlm.positions import about_to_play, dealt, play_trick, position, whole_game

HANDS = ("H2 H9 ICE ICE", "L2 L3 M7 TNT", "M4 L5 NULL H1")


def test_the_text_alone_is_enough_to_play():
    screen = position(*HANDS, pot=6, taken=[9, 0, 12]).screen(0)
    assert screen.text.splitlines() == [
        "{0} **9** · {1} **0** · {2} **12**",
        "Pot **6** · 4 tricks to go",
        "-# In other hands: 🔨 1 · ⚡ 2 3 5 · 🪞 4 7 · Null · Dynamite",
    ]
    assert screen.hand == "🔨 2 9 · Ice Cube ×2"
    assert screen.picture.alt.endswith("Your hand: Hammer 2 and 9; 2 Ice Cubes.")
    assert [(choice.emoji, choice.label, choice.move) for choice in screen.choices] == [
        ("🔨", "2", "H2"),
        ("🔨", "9", "H9"),
        ("🧊", "Ice Cube ×2", "ICE"),
    ]
    assert all(choice.emoji in screen.key and choice.icon in GAME.icons for choice in screen.choices)


def test_the_sentences_alone_are_enough_to_play():
    screen = position(*HANDS, pot=6, taken=[9, 0, 12], after=["H3 L4 M5"]).screen(0)
    assert screen.spoken.board == (
        "Turned over: {0} Hammer 3, {1} Laser 4, {2} Mirror 5. All three objects: stalemate. The pot is 3. "
        "Cards taken: {0} has 9, {1} has 0 and {2} has 12. The pot holds 6 cards, with 4 tricks to go."
    )
    assert [choice.spoken for choice in screen.choices] == ["Hammer 2", "Hammer 9", "Ice Cube"]
    assert screen.counts == "In other hands: Hammer 1; Laser 2, 3 and 5; Mirror 4 and 7; Null; Dynamite."


@pytest.mark.parametrize("seats", [3, 4])
def test_no_button_moves_from_the_deal_to_the_last_trick(seats):
    grids = {
        tuple(tuple((c.icon, c.label.isdigit() and c.label) for c in row.choices) for row in screen.controls)
        for play in whole_game(seats)
        if (screen := play.screen(0)).hand
    }
    assert len(grids) == 1


def test_a_pair_keeps_its_button_until_both_are_played():
    play = position("H2 H9 H10 ICE ICE", "L2 L3 M7 M8 TNT", "M4 L5 L6 NULL H1")

    def ice():
        (button,) = (c for row in play.screen(0).controls for c in row.choices if c.icon == "icecube")
        return button.label, button.idle

    play_trick(play, "ICE L2 M4")
    assert ice() == ("Ice Cube ×1", False)
    play_trick(play, "ICE L3 L5")
    assert ice() == ("Ice Cube ×0", True)


def test_one_picture_lasts_the_trick_and_everyone_shares_each_reveal():
    by_trick = {}
    for play in whole_game(4):
        scenes = [play.screen(seat).picture.scene for seat in (None, 0, 1, 2, 3)]
        assert by_trick.setdefault(len(play.state.tricks), scenes) == scenes
        assert len(set(scenes)) == (1 if play.state.tricks else 5)


def test_the_picture_shows_the_hand_only_until_there_is_a_trick_to_show():
    play = dealt()
    assert list(play.screen(0).picture.scene.hand) == play.state.hands[0]
    assert position(*HANDS).screen(0).picture.scene.hand == ()


@pytest.mark.parametrize(
    ("cards", "news"),
    [
        ("M1 L18 L17", "{0} takes 9 cards."),
        ("H2 ICE M4", "Stalemate: the pot grows to 9."),
        ("H2 NULL M4", "Null cancels the trick."),
    ],
)
def test_a_glance_says_where_the_last_trick_went(cards, news):
    play = about_to_play(cards, pot=6)
    play_trick(play, cards)
    glance = play.screen(None).glance
    assert (glance.news, glance.progress, glance.prompt) == (news, "2 tricks to go", "")


@pytest.mark.parametrize("seats", [3, 4])
def test_the_parts_of_each_score_add_up(seats):
    for number in range(10):
        *_, play = whole_game(seats, number)
        reckoning = play.screen(None).reckoning
        parts = [re.findall(r"(\d+) from", score) for score in reckoning.scores]
        assert tuple(sum(map(int, part)) for part in parts) == play.outcome.scores
        assert tuple(map(int, re.findall(r"{(\d)}", reckoning.why))) == play.outcome.winners


def test_the_result_explains_a_tie_and_the_cards_that_nobody_took():
    play = position("H9 ICE", "M2 L3", "M4 L5", taken=[6, 9, 3])
    play_trick(play, "H9 M2 M4")
    assert play.screen(None).reckoning.why == (
        "{0} and {1} tie for the most cards, with 9 each. The 3 cards left in the pot are nobody's."
    )


def test_every_card_of_a_full_hand_is_one_tap():
    play = dealt()
    assert {choice.move for choice in play.screen(0).choices} == set(play.state.hands[0])


def test_only_you_are_shown_your_face_down_card():
    play = position(*HANDS)
    play.play(0, "H9")
    assert play.screen(0).prompt.startswith("**Hammer 9** is face down. You can change it")
    assert play.screen(0).glance.prompt == "**Hammer 9** is face down, for now."
    lit = [choice for row in play.screen(0).controls for choice in row.choices if choice.lit]
    assert [(choice.spoken, choice.idle) for choice in lit] == [("Hammer 9, face down", True)]
    assert play.screen(1).glance.prompt == "Play a card. 1 other has played."
    public = play.screen(None)
    assert public.picture == position(*HANDS).screen(None).picture
    assert public.text.endswith("Face down: {0}.")
    assert public.spoken.board.endswith("Face down: {0}.")


def test_you_are_warned_that_your_other_card_goes_into_the_last_trick():
    assert "last trick" in position("H1 M9", "L2 L3", "M4 L5").screen(0).prompt


def test_the_end_shows_both_last_tricks_and_the_unclaimed_pot():
    play = position("H9 ICE", "M2 L3", "M4 L5")
    play_trick(play, "H9 M2 M4")
    screen = play.screen(0)
    assert [trick.cards for trick in screen.picture.scene.reveals] == [
        ("H9", "M2", "M4"),
        ("ICE", "L3", "L5"),
    ]
    assert screen.picture.scene.winners == (0,)
    assert screen.text.endswith("The 3 cards left in the pot are nobody's.")


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        ("M1 L18 L17", "{0} Mirror 1, {1} Laser 18, {2} Laser 17. Mirror beats Laser: {0} takes 9."),
        ("H4 H9 H5", "The highest Hammer wins: {1} takes 9."),
        ("NULL ICE TNT", "Dynamite beats everything: {2} takes 9."),
        ("H2 L3 M4", "All three objects: stalemate. The pot is 9."),
        ("H2 ICE M4", "Ice Cube: stalemate. The pot is 9."),
        ("H2 NULL M4", "Null cancels the trick, and its cards leave the game."),
    ],
)
def test_the_log_says_what_beat_what_and_who_took_it(cards, told):
    (line,) = play_trick(about_to_play(cards, pot=6), cards)
    assert line.endswith(told)


@pytest.mark.parametrize(
    ("specials", "last_row"),
    [
        ("TNT", ["16", "17", "18", "TNT"]),
        ("ICE NULL TNT", ["18", "Ice", "Null", "Dynamite"]),
        ("ICE ICE ICE NULL NULL", ["18", "Ice ×3", "Null ×2"]),
    ],
)
def test_a_special_card_is_named_on_its_button_as_fully_as_its_row_allows(specials, last_row):
    hammers = " ".join(f"H{number}" for number in range(19 - sum(map(str.isdigit, last_row)), 19))
    hand = f"{hammers} {specials}"
    others = [" ".join(f"{kind}{n + 1}" for n in range(len(hand.split()))) for kind in "LM"]
    view = structs.replace(position(hand, *others).view(0), tricks=())
    [row] = buttons(view)
    assert [choice.label for choice in row.choices] == last_row
