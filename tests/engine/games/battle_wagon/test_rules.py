from collections import Counter

import pytest

from engine.chance import QuickChance
from engine.games.battle_wagon import rules
from engine.games.battle_wagon.orders import SAILS, STRIKES
from engine.games.battle_wagon.sea import CHARTS, DISTANCE, SQUARES, Chart
from engine.games.battle_wagon.ships import formations
from tests.engine.games.battle_wagon.positions import dealt, fight, position, random_rounds

LIGHTHOUSE = Chart("Open Water", "Lighthouse", "The Cove")


def first(state):
    """The first ship named on each side."""
    return state.fleets[0][0], state.fleets[1][0]


def face_up(state):
    return {ship.square for fleet in state.fleets for ship in fleet if ship.face_up}


def reach(state, start):
    return {SAILS[order][1] for order in rules.legal(state, 0) if order.startswith(start)}


def targets(state):
    return {STRIKES[order] for order in rules.legal(state, 0) if order in STRIKES}


def test_rule_1_there_are_ships_aircraft_and_a_sectional_map():
    state = dealt()
    assert [len(fleet) for fleet in state.fleets] == [5, 5]
    assert state.squadrons == [3, 3]
    assert state.chart in CHARTS


def test_rule_2_south_and_north_face_each_other_across_seven_rows():
    assert len(SQUARES) == 49
    assert [{ship.square[1] for ship in fleet} for fleet in dealt().fleets] == [{"1"}, {"7"}]


def test_rule_3_distance_never_counts_diagonals():
    assert (DISTANCE["D4"]["D6"], DISTANCE["D4"]["E5"], DISTANCE["A1"]["G7"]) == (2, 2, 12)


def test_rule_3_islands_block_ships_but_not_guns_sight_or_aircraft():
    state = position("WD2 CD1", "CD4", LIGHTHOUSE)
    assert not {"D3", "D4"} & reach(position("WD2", chart=LIGHTHOUSE), "D2")
    fight(state, "strike D4")
    assert {"D2", "D4"} <= face_up(state)
    assert state.fleets[1][0].hull == 0


def test_rule_4_there_are_80_different_maps_each_with_three_buoys():
    assert len({(chart.islands, chart.buoys) for chart in CHARTS}) == len(CHARTS) == 80
    assert {dealt(seed).chart for seed in range(600)} == set(CHARTS)
    for chart in CHARTS:
        assert chart.west != chart.east
        assert [buoy[1] for buoy in chart.buoys] == ["4"] * 3
        assert {f"{column}{8 - int(row)}" for column, row in chart.islands} == set(chart.islands)
        assert not any(row in "17" for _, row in chart.islands)


def test_rule_4_the_cove_crossroads_and_the_skerries():
    chart = Chart("The Cove", "Crossroads", "The Skerries")
    marks = dict.fromkeys(chart.islands, "#") | dict.fromkeys(chart.buoys, "b")
    assert ["".join(marks.get(column + row, ".") for column in "ABCDEFG") for row in "7654321"] == [
        ".......",
        ".....#.",
        ".##.#..",
        "b..b.b#",
        ".##.#..",
        ".....#.",
        ".......",
    ]


def test_rule_5_each_fleet_has_five_ships():
    for fleet in dealt().fleets:
        assert Counter((s.kind, s.hull) for s in fleet) == {
            ("W", 8): 1,
            ("C", 3): 1,
            ("D", 3): 2,
            ("S", 2): 1,
        }


@pytest.mark.parametrize(
    ("kind", "square", "damage"),
    [
        ("W", "C4", {"W": 1, "C": 1, "D": 1}),
        ("W", "C5", {"W": 1, "C": 1, "D": 1}),
        ("W", "D5", {}),
        ("C", "C4", {}),
        ("D", "C4", {"W": 1, "C": 1, "D": 1, "S": 1}),
        ("D", "C5", {}),
        ("S", "C4", {"W": 2, "C": 2}),
        ("S", "C5", {}),
    ],
)
def test_rule_5_what_each_ship_fires_at(kind, square, damage):
    for other in "WCDS":
        state = position(f"{kind}C3", other + square)
        target = state.fleets[1][0]
        whole = target.hull
        fight(state)
        assert whole - target.hull == damage.get(other, 0)


