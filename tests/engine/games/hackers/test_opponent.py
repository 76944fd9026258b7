import pytest

from engine.chance import QuickChance
from engine.games.hackers import GAME, opponent
from engine.games.hackers.state import DRAW, DROP, PASS_LEFT
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.conformance.walk import positions
from tests.engine.games.hackers.positions import go, table


def choice(level, play):
    return level(play.view(play.waiting[0]), QuickChance(1))


@pytest.mark.parametrize("level", [opponent.easy, opponent.normal, opponent.hard])
def test_computers_shout_back_before_they_move(level):
    assert choice(level, table("dade burn", turns_left=2, silent=[0])) == "shout"


def test_easy_goes_by_the_big_number_and_loses_its_own_files():
    play = table("gibson tap", "payphone cyberdelia / - / -", turns_left=0)
    picks = [opponent.easy(play.view(0), QuickChance(seed)) for seed in range(40)]
    assert 28 <= picks.count("play gibson") < 40


@pytest.mark.parametrize("level", [opponent.normal, opponent.hard])
class TestGoodSense:
    def test_it_reads_the_small_print(self, level):
        play = table("gibson tap", "payphone cyberdelia / officer burn / -", turns_left=0)
        assert choice(level, play) == "play tap"

    def test_it_strikes_the_leader(self, level):
        assert choice(level, table("burn curtis", "tap / gibson officer / -", turns_left=0)) == "play burn"

    def test_it_gives_up_a_hacker_to_save_more(self, level):
        play = table("burn dade", "- / nikon gibson officer / -", turns_left=0)
        go(play, "play burn")
        assert choice(level, play) == "block nikon"

    def test_it_drops_the_card_that_leaves_most(self, level):
        play = table("dade", "payphone cyberdelia dive burn / gibson joey / -", step=DROP, turns_left=0)
        assert choice(level, play) == "drop burn"


def test_normal_does_not_hand_burn_to_a_neighbour_who_would_use_it():
    play = table("burn tap", "gibson officer / - / -", step=PASS_LEFT, turns_left=1)
    assert choice(opponent.normal, play) == "pass tap"


def test_normal_draws_a_card_that_it_saw_go_under():
    play = table("icons", "tap / - / -", bottom="gibson", snoop="curtis", step=DRAW)
    assert choice(opponent.normal, play) != "draw bottom"
    play.state.witnesses["gibson"] = 1
    assert choice(opponent.normal, play) == "draw bottom"
    assert "You saw The Gibson go under" in opponent.reason(play.view(0), "draw bottom")


def test_a_hint_gives_the_figures():
    view = table("burn dade", "tap / gibson / agent curtis").view(0)
    assert opponent.reason(view, "play burn") == "Burn would take you from 3 data to 7, and strike {1}."


def test_every_move_has_a_short_reason():
    for play, seat, _ in positions(GAME, 4, games=10):
        for move in [] if seat is None else play.moves(seat):
            assert 0 < len(opponent.reason(play.view(seat), move)) <= 200


@pytest.mark.parametrize(("better", "worse"), [(Level.EASY, Level.RANDOM), (Level.NORMAL, Level.EASY)])
def test_a_level_beats_the_one_below(better, worse):
    assert simulate(GAME, [better, worse, worse], 150, seed=3).wins[0] > 150 * 0.45
