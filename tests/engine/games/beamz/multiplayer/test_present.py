import pytest

from engine.games.beamz.multiplayer.placing import GRID
from engine.refusals import Refusal
from tests.engine.games.beamz.multiplayer.positions import first, position, told


def labels(screen):
    return [choice.label for choice in screen.choices]


def offered(screen):
    return [GRID.names[cell] for cell, _ in screen.picture.scene.offers]


def test_a_card_with_one_cell_takes_one_tap_and_others_ask_where():
    play = position("ES@A1 ESW@B1", "N EW S", "N")
    assert labels(play.screen(0)) == ["╹ N at…", "━ EW at C1"]
    picked = play.screen(0, "N")
    assert (labels(picked), offered(picked)) == (["A2", "B2", "Back"], ["A2", "B2"])
    assert picked.prompt == "Where does **╹ N** go?"


def test_the_only_card_that_fits_is_already_picked():
    assert labels(position("ES@A1 ESW@B1", "N S", "N").screen(0)) == ["A2", "B2"]


def test_a_scoring_move_shows_its_points():
    scoring, plain = position("ES@A1 W@B1", "N NS", "N").screen(0).choices
    assert (scoring.label, scoring.lit, plain.lit) == ("╹ N at A2 +4", True, False)


def test_nobody_else_sees_where_the_players_cards_fit():
    play = position("ES@A1", "N", "W")
    assert [offered(play.screen(seat)) for seat in (0, 1, None)] == [["A2"], [], []]


def test_the_hand_says_what_was_just_drawn():
    play = position("ES@A1", "W N", "E E", deck="SW N N")
    told(play, "W B1")
    assert play.screen(1).hand == "╺ E ×2 · ┓ SW (just drawn: SW)"


def test_the_finished_deal_stays_in_each_picture_until_that_player_lays_a_card():
    play = position(first(24), "S", "E", "E")
    told(play, "S D4")
    opener = play.waiting[0]
    assert all(all(play.screen(seat).picture.scene.recap.cards) for seat in (0, 1, 2, None))
    told(play, play.moves(opener)[0])
    assert [seat for seat in (0, 1, 2, None) if not play.screen(seat).picture.scene.recap] == [opener]


@pytest.mark.parametrize("seats", [2, 6])
def test_a_picture_with_a_recap_still_fits_a_phone(seats):
    play = position(first(24), "S", *["NESW"] * (seats - 2), "E")
    told(play, "S D4")
    assert play.screen(0).picture.scene.draw(["Ada"] * seats).image.height <= 900


@pytest.mark.parametrize(
    ("typed", "move"),
    [("ew", "EW C1"), ("c1", "EW C1"), ("B2", "N B2"), ("up a2", "N A2"), ("EW at C1 +4", "EW C1")],
)
def test_a_card_or_a_cell_is_enough_when_it_leaves_no_doubt(typed, move):
    assert position("ES@A1 ESW@B1", "N EW S", "N").read(0, typed) == move


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("n", "╹ N fits A2 or B2. Say which, like `N A2`."),
        ("a2", "╹ N or ┃ NS could go at A2. Say which, like `N A2`."),
        ("s", "╻ S fits nowhere. Pick another card."),
        ("cross", "You don't hold ╋ NESW. You can lay ╹ N or ┃ NS."),
        ("e5", "None of your cards fits E5. Name a card by its rays, then a cell, like `NE B2`."),
        ("draw", "You must lay a card if you can. When you can't, one is drawn for you."),
    ],
)
def test_half_a_move_is_answered_with_what_is_missing(typed, refusal):
    with pytest.raises(Refusal) as refused:
        position("ES@A1 ESW@B1", "N NS S", "N").read(0, typed)
    assert str(refused.value) == refusal
