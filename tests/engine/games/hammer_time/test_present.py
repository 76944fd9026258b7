import re
from itertools import product

import pytest

from engine.games.hammer_time.cards import Task, Wagon
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.knock import SPOTS
from engine.games.hammer_time.odds import odds
from engine.games.hammer_time.rules import Player
from engine.screen import MAX_COLUMNS
from tests.engine.games.hammer_time.positions import dealt, table, told, wander

LANE = [("R", 1200, 110), ("B", 1000, 200), ("*", 1400, 201), ("X", 1600, 510), ("G", 1200, 511)]


def labels(screen):
    return [[choice.label for choice in row.choices] for row in screen.controls]


def test_the_spots_go_round_the_box_and_never_move():
    play = table()
    for screen in (play.screen(0), play.screen(0, "9"), play.screen(1)):
        forces, top, (left, _, right), bottom = labels(screen)
        assert forces == ["Tap", "Knock", "Thump", "Smash"]
        assert " ".join([*top, right, *reversed(bottom), left]) == "10 11 12 1 2 3 4 5 6 7 8 9"
    assert not play.screen(1).choices


def test_a_knock_takes_two_taps():
    play = table()
    assert {choice.draft for choice in play.screen(0).choices} == set(map(str, SPOTS))
    forces = [choice for choice in play.screen(0, "9").choices if choice.move]
    assert [choice.move for choice in forces] == ["9 tap", "9 knock", "9 thump", "9 smash"]
    assert all(play.read(0, choice.spoken) == choice.move for choice in forces)


def test_any_other_spot_is_one_tap_away():
    choices = table().screen(0, "9").choices
    assert {choice.draft for choice in choices if not choice.move} == {"", *map(str, SPOTS)}
    assert [choice.label for choice in choices if choice.lit] == ["9"]


def test_a_chosen_spot_lists_the_gems_that_each_force_reaches():
    forces = table(at=LANE).screen(0, "12").prompt.splitlines()[1:5]
    assert [line.split("reaches ")[1] for line in forces] == ["🔺", "🔺🔷", "🔺🔷💎", "🔺🔷💎🎱"]


def test_every_way_of_reading_gives_the_same_odds():
    play = dealt(variant="master")
    chart = odds(play.state.box, play.state.technique)
    for spot, row in zip(SPOTS, play.screen(0).diagram.splitlines()[1:], strict=True):
        screen = play.screen(0, str(spot))
        shown = [(str(each.fall), str(min(max(each.dragon, 5), 95))) for each in chart[spot].values()]
        for text in (screen.prompt, screen.spoken.prompt, screen.picture.alt):
            assert re.findall(r"about (\d+) gem\D+(\d+)%", text) == shown
        assert row.count("!") == sum(not each.safe for each in chart[spot].values())
        hardest = [force for force in Force if chart[spot][force].safe] or ["none"]
        assert f"Spot {spot}: {hardest[-1]}" in screen.spoken.board


def test_the_diagram_lists_the_gems_near_every_spot():
    lines = table(at=LANE).screen(None).diagram.splitlines()
    assert lines[0].split() == ["Tap", "Knock", "Thump", "Smash"]
    assert lines[12].split() == ["12", "R", "B", "*", "X"]
    assert lines[6].split() == ["6", "·", "·", "·", "·"]


def test_a_crowded_diagram_still_fits_a_phone():
    diagram = table(at=[("G", 1200, 500)] * 12).screen(0).diagram
    assert "GGGGG+" in diagram
    assert max(map(len, diagram.splitlines())) <= MAX_COLUMNS


def test_the_text_says_what_each_wagon_needs_and_the_task():
    assert table(load="R*", held=[Task.ODD], stack=[Task.MANY]).screen(None).text.splitlines() == [
        "{0} **0**/4 · needs any 2 of 🔺🔷🔷 · 1 task",
        "{1} **0**/4 · needs 🔺🔺🔷🔷",
        "Round 1 · Task: **6–8 gems**",
    ]


