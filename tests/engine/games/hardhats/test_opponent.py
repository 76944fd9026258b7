import pytest

from engine.chance import QuickChance
from engine.games.hardhats import GAME, opponent, rules
from engine.games.hardhats.appraisal import in_the_long_run, risk
from engine.games.hardhats.cards import THREATS
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.engine.games.hardhats.positions import position
from tests.engine.games.hardhats.rivals import greedy

RIVAL = "File 1, File 2, File 3, Pliers 1, Pliers 2, Pliers 3, Wrench 1"
THINKERS = [opponent.normal, opponent.hard]


@pytest.mark.parametrize("player", [*THINKERS, greedy])
def test_a_big_capture_is_taken(player):
    view = position(["Hammer 1, Saw 1, Drill 2", RIVAL], ["", "Chisel 4"]).view(0)
    assert player(view, QuickChance(0)) == "Hammer 1"


@pytest.mark.parametrize("player", THINKERS)
def test_a_red_card_is_not_put_out_for_a_single_point(player):
    view = position(["Hammer 4, Saw 1, Saw 2", RIVAL], ["", "Chisel 1"]).view(0)
    assert player(view, QuickChance(0)) == "Saw 1"
    assert greedy(view, QuickChance(0)) == "Hammer 4"


def test_easy_sometimes_overlooks_a_capture():
    view = position(["Hammer 1, Saw 1, Drill 2", RIVAL], ["", "Chisel 4"]).view(0)
    chance = QuickChance(0)
    assert 70 < [opponent.easy(view, chance) for _ in range(100)].count("Hammer 1") < 95


def test_a_spare_tool_is_played_before_the_only_one_of_its_kind():
    worth = in_the_long_run(position(["Saw 1, Saw 2, Drill 1", RIVAL]).view(0))
    assert worth["Saw 1"] > worth["Drill 1"]


def test_a_card_is_safe_once_all_that_defeat_it_are_gone():
    view = position(["Hammer 4, Drill 4", RIVAL], won=["", ", ".join(sorted(THREATS["Hammer 4"]))]).view(0)
    assert risk("Hammer 4", set(view.unseen), view) == 0
    assert risk("Drill 4", set(view.unseen), view) > 0.8
    assert opponent.reason(view, "Hammer 4").endswith("is safe: nobody else has a card that defeats it.")


def test_hard_keeps_back_the_card_that_takes_its_rivals_last():
    play = position(["Hammer 1, Wrench 2", "Chisel 4"], ["", "Magnet 1"])
    play.state.winnings[0], play.state.deck = play.state.deck, []
    assert opponent.hard(play.view(0), QuickChance(0)) == "Wrench 2"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("Hammer 1", "No card takes more, and it puts only 1 point at risk."),
        (
            "Chisel 3",
            "Another card would take 10 points, but this one sets up your Hammer 1 to take it, if it lasts.",
        ),
        ("Drill 4", "Another card would take 10 points, but this one is a spare: you keep another Drill."),
    ],
)
def test_a_hint_compares_the_haul_and_says_what_else_is_good_about_the_card(move, why):
    view = position(["Hammer 1, Chisel 3, Drill 4, Drill 1", RIVAL], ["", "Chisel 4, Paintbrush 2"]).view(0)
    assert opponent.reason(view, move) == why


@pytest.mark.parametrize("levels", [(Level.EASY, Level.RANDOM), (Level.NORMAL, Level.EASY)])
def test_a_level_beats_the_one_below(levels):
    assert simulate(GAME, levels, games=30, seed=1).wins[0] > 20


def test_normal_beats_always_taking_the_most_points():
    chance, wins = QuickChance(1), 0
    for game in range(40):
        state, _ = rules.setup(2, {}, chance)
        while rules.waiting(state):
            player = opponent.normal if state.turn == game % 2 else greedy
            rules.apply(state, state.turn, player(rules.view(state, state.turn), chance), chance)
        wins += rules.outcome(state).share(game % 2)
    assert wins > 26
