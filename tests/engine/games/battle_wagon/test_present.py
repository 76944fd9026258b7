import re

import pytest

from engine import rulebook
from engine.games.battle_wagon import GAME, rules, ships
from engine.games.battle_wagon.log import narrate
from engine.games.battle_wagon.orders import SAILS
from engine.games.battle_wagon.sea import Chart
from engine.screen import MAX_NAME, named
from tests.engine.games.battle_wagon.positions import battles, dealt, fight, playing, position

NAMES = ("Ada", "Bo")


def labels(screen):
    return [[f"({c.label})" if c.idle else c.label for c in row.choices] for row in screen.controls]


def tap(play, seat, *taps):
    """The move that these buttons make."""
    draft = ""
    for label in taps:
        (choice,) = (choice for choice in play.screen(seat, draft).choices if choice.label == label)
        draft = choice.draft
    return choice.move


def test_a_formation_takes_three_taps_or_one():
    play = playing(dealt())
    assert tap(play, 1, "D7", "F7", "B7") == "SDWDC"
    assert tap(play, 0, "Keep this formation") == ships.formation_of(play.state.fleets[0])


def test_an_order_takes_two_taps():
    play = playing(position("WD2 CE2", "WE7"))
    assert tap(play, 0, "Wagon D2", "D4") == "D2 D4"
    assert tap(play, 0, "Strike", "Strike E7") == "strike E7"
    assert tap(play, 0, "Hold") == "hold"


def test_squares_are_laid_out_ahead_abeam_and_astern_as_each_side_faces():
    play = playing(position("WE2 CD2", "WE6"))
    assert labels(play.screen(0, "E2")) == [
        ["D3", "E3", "E4", "(F3)"],
        ["C2", "(D2)", "F2", "G2"],
        ["D1", "E1", "(––)", "F1", "Back"],
    ]
    assert labels(play.screen(1, "E6"))[0] == ["(F5)", "E5", "E4", "D5"]


def test_the_buttons_keep_their_places_when_a_ship_sinks_and_while_an_order_waits():
    play = playing(position("WD2 SC2:0 DB2 DE2 CF2", "WE6"))
    assert labels(play.screen(0)) == [
        ["Wagon D2", "(Submarine lost)"],
        ["Destroyer B2", "Destroyer E2"],
        ["Carrier F2", "Strike", "Hold"],
    ]
    play.play(0, "D2 D4")
    waiting = play.screen(0)
    assert ([len(row) for row in labels(waiting)], waiting.choices) == ([2, 2, 3], [])
    assert [c.label for row in waiting.controls for c in row.choices if c.lit] == ["Wagon D2"]
    assert "Order: Wagon D2 to D4" in waiting.hand


def test_the_diagram_shows_the_sea_from_each_side():
    chart = Chart("The Cove", "Crossroads", "The Skerries")
    play = playing(position("WD4:7 DA2", "DD6:2 SF4:2", chart))
    assert play.screen(0, "A2").diagram.split("\n") == [
        "7 x? x? .  .  .  .  x?",
        "6 .  .  .  d2 .  ## .",
        "5 .  ## ## .  ## .  .",
        "4 +* .  .  W7*.  s2*##",
        "3 +  ## ## .  ## .  .",
        "2 D3 +  +  .  .  ## .",
        "1 C3 D3 .  .  .  .  S2",
        "  A  B  C  D  E  F  G",
    ]
    north = play.screen(1).diagram.split("\n")
    assert (north[0], north[-1]) == ("1 x? .  .  .  .  x? x?", "  G  F  E  D  C  B  A")


def test_the_fire_that_a_button_warns_of_is_what_face_up_guns_then_do():
    warned = 0
    for state in battles(3):
        play = playing(state)
        for draft in {choice.draft for choice in play.screen(0).choices} - {""}:
            for choice in (choice for choice in play.screen(0, draft).choices if choice.move in SAILS):
                fight(after := state.copy(), choice.move)
                report = after.reports[-1]
                shots = [s for s in report.shots if s.seat == 1 and s.target == report.voyages[0].ship]
                damage = sum(shot.damage for shot in shots if state.fleets[1][shot.ship].face_up)
                assert re.findall(r"under fire for (\d+)", choice.spoken) == [str(damage)] * bool(damage)
                warned += bool(damage)
    assert warned > 50


def test_details_say_what_face_down_ships_may_be():
    state = position("CE2", "WE7 SD7")
    fight(state, "strike E7")
    assert named(playing(state).screen(0).counts, NAMES) == (
        "Bo on D7: Carrier or Submarine. Bo on A7, B7 and G7: Carrier, Destroyer or Submarine."
    )


