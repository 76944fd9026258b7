from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.hammer import Technique
from tests.engine.games.hammer_time.positions import dealt, table, told, wander

LANE = [("R", 1200, 110), ("B", 1000, 200), ("*", 1400, 201), ("X", 1600, 510), ("G", 1200, 511)]


def test_a_knock_takes_two_taps():
    play = table()
    assert [choice.draft for choice in play.screen(0).choices] == [str(spot) for spot in range(1, 13)]
    *forces, back = play.screen(0, "9").choices
    assert [choice.move for choice in forces] == ["9 tap", "9 knock", "9 thump", "9 smash"]
    assert (back.label, back.move, back.draft) == ("Back", "", "")


def test_a_chosen_spot_lists_the_gems_that_each_force_reaches():
    assert table(at=LANE).screen(0, "12").prompt.splitlines()[1:5] == [
        "**Tap** reaches 1 · 🔺",
        "**Knock** reaches 2 · +🔷",
        "**Thump** reaches 3 · +💎",
        "**Smash** reaches 4 · +🎱",
    ]


def test_a_force_that_reaches_nine_gems_is_marked_with_the_dragon():
    lane = [("G", 1200, 100)] * 8 + [("R", 1200, 300)]
    forces = table(at=lane).screen(0, "12").prompt.splitlines()[1:5]
    assert ["🐉" in line for line in forces] == [False, False, True, True]


def test_the_diagram_lists_the_gems_near_every_spot():
    lines = table(at=LANE).screen(None).diagram.splitlines()
    assert lines[0].split() == ["Tap", "Knock", "Thump", "Smash"]
    assert lines[12].split() == ["12", "R", "B", "*", "X"]
    assert lines[6].split() == ["6", "·", "·", "·", "·"]


def test_a_crowded_diagram_still_fits_a_phone():
    diagram = table(at=[("G", 1200, 500)] * 12).screen(0).diagram
    assert "GGGGGGG+" in diagram
    assert max(map(len, diagram.splitlines())) < 34


def test_the_text_says_what_each_wagon_needs_and_the_task():
    assert table(load="R*", held=[Task.ODD], stack=[Task.MANY]).screen(None).text.splitlines() == [
        "{0} **0**/4 · needs any 2 of 🔺🔷🔷 · 1 task",
        "{1} **0**/4 · needs 🔺🔺🔷🔷",
        "Round 1 · Task: **6–8 gems**",
    ]


def test_head_on_table_lights_the_safe_spots_and_warns_of_the_rest():
    play = table(technique=Technique.HEAD_ON_TABLE)
    assert [choice.label for choice in play.screen(0).choices if choice.lit] == ["5", "6", "7"]
    assert "spill" in play.screen(0, "4").prompt
    assert "spill" not in play.screen(0, "5").prompt


def test_the_offer_to_spend_says_how_many():
    play = table("RRB", held=[Task.ODD, Task.EVEN])
    told(play)
    assert [choice.label for choice in play.screen(0).choices] == ["Spend 1 task", "Keep 2 tasks"]


def test_no_seat_sees_more_than_a_spectator():
    for play in wander(dealt(variant="master")):
        public, own = play.screen(None), play.screen(play.step % 2)
        assert (own.picture, own.text, own.diagram, own.hand) == (
            public.picture,
            public.text,
            public.diagram,
            "",
        )
