import pytest

from engine.art.lettering import wrapped
from engine.games.hackers import faces
from engine.games.hackers.cards import FACES
from engine.games.hackers.state import DRAW, DROP, PASS_LEFT
from engine.screen import named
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
    assert table("gibson dade", step=DRAW).screen(0).hand == "🟣 The Gibson 9 · 🔵 Dade 4"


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
    assert not play.screen(0).controls


def test_dropping_several_cards_is_one_menu_with_the_best_first():
    [menu] = table("dade", "icons curtis virus gibson officer / - / -", step=DROP).screen(0).controls
    assert (len(menu.choices), menu.choices[0].label) == (10, "Media Icons and Virus")
    assert menu.choices[0].detail.startswith("Leaves 23 data")


def test_the_text_gives_doubled_values_and_what_the_seat_remembers():
    play = table("dade burn gibson", "payphone tap / - / -", step=PASS_LEFT)
    go(play, "pass dade")
    assert play.screen(0).text.startswith("{0} **9** · {1} **0** · {2} **0**")
    assert play.screen(0).diagram.splitlines()[:4] == [
        "{0}'s FILES",
        "  6 Payphone           1200 baud",
        "  3 Phone Tap           300 baud",
        "{1}'s FILES: empty",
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
def test_every_caption_fits_its_card_and_its_tile(card):
    assert len(wrapped(faces.CAPTIONS[card], *faces.UPRIGHT_TEXT)) <= 3
    assert len(wrapped(faces.CAPTIONS[card], *faces.TILE_TEXT)) <= 2
