import pytest

from engine.chance import QuickChance
from engine.games.hammer_time import GAME, opponent
from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.forecast import forecasts
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.labels import chance_in_words
from engine.games.hammer_time.odds import odds
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.engine.games.hammer_time.positions import dealt, table, told

thinkers = pytest.mark.parametrize("think", [opponent.normal, opponent.hard])


def row(gems, y):
    return [(gem, 1200 + 75 * (2 * place + 1 - len(gems)), y) for place, gem in enumerate(gems)]


@thinkers
def test_it_goes_for_the_colours_that_its_wagon_needs(think):
    play = table(at=row("GGYY", 60) + row("RRBB", 1740))
    assert think(play.view(0), QuickChance(0)).startswith("6 ")


@thinkers
def test_it_goes_gently_where_the_dragon_would_wake(think):
    play = table(at=row("RRBB", 40) + row("XXXXX", 300) + row("GGGGG", 450))
    assert think(play.view(0), QuickChance(0)) in ("12 tap", "12 knock")


@pytest.mark.parametrize("think", [opponent.easy, opponent.normal, opponent.hard])
def test_it_spends_tasks_to_fill_a_wagon(think):
    play = table("RRB", held=[Task.ODD])
    told(play)
    assert think(play.view(0), QuickChance(0)) == "spend"


def test_a_gem_on_the_brink_makes_turning_the_box_look_risky():
    prospects = forecasts(table("XX", technique=Technique.HEAD_ON_TABLE).view(0))
    assert prospects["6 tap"].risk < 0.01 < 0.7 < prospects["9 tap"].risk


def test_easy_overlooks_the_best_knock_more_often_than_not():
    view = dealt().view(0)
    picks = [opponent.easy(view, QuickChance(seed)) for seed in range(60)]
    assert 0 < picks.count(opponent.normal(view, QuickChance(0))) < 30


def test_normal_beats_random_play():
    assert simulate(GAME, [Level.NORMAL, Level.RANDOM], games=10, seed=1).wins[0] >= 9


def test_a_hint_names_the_gems_and_the_risk():
    view = table(at=row("RX*", 60) + row("XXXXX", 300) + row("GGGGG", 450)).view(0)
    assert opponent.reason(view, "12 tap") == (
        "It reaches 1 red and 1 clear for you. About 3 should fall. Dragon risk under 5%."
    )
    risk = odds(view.box, None)[12][Force.SMASH].dragon
    assert opponent.reason(view, "12 smash").endswith(f"Dragon risk {chance_in_words(risk)}.")
