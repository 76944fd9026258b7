from itertools import cycle, islice
from statistics import fmean

import pytest

from engine.chance import QuickChance
from engine.games.hammer_time.hammer import Force, Technique, hammer
from engine.games.hammer_time.knock import EMPTY
from engine.games.hammer_time.odds import Odds, odds
from engine.games.hammer_time.rules import KNOCKS, Result, judge
from tests.engine.games.hammer_time.positions import dealt, table, wander


@pytest.fixture(scope="module")
def trials():
    """Every knock on three boxes for each face of the die: what was shown, and what then happened."""
    chance = QuickChance(0)
    boxes = (play.state.box for play in islice(wander(dealt(4)), 0, 42, 2))
    return [
        (technique, odds(box, technique)[spot][force], hammer(box, spot, force, technique, chance))
        for box, technique in zip(boxes, cycle([None, *Technique]))
        for spot, force in KNOCKS.values()
    ]


def woke(knocks):
    return 100 * fmean(judge(real) is Result.DRAGON for _, real in knocks)


@pytest.mark.parametrize(("least", "most", "leeway"), [(0, 10, 2), (15, 45, 9), (50, 80, 9), (85, 100, 4)])
def test_the_dragon_wakes_as_often_as_is_shown(trials, least, most, leeway):
    knocks = [(shown, real) for _, shown, real in trials if real.knocks and least <= shown.dragon <= most]
    assert len(knocks) > 60
    assert woke(knocks) == pytest.approx(fmean(shown.dragon for shown, _ in knocks), abs=leeway)


@pytest.mark.parametrize("face", [None, *Technique])
def test_the_odds_take_in_the_master_die(trials, face):
    knocks = [(shown, real) for technique, shown, real in trials if technique is face and real.knocks]
    assert woke(knocks) == pytest.approx(fmean(shown.dragon for shown, _ in knocks), abs=6)
    errors = [len(real.fallen) - shown.fall for shown, real in knocks]
    assert abs(fmean(errors)) < 0.6
    assert fmean(map(abs, errors)) < 2.2


def test_turning_the_box_spills_as_often_as_is_shown():
    box, chance = table(at=[("R", 5, 900), ("B", 1200, 12)]).state.box, QuickChance(0)
    chart = odds(box, Technique.HEAD_ON_TABLE)
    turns = [hammer(box, 3, Force.SMASH, Technique.HEAD_ON_TABLE, chance) for _ in range(400)]
    assert chart[3][Force.SMASH].spill == pytest.approx(100 * fmean(not real.knocks for real in turns), abs=7)
    assert chart[6][Force.SMASH].spill == odds(box, None)[3][Force.SMASH].spill == 0


def test_gems_beyond_the_lane_count_towards_the_dragon():
    box = table(at=[("G", x, 20) for x in (*range(80, 780, 150), *range(1650, 2350, 150))]).state.box
    assert odds(box, None)[12][Force.SMASH] == Odds(fall=10, dragon=100, spill=0)
    assert len(hammer(box, 12, Force.SMASH, None, QuickChance(0)).fallen) == 10


def test_nothing_falls_from_a_bare_box():
    assert odds(EMPTY, Technique.NO_THUMB)[1][Force.SMASH] == Odds(0, 0, 0)