def test_rule_5_guns_fire_at_every_enemy_in_range():
    state = position("WD3", "DD5 DC4 CE4")
    fight(state)
    assert [ship.hull for ship in state.fleets[1][:3]] == [2, 2, 2]


def test_rule_6_both_arrange_their_ships_in_secret_in_one_move():
    state = dealt()
    assert len(set(rules.legal(state, 0))) == 60
    assert list(rules.waiting(state)) == [0, 1]
    fight(state, "SDWDC", "WCDDS")
    assert [ship.kind + ship.square for ship in state.fleets[0]] == ["SB1", "DC1", "WD1", "DE1", "CF1"]
    assert [ship.kind + ship.square for ship in state.fleets[1]] == ["WB7", "CC7", "DD7", "DE7", "SF7"]
    assert not face_up(state)
    assert not state.reports


def test_rule_7_everyone_sees_where_a_ship_is_but_only_its_owner_what():
    state = position("WD2", "CD7")
    for viewer, kinds in ((0, ["W", None]), (1, [None, "C"]), (None, [None, None])):
        tokens = [fleet[0] for fleet in rules.view(state, viewer).fleets]
        assert [token.square for token in tokens] == ["D2", "D7"]
        assert [token.kind for token in tokens] == kinds
        assert [token.hull is None for token in tokens] == [kind is None for kind in kinds]


def test_rule_7_a_ship_turned_face_up_stays_so():
    state = position("WD2")
    fight(state, "D2 D4")
    fight(state, "D4 D2")
    token = rules.view(state, 1).fleets[0][0]
    assert (token.kind, token.hull) == ("W", 8)


def test_rule_8_orders_are_revealed_together():
    state = position("WD2", "CD7")
    assert rules.apply(state, 1, "D7 D6", QuickChance(0)) == []
    assert (list(rules.waiting(state)), list(rules.legal(state, 1))) == ([0], [])
    assert rules.view(state, 0).fleets[1][0].square == "D7"
    assert rules.apply(state, 0, "D2 D3", QuickChance(0))
    assert [ship.square for ship in first(state)] == ["D3", "D6"]


def test_rule_8_a_ship_sails_one_or_two_steps():
    assert reach(position("WC4"), "C4") == {square for square in SQUARES if DISTANCE["C4"][square] in (1, 2)}


def test_rule_8_a_voyage_is_judged_by_where_ships_stood():
    state = position("DC3", "DE4")
    fight(state, "C3 C5", "E4 C4")
    assert [ship.square for ship in first(state)] == ["C5", "C4"]


def test_rule_8_a_wreck_is_no_obstacle_and_no_target():
    state = position("CD3", "DD4:0")
    assert {"D4", "D5"} <= reach(state, "D3")
    assert "D4" not in targets(state)


def test_rule_8_a_strike_reaches_five_from_the_carrier():
    assert targets(position("CD2", "WD7 CE7 DE6")) == {"D7", "E6"}


def test_rule_8_a_strike_needs_a_carrier_and_a_squadron():
    assert not targets(position("CD2:0", "WD7"))
    state = position("CD2", "WD7")
    for _ in range(3):
        fight(state, "strike D7")
    assert (state.squadrons, state.fleets[1][0].hull, targets(state)) == ([0, 3], 2, set())


@pytest.mark.parametrize(("heavy", "light"), ["WC", "WD", "WS", "CD", "CS", "DS"])
def test_rule_9_the_heavier_takes_the_square(heavy, light):
    for south, north, squares in ((heavy, light, ["C4", "C6"]), (light, heavy, ["C2", "C4"])):
        state = position(f"{south}C2", f"{north}C6")
        fight(state, "C2 C4", "C6 C4")
        assert [ship.square for ship in first(state)] == squares


