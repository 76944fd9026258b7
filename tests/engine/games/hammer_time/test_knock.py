from fractions import Fraction
from itertools import combinations
from math import dist, isqrt

import pytest

from engine.chance import QuickChance
from engine.games.hammer_time import knock
from engine.games.hammer_time.gems import GEMS
from engine.games.hammer_time.hammer import SWINGS, Force, hammer
from engine.games.hammer_time.knock import EMPTY, SPOTS, Jolt, Side, Swing
from tests.engine.games.hammer_time.positions import SplitMix64

BOX = knock.scatter(EMPTY, GEMS, 100, QuickChance(1))


def test_the_test_vector():
    chance = SplitMix64(1)
    struck = hammer(knock.scatter(EMPTY, GEMS, 100, chance), 12, Force.THUMP, None, chance)
    assert struck.fallen == (8, 14, 70, 75, 86)
    assert [sum(axis) for axis in zip(*filter(None, struck.box), strict=True)] == [101992, 72449]


def over(number, divisor):
    return int(Fraction(number, divisor))


def plain_slide(spot, x, y, power, aim, spread, chance):
    u, v, length, breadth, mark = {
        11: (x, y, 2400, 1800, 400), 12: (x, y, 2400, 1800, 1200), 1: (x, y, 2400, 1800, 2000),
        2: (y, 2400 - x, 1800, 2400, 300), 3: (y, 2400 - x, 1800, 2400, 900),
        4: (y, 2400 - x, 1800, 2400, 1500), 5: (x, 1800 - y, 2400, 1800, 2000),
        6: (x, 1800 - y, 2400, 1800, 1200), 7: (x, 1800 - y, 2400, 1800, 400),
        8: (y, x, 1800, 2400, 1500), 9: (y, x, 1800, 2400, 900), 10: (y, x, 1800, 2400, 300),
    }[spot]  # fmt: skip
    s = min(max(mark + aim, 0), length)
    e = s - length // 2
    a, b = max(0, 1000 - over(1000 * (u - s) ** 2, spread**2)), max(0, 1000 - over(1000 * v, 1800))
    k = over(power * (220 + over(780 * a * b, 10**6)) * (100 + chance.between(-40, 40)), 10**5)
    dv = -k - over(power * e * (u - length // 2), 10**7)
    du = over(power * e * (v - breadth // 2), 10**7) + over(k * chance.between(-30, 30), 100)
    return [(du, dv), (-dv, du), (du, -dv), (dv, du)][(spot + 1) % 12 // 3]


def plain_knock(box, spot, force, swing, chance):
    """The model with no short cuts: every pair compared, and exact fractions."""
    gems = dict(enumerate(box))
    power = over(force * (100 + chance.between(-swing.wobble, swing.wobble)), 100)
    aim = chance.between(-swing.aim, swing.aim)
    slides = [plain_slide(spot, x, y, power, aim, swing.spread, chance) for x, y in box]
    for t in range(1, 7):
        for gem, place in gems.items() if t <= 4 else ():
            moves = [over(m * t, 4) - over(m * (t - 1), 4) for m in slides[gem]]
            gems[gem] = place[0] + moves[0], place[1] + moves[1]
        for (i, one), (j, other) in combinations(list(gems.items()), 2):
            x, y = other[0] - one[0], other[1] - one[1]
            if x * x + y * y < 140**2:
                x, d = (x, isqrt(x * x + y * y)) if x or y else (1, 1)
                x, y = over(x * (140 - d), 2 * d), over(y * (140 - d), 2 * d)
                gems[i], gems[j] = (gems[i][0] - x, gems[i][1] - y), (gems[j][0] + x, gems[j][1] + y)
        gems = {gem: (x, y) for gem, (x, y) in gems.items() if 0 <= x <= 2400 and 0 <= y <= 1800}
    return tuple(map(gems.get, GEMS))


@pytest.mark.parametrize("spot", SPOTS)
def test_the_quick_model_agrees_with_a_plain_one(spot):
    for force, swing in zip((680, 680, 220, 400, 1870), (Swing(), *SWINGS.values()), strict=True):
        jolt = knock.strike(BOX, spot, force, swing, SplitMix64(spot))
        assert knock.after(BOX, jolt) == plain_knock(BOX, spot, force, swing, SplitMix64(spot))


def test_quick_scattering_agrees_with_measuring_every_gem():
    chance, placed = SplitMix64(4), list(BOX[20:])
    for gem in range(20):
        tried = []
        while len(tried) < 2 or (max(tried)[0] < 140**2 and len(tried) < 200):
            x, y = chance.between(250, 2150), chance.between(250, 1550)
            tried.append((min((x - a) ** 2 + (y - b) ** 2 for a, b in placed), -len(tried), (x, y)))
        placed.insert(gem, max(tried)[2])
    assert knock.scatter(EMPTY[:20] + BOX[20:], range(20), 250, SplitMix64(4)) == tuple(placed)


@pytest.mark.parametrize("spot", SPOTS)
def test_gems_slide_toward_the_struck_side(spot):
    side, mark = SPOTS[spot]
    box = knock.after(
        (side.point(mark, 600),), knock.strike((side.point(mark, 600),), spot, 400, Swing(), QuickChance(0))
    )
    assert side.facing(box)[0][1] < 500


@pytest.mark.parametrize("side", Side)
def test_a_side_maps_points_there_and_back(side):
    assert side.facing([side.point(300, 50)]) == [(300, 50)]


def test_of_two_gems_in_one_place_the_later_goes_right():
    assert knock.after(((900, 900), (900, 900)), Jolt(None, ((0, 0), (0, 0)))) == ((831, 900), (969, 900))


def test_a_gem_falls_only_when_its_centre_is_strictly_outside():
    assert knock.after(((5, 900), (5, 300)), Jolt(12, ((-5, 0), (-6, 0)))) == ((0, 900), None)


def test_the_last_of_six_frames_is_the_box_at_rest():
    jolt = knock.strike(BOX, 3, 680, Swing(), QuickChance(0))
    frames = knock.frames(BOX, jolt)
    assert len(frames) == 6
    assert tuple(point if knock.holds(*point) else None for point in frames[-1]) == knock.after(BOX, jolt)


def test_gems_are_set_out_apart_and_clear_of_the_edge():
    assert all(100 <= x <= 2300 and 100 <= y <= 1700 for x, y in BOX)
    assert min(dist(*pair) for pair in combinations(BOX, 2)) >= 140
