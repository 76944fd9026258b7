import re
import unicodedata

import pytest

from engine.art.lettering import wrapped
from engine.games.hackers import GAME, faces
from engine.games.hackers.cards import FACES
from engine.games.hackers.state import DRAW, DROP, KEEP, PASS_LEFT
from engine.screen import named
from tests.conformance.walk import positions
from tests.engine.games.hackers.positions import NAMES, go, table


def labels(screen):
    return [named(choice.label, NAMES) for choice in screen.choices]


def test_each_card_is_explained_where_it_is_picked():
    screen = table("gibson dade virus").screen(0)
    assert labels(screen) == ["Play The Gibson", "Play Dade"]
    assert "Virus can't be the first" in screen.prompt
    assert all(FACES[card].effect in screen.prompt for card in ("gibson", "dade", "virus"))


def test_the_hand_is_listed_once():
    assert not table("gibson dade").screen(0).hand
    assert table("gibson dade", step=DRAW).screen(0).hand == "🟪 The Gibson 9 · 🔷 Dade 4"


def test_a_pass_names_the_neighbour_and_says_if_they_cannot_use_it():
    play = table("gibson dade burn", step=PASS_LEFT, turns_left=1)
    assert play.screen(0).prompt.startswith("**Pass** a card left, to **{1}**.")
    go(play, "pass dade")
    assert play.screen(0).prompt.startswith("**Pass** a card right, to **{2}**, who has no turn left.")
    assert labels(play.screen(0)) == ["Pass The Gibson right", "Pass Burn right"]


def test_a_block_shows_what_each_answer_leaves():
    play = table("burn dade", "- / nikon gibson / -")
    go(play, "play burn")
    assert "{0}'s Burn would cost you The Gibson" in play.screen(1).prompt
    assert labels(play.screen(1)) == ["Block with Nikon (leaves 9)", "Let Burn through (leaves 3)"]
    assert not play.screen(0).choices


def test_dropping_several_cards_is_one_menu_with_the_best_first():
    [menu] = table("dade", "icons curtis virus gibson officer / - / -", step=DROP).screen(0).controls
    assert (len(menu.choices), menu.choices[0].label) == (10, "Media Icons and Virus")
    assert menu.choices[0].detail.startswith("Leaves 23 data")


def test_the_text_gives_doubled_values_and_what_the_seat_remembers():
    play = table("dade burn gibson", "payphone tap / - / -", step=PASS_LEFT)
    go(play, "pass dade")
    assert play.screen(0).text.startswith("{0} **9** · {1} **0** · {2} **0**")
    assert play.screen(0).diagram.splitlines()[:5] == [
        "data   FILES          baud",
        "{0}:",
        " 6 Payphone           1200",
        " 3 Phone Tap           300",
        "{1}: none",
    ]
    assert "You remember: {1} holds Dade." in play.screen(0).text
    assert "Dade" not in play.screen(2).text


def test_the_call_changes_the_picture_and_gives_the_others_a_button():
    play = table("virus dade", "tap / - / -")
    before = play.screen(None).picture.scene.draw(NAMES).image
    go(play, "play virus", "under")
    assert play.screen(None).picture.scene.draw(NAMES).image.getpixel((5, 300)) != before.getpixel((5, 300))
    assert labels(play.screen(1)) == ["HACK THE PLANET!"]


def test_a_pass_or_a_shout_needs_no_new_public_picture():
    play = table("dade burn gibson", step=PASS_LEFT, turns_left=3, silent=[1])
    before = play.screen(None).picture
    go(play, "pass dade")
    play.play(1, "shout")
    assert play.screen(None).picture == before


@pytest.mark.parametrize("card", FACES)
def test_every_caption_fits_its_card_its_tile_and_its_strip(card):
    for played in (True, False):
        assert len(wrapped(faces.caption(card, played), *faces.STRIP_TEXT)) == 1
    assert len(wrapped(faces.CAPTIONS[card], *faces.UPRIGHT_TEXT)) <= 3
    assert len(wrapped(faces.CAPTIONS[card], *faces.TILE_TEXT)) <= 2


