from collections import Counter
from itertools import product, takewhile

import numpy as np
import pytest

from engine.chance import QuickChance
from engine.games.battle_wagon import GAME, audit, battle, opponent, planning, rules
from engine.games.battle_wagon.appraisal import Network, ended
from engine.games.battle_wagon.foresight import Positions, encoded, fought
from engine.games.battle_wagon.orders import HOLD
from engine.games.battle_wagon.ships import FORMATIONS, SUBMARINE, formation_of
from engine.games.battle_wagon.suspicion import suspicions
from engine.opponents.levels import Level, choose
from engine.simulation import simulate
from tests.conformance.leaks import calls_made
from tests.engine.games.battle_wagon.positions import battles, dealt, fight, position
from tests.engine.games.battle_wagon.rivals import ONE_IDEA


def as_arrays(state):
    return Positions.imagined(rules.view(state, None), 0, [tuple(map(formation_of, state.fleets))])


def plan(state):
    return planning.ordering(rules.view(state, 0), QuickChance(0), opponent.WORLDS)


def test_random_picks_evenly_among_hold_every_voyage_and_every_strike():
    view, chance = rules.view(position("WA1 CB1 DA2 DB2 SC1", "WB6 DF2"), 0), QuickChance(0)
    squares = {
        "A1": "A3",
        "B1": "B3 C2 D1",
        "A2": "A3 A4 B3 C2",
        "B2": "A3 B3 B4 C2 C3 D2",
        "C1": "C2 C3 D1 D2 E1",
    }
    voyages = [f"{start} {to}" for start, reach in squares.items() for to in reach.split()]
    orders = [HOLD, *voyages, "strike B6", "strike F2"]
    picks = Counter(choose(GAME, view, Level.RANDOM, chance) for _ in range(200 * len(orders)))
    assert set(picks) == set(orders)
    assert all(150 < times < 250 for times in picks.values())


@pytest.mark.parametrize(
    ("level", "below", "games"),
    [(Level.EASY, Level.RANDOM, 10), (Level.NORMAL, Level.EASY, 30), (Level.HARD, Level.NORMAL, 6)],
)
def test_each_level_beats_the_one_below(level, below, games):
    assert simulate(GAME, [level, below], games, seed=1).wins[0] > 0.6 * games


@pytest.mark.parametrize("player", [opponent.normal, *ONE_IDEA.values()])
def test_a_wagon_that_can_be_sunk_is_attacked(player):
    state = position("WD2", "WD6:1 CG7:3 DA7:3 DB7:3 SA6:2")
    fight(state, player(rules.view(state, 0), QuickChance(0)))
    assert rules.outcome(state).winners == (0,)


def test_hard_sees_an_attack_coming_where_normal_sits_still():
    state = position("WD4:1 DG4", "CD7:3 WA7:8 DB7:3 DG7:3 SA6:2", points=(9, 0))
    assert not opponent.normal(rules.view(state, 0), QuickChance(0)).startswith("D4")
    assert sum(share for order, share in plan(state).items() if order.startswith("D4")) > 0.5


def test_hard_takes_the_last_point_before_the_enemy_can():
    state = position("DD2", "DA4", points=(11, 10))
    assert plan(state)["D2 D4"] > 0.9


def test_hard_mixes_its_formations_and_its_orders():
    state = dealt()
    formations = planning.forming(rules.view(state, 0))
    assert set(formations) == set(FORMATIONS)
    assert max(formations.values()) < 0.5
    mixed = 0
    for state in takewhile(lambda state: not state.over, battles(1)):
        mixture = plan(state)
        assert set(mixture) <= set(rules.legal(state, 0))
        assert sum(mixture.values()) == pytest.approx(1, abs=1e-4)
        mixed += max(mixture.values()) < 0.7
    assert mixed >= 4


def test_a_ship_that_runs_for_a_buoy_is_less_likely_to_be_the_submarine():
    state = dealt()
    state.chart = position().chart
    fight(state, "CDWDS", "CDWDS")
    fight(state, HOLD, "B7 A6")
    odds = suspicions(rules.view(state, 0))
    assert sum(odds.values()) == pytest.approx(1)
    assert sum(chance for formation, chance in odds.items() if formation[0] == SUBMARINE) < 0.1


def test_foresight_fights_and_judges_as_the_rules_do():
    chance, endings = QuickChance(0), 0
    for state in battles(4):
        if state.over:
            over, result = ended(as_arrays(state))
            assert (over[0], result[0]) == (True, 2 * rules.outcome(state).share(0) - 1)
            endings += 1
        elif not state.forming:
            pairs = chance.shuffled(list(product(*(rules.legal(state, seat) for seat in rules.SEATS))))[:40]
            foreseen = fought(as_arrays(state).repeated(len(pairs)), *map(encoded, zip(*pairs, strict=True)))
            afters = [state.copy() for _ in pairs]
            for after, orders in zip(afters, pairs, strict=True):
                after.reports.append(battle.fight(after, orders))
            assert all(map(np.array_equal, foreseen, Positions.joined(list(map(as_arrays, afters)))))
            assert not ended(as_arrays(state))[0][0]
    assert endings == 4


def test_how_long_hard_thinks_does_not_depend_on_its_own_face_down_ships(monkeypatch):
    """The conformance suite changes the enemy's. Calls and the sizes of arrays stand in for time."""
    appraise, sizes = Network.appraise, []

    def counting(network, positions):
        sizes.append(len(positions.rounds))
        return appraise(network, positions)

    def work(state):
        plan(state)  # To fill the caches.
        sizes.clear()
        return calls_made(lambda: plan(state)), sizes.copy()

    monkeypatch.setattr(Network, "appraise", counting)
    chance, compared = QuickChance(0), 0
    for state in battles(2):
        audit.scramble(twin := state.copy(), 1, chance)
        if twin != state and len(state.reports) % 2:
            assert work(twin) == work(state)
            compared += 1
    assert compared > 4