@pytest.mark.parametrize(("kind", "hull"), [("W", 7), ("C", 2), ("D", 2), ("S", 1)])
def test_rule_9_two_of_a_kind_ram(kind, hull):
    state = position(f"{kind}C2", f"{kind}C6")
    fight(state, "C2 C4", "C6 C4")
    assert [(s.square, s.hull, s.face_up) for s in first(state)] == [("C2", hull, True), ("C6", hull, True)]


def test_rule_10_a_destroyer_that_sails_alongside_gives_flak():
    state = position("CE2", "WE7 DC6")
    fight(state, "strike E7", "C6 D7")
    assert state.fleets[1][0].hull == 7


def test_rule_10_two_destroyers_both_turn_up_and_still_let_1_through():
    state = position("CE2", "WE7 DD7 DE6")
    fight(state, "strike E7")
    assert (state.fleets[1][0].hull, face_up(state)) == (7, {"E2", "E7", "D7", "E6"})


def test_rule_10_a_destroyer_gives_itself_no_flak():
    state = position("CE2", "DE7")
    fight(state, "strike E7")
    assert state.fleets[1][0].hull == 1


def test_rule_10_flak_over_a_submarine_turns_the_destroyer_up():
    state = position("CE2", "SE7 DD7")
    fight(state, "strike E7")
    assert (state.fleets[1][0].hull, face_up(state)) == (2, {"E2", "E7", "D7"})


def test_rule_10_carriers_can_sink_each_other():
    state = position("CD2:2", "CD7:2")
    fight(state, "strike D7", "strike D2")
    assert [ship.hull for ship in first(state)] == [0, 0]


def test_rule_11_ships_within_2_of_an_enemy_are_sighted():
    state = position("CD3 SD2", "CD6")
    fight(state)
    assert not face_up(state)
    fight(state, north="D6 D5")
    assert face_up(state) == {"D3", "D5"}


def test_rule_12_a_ship_with_no_hull_left_still_fires():
    state = position("CD2 DC5", "DC6:2")
    fight(state, "strike C6")
    assert (state.fleets[1][0].hull, state.fleets[0][1].hull) == (0, 2)


def test_rule_12_a_ship_gives_flak_in_its_last_round_and_not_after():
    state = position("CD2 DC5", "WD6 DC6:1")
    fight(state, "strike D6")
    assert [ship.hull for ship in state.fleets[1][:2]] == [7, 0]
    fight(state, "strike D6")
    assert state.fleets[1][0].hull == 5


def test_rule_13_each_buoy_scores_every_round():
    state = position("CA4 DG4", "DD4")
    fight(state)
    fight(state)
    assert state.points == [4, 2]


def test_rule_14_the_game_ends_when_a_wagon_sinks():
    state = position("SD5", "WD6:2")
    fight(state)
    assert rules.outcome(state).winners == (0,)
    assert not rules.waiting(state)


def test_rule_14_the_game_ends_at_12_points():
    state = position("DD4", points=(10, 0))
    fight(state)
    assert rules.outcome(state) is None
    fight(state)
    assert rules.outcome(state).scores == (12, 0)


def test_rule_14_the_game_ends_after_round_20():
    state = position()
    for _ in range(20):
        assert rules.outcome(state) is None
        fight(state)
    assert rules.outcome(state)


@pytest.mark.parametrize(
    ("south", "north", "points", "winners"),
    [
        ("DA4 CG4", "DD4", (11, 11), (0,)),
        ("DA4 WC1:7", "DD4", (11, 11), (1,)),
        ("DA4", "DD4", (11, 11), (0, 1)),
    ],
    ids=["more points", "more hull", "a draw"],
)
def test_rule_15_with_both_wagons_afloat(south, north, points, winners):
    state = position(south, north, points=points)
    fight(state)
    assert rules.outcome(state).winners == winners
    assert rules.outcome(state).scores == tuple(state.points)


def test_example_1_the_wagon_takes_the_buoy_and_shells_the_destroyer():
    state = position("WD2", "DD6")
    fight(state, "D2 D4", "D6 D4")
    assert [(ship.square, ship.hull) for ship in first(state)] == [("D4", 8), ("D6", 2)]
    assert state.points == [1, 0]


