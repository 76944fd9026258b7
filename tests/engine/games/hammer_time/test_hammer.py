from collections import Counter
from statistics import mean

import pytest

from engine.chance import QuickChance
from engine.games.hammer_time import knock
from engine.games.hammer_time.gems import GEMS
from engine.games.hammer_time.hammer import Force, Technique, hammer
from engine.games.hammer_time.knock import EMPTY, Swing

BRINK = ((1200, 0),)


@pytest.fixture
def blows(monkeypatch):
    """The spot, force and swing of every blow struck."""
    struck, strike = [], knock.strike

    def recording(box, spot, force, swing, chance):
        struck.append((spot, force, swing))
        return strike(box, spot, force, swing, chance)

    monkeypatch.setattr(knock, "strike", recording)
    return struck


def test_each_empty_knock_is_followed_by_a_harder_one_up_to_eight(blows):
    assert hammer(((1200, 1700),), 12, Force.TAP, None, QuickChance(0)).knocks == 8
    assert [force for _, force, _ in blows] == [120, 150, 180, 210, 240, 270, 300, 330]


@pytest.mark.parametrize(("force", "power"), list(zip(Force, (120, 220, 400, 680), strict=True)))
def test_knocking_stops_as_soon_as_something_falls(blows, force, power):
    assert hammer(BRINK, 12, force, None, QuickChance(0)).fallen == (0,)
    assert blows == [(12, power, Swing(spread=800, wobble=25, aim=60))]


@pytest.mark.parametrize(
    ("technique", "expected"),
    [
        pytest.param(Technique.HANDLE, (280, 480, 25, 60), id="the handle is narrow and weak"),
        pytest.param(Technique.WEAK_HAND, (400, 800, 60, 60), id="the weak hand is unsteady"),
        pytest.param(Technique.FIST, (400, 1600, 25, 60), id="the fist is broad"),
        pytest.param(Technique.EYES_CLOSED, (400, 800, 25, 800), id="closed eyes aim wildly"),
    ],
)
def test_techniques_change_the_swing(blows, technique, expected):
    hammer(BRINK, 12, Force.THUMP, technique, QuickChance(0))
    [(_, force, swing)] = blows
    assert (force, swing.spread, swing.wobble, swing.aim) == expected


@pytest.mark.parametrize(("spot", "neighbours"), [(12, (11, 1)), (1, (12, 2))])
def test_with_no_thumb_half_the_knocks_bounce_to_a_neighbour_at_half_force(blows, spot, neighbours):
    chance = QuickChance(0)
    for _ in range(400):
        hammer(BRINK, spot, Force.THUMP, Technique.NO_THUMB, chance)
    counts = Counter((where, force) for where, force, _ in blows)
    expected = {(spot, 400): 400} | {(neighbour, 200): 100 for neighbour in neighbours}
    assert counts == pytest.approx(expected, abs=25)


def test_the_falls_of_a_knock_and_its_bounce_both_count():
    box = ((2000, 0), (2375, 1000))
    turns = [hammer(box, 1, Force.TAP, Technique.NO_THUMB, QuickChance(seed)) for seed in range(60)]
    both = [turn for turn in turns if turn.fallen == (0, 1)]
    assert both
    assert all(turn.replay.jolts[-1].spot == 2 for turn in both)


@pytest.mark.parametrize("spot", knock.SPOTS)
def test_head_on_table_risks_a_spill_at_any_spot_but_5_6_or_7(spot):
    turns = [hammer(BRINK, spot, Force.TAP, Technique.HEAD_ON_TABLE, QuickChance(seed)) for seed in range(12)]
    assert any(turn.knocks == 0 for turn in turns) == (spot not in (5, 6, 7))


def test_harder_forces_bring_down_more():
    chance = QuickChance(0)
    box = knock.scatter(EMPTY, GEMS, 100, chance)
    falls = [
        mean(len(hammer(box, spot, force, None, chance).fallen) for spot in knock.SPOTS) for force in Force
    ]
    assert falls == sorted(falls)
    assert falls[0] < 4 < 9 < falls[-1]