@pytest.mark.parametrize(
    ("wagons", "load", "needs", "spoken"),
    [
        ("B", "GYY*", "🟩", "1 green"),
        ("B", "GGY*", "🟩 or ⭐", "1 green or 1 yellow"),
        ("D", "RRR*", "🟩🟩", "2 green"),
        ("D", "R***", "any 2 of 🔺🔺🟩🟩", "any 2 of 2 red and 2 green"),
    ],
)
def test_a_clear_gem_aboard_leaves_only_what_would_still_fit(wagons, load, needs, spoken):
    screen = table(wagons=wagons, load=load).screen(None)
    assert screen.text.splitlines()[0].endswith(f"needs {needs}")
    assert f"needs {spoken}." in screen.spoken.board


@pytest.mark.parametrize(
    ("brink", "news"),
    [
        ("RX", "{0} loaded 1 of 2 gems."),
        ("RGX", "{0} loaded 1 of 3 and won a task."),
        ("RRBB", "{0} filled their 1st wagon!"),
        ("RRBBGGYYX", "{0} woke the dragon: 9 fell."),
        ("", "{0} knocked nothing off."),
    ],
)
def test_the_news_is_the_last_turn(brink, news):
    play = table(brink, stack=[Task.ODD])
    told(play)
    assert play.screen(None).glance.news == news


def test_head_on_table_lights_the_safe_spots_and_warns_of_the_rest():
    play = table(technique=Technique.HEAD_ON_TABLE)
    assert {choice.label for choice in play.screen(0).choices if choice.lit} == {"5", "6", "7"}
    assert "spill" in play.screen(0, "4").prompt
    assert "spill" not in play.screen(0, "5").prompt


def test_the_offer_to_spend_says_how_many():
    play = table("RRB", held=[Task.ODD, Task.EVEN])
    told(play)
    assert [choice.label for choice in play.screen(0).choices] == ["Spend 1 task", "Keep 2 tasks"]
    assert [play.read(0, choice.label) for choice in play.screen(0).choices] == ["spend", "keep"]
    assert len(play.screen(0).controls) == 4


def offers():
    """The middle seat of three may spend, with every mix of wagons and tasks around it."""
    for before, own, after, held in product((3, 4), (2, 3), (2, 3), (1, 2, 3)):
        play = table("RRB", wagons="AB"[: 4 - own], held=[Task.ODD] * held)
        first, last = (Player(list(Wagon)[filled:], [], [Task.EVEN]) for filled in (before, after))
        play.state.players, play.state.turns = [first, play.state.players[0], last], 1
        told(play)
        yield play


def answered(play, move, *, rival_fills):
    """The outcome once the round is finished, if the game ends there."""
    play = play.copy()
    play.play(1, move)
    del play.state.players[2].wagons[:rival_fills]
    play.state.turns += 1
    return play.outcome


def test_the_offer_to_spend_is_true_however_the_round_ends():
    claims = {
        "Spend to fill your last wagon and win!": lambda spent, kept: spent.winners == (1,),
        "Spend to make this the last round?": lambda spent, kept: spent is not None,
        "Spend to finish too. Keeping loses.": lambda spent, kept: (
            1 in set(spent.winners) - set(kept.winners)
        ),
        "Last turn: keeping gains nothing.": lambda spent, kept: spent.places[1] <= kept.places[1],
        "Spend for a wagon now, or keep?": lambda spent, kept: (spent is None) == (kept is None),
    }
    seen = set()
    for play, rival_fills in product(offers(), (0, 1)):
        seen.add(offer := play.screen(1).glance.prompt)
        assert claims[offer](*(answered(play, move, rival_fills=rival_fills) for move in ("spend", "keep")))
    assert seen == set(claims)


def test_no_seat_sees_more_than_a_spectator():
    for play in wander(dealt(variant="master")):
        public, own = play.screen(None), play.screen(play.step % 2)
        assert (own.picture, own.text, own.diagram, own.hand) == (
            public.picture,
            public.text,
            public.diagram,
            "",
        )