@pytest.mark.parametrize(
    ("south", "north", "orders", "line", "news"),
    [
        ("", "", ("hold", "hold"), "Both hold.", "Both held."),
        ("WD2", "", ("D2 D3", "hold"), "Bo holds. Ada's face-down ship sails from D2 to D3.", "Bo held."),
        (
            "WD2",
            "DD6",
            ("D2 D4", "D6 D4"),
            "Ada's Battle Wagon sails from D2 to D4. Bo's Destroyer heads there too, but is lighter and "
            "stays on D6. Now face up: Ada's Battle Wagon on D4; Bo's Destroyer on D6. Bo's Destroyer on D6 "
            "is shelled to hull 2. Ada scores 1.",
            "The heavier ship took D4.",
        ),
        (
            "DD2:3",
            "DD6:3",
            ("D2 D4", "D6 D4"),
            "The Destroyers on D2 and D6 both head for D4 and ram, for 1 damage each.",
            "Two ships rammed at D4.",
        ),
        (
            "CE2:3",
            "WE7:8 DD7:3",
            ("strike E7", "hold"),
            "Bo holds. Ada strikes the Battle Wagon on E7 for 1 damage through flak.",
            "The strike on E7 did 1 damage.",
        ),
        (
            "CE2:3",
            "WE7",
            ("strike E7", "E7 E6"),
            "Bo's face-down ship sails from E7 to E6. Ada strikes E7 and misses.",
            "The strike on E7 missed.",
        ),
        (
            "CE2:3",
            "SE6:2",
            ("strike E6", "hold"),
            "Bo holds. Ada strikes the Submarine on E6, which dives unhurt.",
            "The strike on E6 did no damage.",
        ),
        (
            "DD4:1",
            "DD6:3",
            ("hold", "D6 D5"),
            "Ada holds. Bo's Destroyer sails from D6 to D5. Ada's Destroyer on D4 sinks. "
            "Bo's Destroyer on D5 is shelled to hull 2.",
            "Your Destroyer sank.",
        ),
    ],
)
def test_a_round_is_told_in_words(south, north, orders, line, news):
    state = position(south, north)
    fight(state)
    (event,) = fight(state, *orders)
    assert named(narrate(event), NAMES) == f"Round 2. {line}"
    assert named(playing(state).screen(0).glance.news, NAMES) == news


def test_the_busiest_rounds_fit_a_line_of_the_log():
    lines = [narrate(rules.Fought(tuple(state.reports))) for state in battles(8) if state.reports]
    assert max(len(named(line, ["W" * MAX_NAME] * 2)) for line in lines) <= 600


@pytest.mark.parametrize(
    ("south", "north", "points", "why"),
    [
        ("DA4", "", (11, 3), "Ada reached 12 points first."),
        ("WC3:1 DG4", "WC5", (11, 2), "Ada's Battle Wagon sank, which loses whatever the points."),
        ("WD3:1", "WD5:1", (4, 6), "Both Battle Wagons sank, and Bo has more points."),
        ("DA4 CG4", "DD4", (11, 11), "Both reached 12 points, and Ada has more points."),
        (
            "DA4 WC1:7",
            "DD4",
            (11, 11),
            "Both reached 12 points. Points are level, and Bo has more hull left, 19 to 18.",
        ),
        ("", "", (0, 0), "Round 20 was the last, and both points and hull are level: a draw."),
    ],
)
def test_a_result_says_why(south, north, points, why):
    state = position(south, north, points=points)
    while not state.over:
        fight(state)
    assert named(playing(state).screen(None).reckoning.why, NAMES) == why


def test_the_parts_of_each_score_add_up():
    for state in battles(4):
        if state.over:
            parts = playing(state).screen(None).reckoning.scores
            assert [sum(map(int, re.findall(r"(\d+) from", part))) for part in parts] == state.points


def test_players_are_told_which_sentence_is_the_designers():
    sentence = "it is a strategy game with ship and aircraft tokens and sectional maps"
    assert sentence in rulebook.pages(GAME)["How to play"]
    assert sentence in rulebook.provenance(GAME)
    assert rulebook.LEGEND not in rulebook.provenance(GAME)


def test_the_rules_for_players_quote_the_numbers_that_are_played():
    text = " ".join(rulebook.pages(GAME).values())
    assert {int(points) for points in re.findall(r"(\d+) points", text)} == {rules.TARGET}
    assert f"after round {rules.LAST_ROUND}" in text
    assert f"within {ships.STRIKE_RANGE} of their Carrier" in text
    for kind, name in ships.NAMES.items():
        assert re.search(rf"\*\*{name}s?\*\*, hull {ships.HULL[kind]}\.", text)
