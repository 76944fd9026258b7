import re

import pytest

from engine.games.beamz.multiplayer import GAME
from engine.games.beamz.multiplayer.placing import GRID
from engine.refusals import Refusal
from engine.screen import Menu
from tests.conformance.walk import positions
from tests.engine.games.beamz.multiplayer.positions import first, position, told


def labels(screen):
    return [choice.label for choice in screen.choices]


def offered(screen):
    return [GRID.names[cell] for cell, _ in screen.picture.scene.offers]


def test_a_card_with_one_cell_takes_one_tap_and_others_ask_where():
    play = position("ES@A1 ESW@B1", "N EW S", "N")
    assert labels(play.screen(0)) == ["╹ 2 cells", "━ C1"]
    picked = play.screen(0, "N")
    assert (labels(picked), offered(picked)) == (["A2", "B2", "Back"], ["A2", "B2"])
    assert picked.prompt == "Where does **╹ up single** go?"


def test_the_only_card_that_fits_is_already_picked():
    assert labels(position("ES@A1 ESW@B1", "N S", "N").screen(0)) == ["A2", "B2"]


def test_a_scoring_move_shows_its_points():
    scoring, plain = position("ES@A1 W@B1", "N NS", "N").screen(0).choices
    assert (scoring.label, scoring.lit, plain.lit) == ("╹ A2 +4", True, False)


def test_nobody_else_sees_where_the_players_cards_fit():
    play = position("ES@A1", "N", "W")
    assert [offered(play.screen(seat)) for seat in (0, 1, None)] == [["A2"], [], []]


def test_the_hand_says_what_was_just_drawn():
    play = position("ES@A1", "W N", "E E", deck="SW N N")
    told(play, "W B1")
    assert play.screen(1).hand == "╺ right single ×2 · ┓ down-left corner (just drawn: ┓)"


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
        ("n", "The up single fits A2 or B2. Say which, like `up single A2`."),
        ("a2", "A2 could take an up single or a vertical straight. Say which, like `up single A2`."),
        ("s", "The down single fits nowhere. Pick another card."),
        ("cross", "You don't hold a cross. You can lay an up single or a vertical straight."),
        ("e5", "None of your cards fits E5. Name a card by its rays, then a cell, like `up right B2`."),
        ("draw", "You must lay a card if you can. When you can't, one is drawn for you."),
    ],
)
def test_half_a_move_is_answered_with_what_is_missing(typed, refusal):
    with pytest.raises(Refusal) as refused:
        position("ES@A1 ESW@B1", "N NS S", "N").read(0, typed)
    assert str(refused.value) == refusal


def test_a_card_on_a_button_has_its_icon_and_is_spoken_in_words():
    up, across = position("ES@A1 ESW@B1", "N EW S", "N").screen(0).choices
    assert (up.spoken, across.spoken) == ("Up single, 2 places", "Horizontal straight at C1")
    assert (up.glyph, across.glyph) == ("╹", "━")
    assert GAME.icons[up.icon]().tobytes() != GAME.icons[across.icon]().tobytes()


def test_a_hand_with_too_many_choices_for_two_rows_gets_a_menu():
    play = position("ES@A1 ESW@B1 NESW@B2 NESW@C2", "N W NE NS EW SW NW NES ESW NSW NEW NESW", "N")
    (menu,) = play.screen(0).controls
    assert isinstance(menu, Menu)
    assert len(menu.choices) == len(play.view(0).playable) > 8


def test_what_a_button_says_is_read_as_its_move_and_scores_what_it_promises():
    for play, seat, _ in positions(GAME, 3, games=1):
        for choice in [] if seat is None else play.screen(seat, "on").choices:
            if choice.move:
                names = [choice.spoken, GAME.notation.describe(play.view(seat), choice.move), choice.label]
                assert {play.read(seat, name) for name in names} == {choice.move}
                scored = re.findall(r"\*\*(\d+)", told(play.copy(), choice.move)[0])
                assert sum(map(int, scored)) == int(choice.label.partition("+")[2] or 0)


def test_no_screen_or_log_calls_a_card_by_its_stored_name():
    for play, seat, move in positions(GAME, 2, games=1, every=2):
        screen = play.screen(seat)
        said = [screen.text, screen.hand, screen.prompt, screen.picture.alt, screen.counts, *labels(screen)]
        said += [repr(screen.glance), repr(screen.spoken), *(told(play.copy(), move) if move else [])]
        assert not re.search(r"\b[NESW]{1,4}\b", " ".join(said))


@pytest.fixture
def next_deal():
    play = position(first(24), "S", "E E EW")
    told(play, "S D4")
    return play


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_finished_deal_is_shown_whole_with_its_scoring_in_every_mode(next_deal, seat):
    screen = next_deal.screen(seat)
    assert all(screen.picture.scene.cards)
    assert "·" not in screen.diagram
    assert screen.glance.news == "Deal 1 is over: {0} filled the grid."
    for words in (screen.text, screen.spoken.board, screen.picture.alt):
        assert "{0} scored 4 for a set and 19 for the second perimeter." in words
        assert "{1} scored nothing, and lost 3 for cards held" in words
    assert "{1} was left with 2 right singles and a horizontal straight." in screen.spoken.board


def test_a_finished_deal_says_whose_move_it_is_and_one_tap_goes_on(next_deal):
    (mover,) = next_deal.waiting
    assert next_deal.screen(mover).glance.prompt == "Deal 2 is waiting for your card."
    assert not next_deal.screen(1 - mover).glance.prompt
    (onward,) = next_deal.screen(mover).choices
    dealt = next_deal.screen(mover, onward.draft)
    assert not any(dealt.picture.scene.cards)
    assert {choice.move for choice in dealt.choices} == set(next_deal.moves(mover))
    assert next_deal.screen(mover).spoken.prompt == dealt.spoken.prompt


def test_going_back_from_a_card_does_not_bring_back_the_finished_deal(next_deal):
    play = position("ES@A1 ESW@B1", "N EW S", "N")
    play.state.summary = next_deal.state.summary
    back = play.screen(0, "N").choices[-1]
    assert labels(play.screen(0, back.draft)) == ["╹ 2 cells", "━ C1"]


@pytest.mark.parametrize("seats", [2, 6])
def test_a_players_picture_keeps_its_height_and_the_parts_of_each_score_add_up(seats):
    heights = set()
    for play, _, _ in positions(GAME, seats, games=1, every=6):
        heights.add(play.screen(0).picture.scene.draw(["Ada"] * seats).height)
    assert len(heights) == 1
    parts = (re.findall(r"-?\d+", each.replace("−", "-")) for each in play.screen(None).reckoning.scores)
    assert tuple(sum(map(int, each)) for each in parts) == play.outcome.scores