@pytest.mark.parametrize(("seats", "seat"), [(3, 0), (3, 2), (4, 1), (4, 3)])
def test_a_card_passed_left_goes_to_the_player_drawn_on_the_left(seats, seat):
    hands = " / ".join(["burn dade joey"] * (seats - 1))
    play = table(
        "burn dade joey", " / ".join("-" * seats), others=hands, step=PASS_LEFT, turn=seat, asked=seat
    )
    for side, move in (("left", "pass burn"), ("right", "pass dade")):
        scene, before = play.screen(seat).picture.scene, list(map(len, play.state.hands))
        go(play, move)
        [taker] = [each for each, hand in enumerate(play.state.hands) if len(hand) > before[each]]
        renamed = ["Someone else" if each == taker else name for each, name in enumerate(NAMES)]
        _, columns = (scene.draw(NAMES).pixels != scene.draw(renamed).pixels).nonzero()
        assert columns.max() < 240 if side == "left" else columns.min() > 480


def test_the_picture_explains_the_cards_that_are_being_chosen_between():
    def shown(play, seat=0):
        return [(tray.label, *tray.cards) for tray in play.screen(seat).picture.scene.trays]

    assert shown(table("tap dade", snoop="worm", step=DRAW)) == [
        ("SNOOP", "worm"),
        ("YOUR HAND", "tap", "dade"),
    ]
    play = table("virus dade", "tap joey curtis / - / -", top="burn")
    go(play, "play virus")
    assert shown(play) == [("YOU DREW", "burn")]
    assert "In FILES: no effect." in play.screen(0).prompt
    go(play, "under")
    assert shown(play) == [("YOUR FILES", "tap", "joey", "curtis", "virus")]
    assert shown(play, None) == []


def test_a_long_hand_is_a_menu_that_gives_each_effect():
    hand = ["gibson", "dade", "virus", "tap", "dive", "agent", "officer"]
    [menu] = table(" ".join(hand), step=KEEP).screen(0).controls
    assert [choice.detail for choice in menu.choices] == [FACES[card].effect for card in hand]


def test_a_card_waits_where_its_button_will_be():
    waiting, asked = (table("virus gibson dade", turn=seat, asked=seat).screen(0) for seat in (1, 0))
    for screen in (waiting, asked):
        assert [row.choices[0].label for row in screen.controls] == [
            "Play Virus",
            "Play The Gibson",
            "Play Dade",
        ]
    assert not waiting.choices


def test_whoever_owes_a_shout_is_warned_in_every_mode_and_finds_it_in_one_place():
    for seat in (0, 1):
        play = table("officer gibson dade", turns_left=2, silent=[0], turn=seat, asked=seat)
        screen = play.screen(0)
        told = screen.prompt, screen.spoken.prompt, screen.glance.news + screen.glance.prompt
        assert all("lamer" in text for text in told)
        assert (len(screen.controls), screen.controls[0].choices[0].move) == (3, "shout")
        play.play(0, "shout")
        assert "lamer" not in repr(play.screen(0))


def test_baud_never_rests_on_colour():
    screen = table("gibson dade tap", "payphone / - / -").screen(0)
    shapes = {unicodedata.name(choice.emoji).split()[-1] for choice in screen.choices}
    assert shapes == {"CIRCLE", "DIAMOND", "SQUARE"}
    for text in (screen.prompt, screen.spoken.hand):
        assert re.search("Gibson.*?2400 baud.*Dade.*?1200 baud.*Tap.*?300 baud", text, re.DOTALL)
    assert "Your FILES hold 3 data: Payphone, 3 data, 1200 baud." in screen.spoken.board


@pytest.mark.parametrize("seats", GAME.seats)
def test_every_label_and_suggestion_is_read_as_its_move(seats):
    for play, seat, _ in positions(GAME, seats, games=12):
        for choice in [] if seat is None else play.screen(seat).choices:
            for text in (choice.label, GAME.notation.describe(play.view(seat), choice.move)):
                assert play.read(seat, text) == choice.move


@pytest.mark.parametrize("seats", GAME.seats)
def test_a_result_adds_up(seats):
    for play, seat, _ in positions(GAME, seats, games=12, every=1000):
        if seat is None:
            reckoning, outcome = play.screen(None).reckoning, play.outcome
            assert (
                tuple(sum(map(int, re.findall(r"\d+", sums))) for sums in reckoning.scores) == outcome.scores
            )
            best, second, *_ = sorted(outcome.scores, reverse=True)
            assert reckoning.why.startswith(
                f"{{{outcome.winners[0]}}} has the most data in FILES, by {best - second}"
            )


def test_a_row_with_no_card_says_why():
    waiting = table("tap", "- / - / -").screen(1)
    labels = [choice.label for row in waiting.controls for choice in row.choices]
    assert labels[0] == "Not your move"
    assert all(label[0].isalpha() for label in labels)
