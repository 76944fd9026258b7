import pytest

from engine.contract import Outcome
from engine.games.beamz.cards import CROSS
from engine.games.beamz.solitaire import GAME
from engine.games.beamz.solitaire.rules import GRID
from engine.playthrough import Playthrough
from engine.refusals import Illegal
from tests.engine.games.beamz.solitaire.positions import NINE_CARDS, ONE_RAY_LEFT, position, told


def test_it_starts_with_a_cross_at_e5_and_a_card_in_hand():
    view = Playthrough.deal(GAME, 1, {}, b"start")[0].view(0)
    assert [(view.board.cards[cell], GRID.names[cell]) for cell in view.laid] == [(CROSS, "E5")]
    assert (view.level, view.deck, bool(view.held)) == ("easy", 58, True)


def test_a_level_is_a_number_of_cards():
    levels = GAME.options[0].choices
    targets = {level: Playthrough.deal(GAME, 1, {"level": level}, b"x")[0].view(0).target for level in levels}
    assert targets == {"beginner": 10, "easy": 15, "medium": 25, "hard": 40, "master": 60}


@pytest.mark.parametrize("choice", [0, -1])
def test_the_daily_deck_comes_in_one_order_however_it_is_played(choice):
    play, _ = Playthrough.deal(GAME, 1, GAME.daily, b"daily")
    dealt = list(play.state.deck)
    while play.waiting:
        play.play(0, play.moves(0)[choice])
        assert play.state.deck == dealt[: len(play.state.deck)]


def test_example_a_third_west_loses():
    play = position(held="W", deck="W W")
    assert play.moves(0) == ["W F5", "discard"]
    assert told(play, "W F5") == [
        "Laid a left single at F5.",
        "The left single fits nowhere, so it is discarded.",
        "The left single fits nowhere, and the discard is full. The beam stops at 2 of 10 cards.",
    ]
    assert play.outcome == Outcome(scores=(5,), places=(1,), winners=())


def test_example_a_corner_makes_room_for_the_discard():
    play = position(held="W", deck="W NE")
    told(play, "W F5")
    assert play.moves(0) == ["NE D5", "NE E6"]
    told(play, "NE E6")
    assert play.moves(0) == ["W F6", "draw"]
    assert told(play, "W F6")[0] == "Laid a left single at F6, from the discard."
    assert (len(play.view(0).laid), play.view(0).score) == (4, 8)


def test_the_discard_is_free_again_once_its_card_is_laid():
    play = position(discard="W", deck="N")
    told(play, "W F5")
    assert play.moves(0) == ["N E6", "discard"]


def test_a_card_that_fits_may_be_discarded_and_the_next_is_not_seen_until_you_choose():
    play = position(held="W", deck="N")
    assert told(play, "discard") == ["Discarded a left single."]
    assert not play.view(0).held
    assert told(play, "draw") == ["Left the discard and drew an up single."]
    assert play.moves(0) == ["N E6"]


def test_drawing_past_a_discard_that_fits_can_lose():
    play = position(ONE_RAY_LEFT, discard="EW", deck="N")
    told(play, "draw")
    assert play.outcome.winners == ()


def test_closing_the_last_ray_loses():
    play = position(ONE_RAY_LEFT, held="W")
    assert told(play, "W F5")[-1] == "No ray is left open. The beam stops at 5 of 10 cards."
    assert play.outcome == Outcome(scores=(8,), places=(1,), winners=())


def test_reaching_the_target_wins():
    play = position(NINE_CARDS, held="W")
    assert told(play, "W H5")[-1] == "All 10 cards are laid. The table lights up!"
    assert play.outcome == Outcome(scores=(21,), places=(1,), winners=(0,))


def test_the_winning_card_may_close_the_last_ray():
    play = position(f"{ONE_RAY_LEFT} EW@F5 SW@G5 NS@G6 NS@G7 NE@G8", held="W")
    told(play, "W H8")
    assert (play.state.board.open, play.outcome.winners) == ([], (0,))


def test_an_empty_deck_loses_unless_the_discard_can_be_laid():
    stuck, saved = (position(held="W", discard=card, rest=False) for card in "WN")
    assert told(stuck, "W F5")[-1].startswith("The deck is empty, and the discard fits nowhere.")
    told(saved, "W F5")
    assert saved.moves(0) == ["N E6"]


def test_a_dead_cell_is_allowed():
    assert "W F3" in position("NS@E4 ES@E3 EW@F5 NW@G5 S@G4", held="W").moves(0)


@pytest.mark.parametrize(
    ("table", "move", "refusal"),
    [
        ({"held": "W"}, "draw", "You hold one card at a time. The left single fits F5."),
        ({"held": "W"}, "N E6", "You don't have an up single. The left single fits F5."),
        (
            {"held": "W"},
            "W E6",
            "At E6 its blank north edge would block the ray from E5. The left single fits F5.",
        ),
        ({"held": "W", "laid": "N@E6"}, "W E7", "A card must join a ray, and none points at E7."),
        ({"held": "NEW", "laid": "EW@F5 EW@G5 EW@H5"}, "NEW I5", "At I5 its east ray would point off"),
        ({"held": "W", "discard": "N"}, "discard", "The discard holds one card, and there is no swapping."),
        ({"held": "W", "discard": "N"}, "N E6", "You have drawn, so the discard must wait"),
        (
            {"discard": "N"},
            "discard",
            "You have no card in hand. Lay the discard or draw. The up single fits E6.",
        ),
        ({"discard": "N", "rest": False}, "draw", "The deck is empty. The up single fits E6."),
    ],
)
def test_a_refusal_gives_the_rule_and_where_the_card_fits(table, move, refusal):
    with pytest.raises(Illegal) as refused:
        position(**table).play(0, move)
    assert str(refused.value).startswith(refusal)


def test_the_menu_lists_the_levels_by_difficulty_and_starts_on_easy():
    (level,) = GAME.options
    assert list(level.choices) == ["beginner", "easy", "medium", "hard", "master"]
    assert GAME.defaults == {"level": "easy"}