def test_example_2_destroyers_ram():
    state = position("DD2", "DD6")
    fight(state, "D2 D4", "D6 D4")
    assert [(ship.square, ship.hull) for ship in first(state)] == [("D2", 2), ("D6", 2)]
    assert (face_up(state), state.points) == ({"D2", "D6"}, [0, 0])


def test_example_3_a_strike_hits():
    state = position("CE2", "WE7")
    fight(state, "strike E7")
    assert (state.fleets[1][0].hull, state.squadrons[0]) == (6, 2)


def test_example_4_a_strike_misses():
    state = position("CE2", "WE7")
    fight(state, "strike E7", "E7 E6")
    assert (state.fleets[1][0].hull, face_up(state), state.squadrons[0]) == (8, {"E2"}, 2)


def test_example_5_flak():
    state = position("CE2", "WE7 DD7")
    fight(state, "strike E7")
    assert (state.fleets[1][0].hull, face_up(state)) == (7, {"E2", "E7", "D7"})


def test_example_6_a_strike_on_the_submarine():
    state = position("CE2", "SE6")
    fight(state, "strike E6")
    assert (state.fleets[1][0].hull, face_up(state)) == (2, {"E2", "E6"})


def test_example_7_the_submarine_attacks_the_wagon():
    state = position("SD3", "WD6")
    fight(state, "D3 D5")
    assert [ship.hull for ship in first(state)] == [2, 6]


def test_example_8_a_destroyer_answers_the_submarine():
    state = position("SD3", "WD6 DC5")
    fight(state, "D3 D5")
    assert [ship.hull for ship in (*first(state), state.fleets[1][1])] == [1, 6, 3]


def test_example_9_a_ship_that_sinks_on_a_buoy_scores_nothing():
    state = position("DD4:1", "DD6")
    fight(state, north="D6 D5")
    assert ([ship.hull for ship in first(state)], state.points) == ([0, 2], [0, 0])


def test_example_10_the_submarine_on_a_buoy():
    state = position("SD2")
    fight(state, "D2 D4")
    assert (face_up(state), state.points) == ({"D4"}, [0, 0])


def test_example_11_both_wagons_sink():
    state = position("WD3:1 DA4", "WD6:1", points=(4, 6))
    fight(state, north="D6 D5")
    assert [ship.hull for ship in first(state)] == [0, 0]
    assert (rules.outcome(state).scores, rules.outcome(state).winners) == ((5, 6), (1,))


def test_example_12_twelve_points_lose_to_a_wagon_afloat():
    state = position("WC3:1 DG4", "WC6", points=(11, 2))
    fight(state, north="C6 C5")
    assert (rules.outcome(state).scores, rules.outcome(state).winners) == ((12, 2), (1,))


def test_example_13_where_a_destroyer_can_sail():
    assert reach(position("DD2 CC2", "DE2", LIGHTHOUSE), "D2") == {"B2", "C1", "C3", "D1", "E1"}


def test_a_sample_remembers_which_ships_gave_no_flak():
    state = position("CE2", "WE7 SD7")
    fight(state, "strike E7")
    view, chance = rules.view(state, 0), QuickChance(0)
    assert {rules.sample(view, chance).fleets[1][1].kind for _ in range(50)} == {"C", "S"}


def test_exactly_the_formations_that_would_have_looked_the_same_remain_possible():
    def replayed(state, formation):
        twin = dealt()
        twin.chart = state.chart
        fight(twin, "".join(ship.kind for ship in state.fleets[0]), formation)
        for report in state.reports:
            if twin.over or not all(order in rules.legal(twin, n) for n, order in enumerate(report.orders)):
                return None
            fight(twin, *report.orders)
        return rules.view(twin, 0)

    for state in random_rounds(12):
        if len(state.reports) == 8 and not state.over:
            view = rules.view(state, 0)
            alike = [formation for formation in rules.FORMATIONS if replayed(state, formation) == view]
            assert alike == list(formations(view.fleets[1]))


def test_a_copy_plays_on_by_itself():
    state = position("CE2", "WE7")
    fight(state.copy(), "strike E7", "E7 E6")
    assert state == position("CE2", "WE7")
