from collections import Counter

import pytest

from engine.chance import QuickChance
from engine.games.hammer_time import audit, rules
from engine.games.hammer_time.cards import SPACES, Task, Wagon
from engine.games.hammer_time.hammer import Technique
from engine.refusals import Illegal
from tests.engine.games.hammer_time.positions import dealt, letters, on_box, table, told, wander

FEW, MANY, EVEN, ODD, BLACK = Task


def test_all_ninety_gems_start_on_the_box():
    assert Counter(on_box(dealt())) == {"R": 16, "B": 16, "G": 16, "Y": 16, "X": 16, "*": 10}


def test_everyone_shuffles_the_same_four_wagons():
    stacks = [tuple(player.wagons) for player in dealt(4).state.players]
    assert all(sorted(stack) == list(Wagon) for stack in stacks)
    assert len(set(stacks)) > 1
    assert [Counter(spaces) for spaces in SPACES.values()] == [
        {"red": 2, "blue": 2},
        {"green": 3, "yellow": 2},
        {"blue": 3, "yellow": 3},
        {"red": 3, "green": 3},
    ]


def test_there_are_nine_tasks_which_beginners_may_leave_out():
    assert Counter(dealt().state.tasks) == {FEW: 2, MANY: 2, EVEN: 2, ODD: 2, BLACK: 1}
    assert not dealt(tasks="off").view(0).with_tasks


def test_play_goes_round_from_the_first_seat():
    play, order = dealt(3, tasks="off"), []
    for _ in range(4):
        order += play.waiting
        told(play)
    assert order == [0, 1, 2, 0]


def test_eight_empty_knocks_end_the_turn_and_meet_no_task():
    play = table(load="RRB", held=[ODD], stack=[EVEN])
    assert told(play) == ["{0} taps spot 12, 8 times, and nothing falls."]
    assert play.waiting == (1,)


def test_nine_gems_wake_the_dragon_and_all_go_back_leaving_wagon_and_cards_alone():
    play = table("RRBBGGYYX", load="RRB", held=[FEW], stack=[ODD])
    [line] = play.play(0, "12 tap")
    assert line.moment
    assert "9 gems fall and the dragon wakes" in line.text
    assert on_box(play) == "RRBBGGYYX"
    assert (letters(play.state.players[0].load), play.state.players[0].tasks) == ("RRB", [FEW])
    assert play.waiting == (1,)


def test_eight_gems_let_the_dragon_sleep():
    assert told(table("RGGGYYXX")) == [
        "{0} taps spot 12. Down: 1 red, 3 green, 2 yellow and 2 black. Loaded: 1 red."
    ]


def test_a_spill_ends_the_turn_and_its_gems_go_back():
    play = table("RRBBRRBB", load="RRB", held=[FEW], stack=[FEW], technique=Technique.HEAD_ON_TABLE)
    assert "turns the box and spills" in told(play)[0]
    assert (on_box(play), letters(play.state.players[0].load)) == ("RRRRBBBB", "RRB")
    assert (play.waiting, play.state.tasks) == ((1,), [FEW])


@pytest.mark.parametrize(
    ("task", "sizes"), [(FEW, [1, 2, 3]), (MANY, [6, 7, 8]), (EVEN, [2, 4, 6, 8]), (ODD, [1, 3, 5, 7])]
)
def test_a_counting_task_is_taken_by_falls_of_its_sizes(task, sizes):
    for size in range(1, 10):
        play = table("G" * size, stack=[task])
        told(play)
        assert play.state.players[0].tasks == ([task] if size in sizes else [])


@pytest.mark.parametrize(("fall", "taken"), [("XG", []), ("XX", [BLACK]), ("XXXG", [BLACK]), ("X*", [])])
def test_the_black_task_needs_two_black_gems(fall, taken):
    play = table(fall, stack=[BLACK])
    told(play)
    assert play.state.players[0].tasks == taken


def test_only_one_task_is_taken_a_turn_and_it_uses_no_gems():
    play = table("RB", stack=[FEW, EVEN])
    told(play)
    assert (play.view(0).task, letters(play.state.players[0].load)) == (EVEN, "RB")


@pytest.mark.parametrize(
    ("load", "fall", "loaded", "back"),
    [
        pytest.param("", "RRRG", "RR", "RG", id="one matching gem to a space"),
        pytest.param("", "XX", "", "XX", id="black fits nowhere"),
        pytest.param("", "**", "**", "", id="clear is wild"),
        pytest.param("R*", "R", "R", "", id="a clear gem shifts to make room"),
    ],
)
def test_loading(load, fall, loaded, back):
    play = table(fall, load=load)
    told(play)
    assert (letters(play.state.players[0].load), on_box(play)) == (load + loaded, back)


def test_coloured_gems_are_loaded_before_clear_ones():
    assert told(table("*B*", load="RR"))[0].endswith("Loaded: 1 blue and 1 clear.")


def test_gems_go_back_away_from_the_edge():
    play = table("XXXXXXXX")
    told(play)
    assert all(250 <= x <= 2150 and 250 <= y <= 1550 for x, y in filter(None, play.state.box))


def test_a_full_wagon_is_set_aside_and_nothing_carries_over():
    play = table("BGGY", load="RRB")
    assert told(play)[-1] == "{0} fills their 1st wagon!"
    miner = play.view(0).miners[0]
    assert (miner.wagon, miner.load, miner.filled, on_box(play)) == (Wagon.B, (), 1, "RRBBGGY")


def test_tasks_are_offered_only_if_they_would_complete_the_wagon():
    short, enough = table("R", held=[ODD, EVEN]), table("RR", held=[ODD, EVEN])
    told(short)
    told(enough)
    assert (short.moves(0), enough.moves(0)) == ([], ["spend", "keep"])


def test_the_fewest_and_oldest_tasks_are_spent_and_go_under_the_stack():
    play = table("RR", held=[ODD, MANY, EVEN], stack=[BLACK])
    told(play)
    assert told(play, "spend") == ["{0} spends 2 tasks.", "{0} fills their 1st wagon!"]
    assert play.state.players[0].tasks == [EVEN]
    assert (play.view(1).task, play.view(1).spent) == (BLACK, (ODD, MANY))


def test_a_task_just_won_can_be_spent_and_comes_round_again():
    play = table("RRB", stack=[FEW])
    told(play)
    assert play.view(0).task is None
    told(play, "spend")
    assert (play.view(0).task, play.view(0).miners[0].filled) == (FEW, 1)


def test_keeping_tasks_ends_the_turn_and_only_then_do_leftovers_go_back():
    play = table("RRBX", held=[ODD])
    told(play)
    assert on_box(play) == ""
    told(play, "keep")
    assert (on_box(play), play.state.players[0].tasks, play.waiting) == ("X", [ODD], (1,))


def test_the_round_is_finished_after_a_fourth_wagon():
    play = table("RRBB", wagons="A", seats=3)
    assert told(play)[-1] == "{0} fills their 4th wagon! This is the last round."
    told(play)
    assert play.waiting == (2,)
    told(play)
    assert play.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("wagons", "tasks", "winners"),
    [
        pytest.param([], 2, (1,), id="most tasks breaks a tie"),
        pytest.param([], 1, (0, 1), id="a remaining tie is shared"),
        pytest.param([Wagon.A], 5, (0,), id="tasks are no use without four wagons"),
    ],
)
def test_the_winner(wagons, tasks, winners):
    play = table(wagons="", held=[ODD])
    play.state.players[1] = rules.Player(wagons, [], [EVEN] * tasks)
    assert play.outcome.winners == winners


def test_only_the_master_variant_rolls_and_it_has_six_faces():
    assert {play.state.technique for play in wander(dealt(4, variant="master"))} == set(Technique)
    assert {play.state.technique for play in wander(dealt())} == {None}


def test_buried_cards_do_not_change_what_a_knock_is_told_to_do():
    play = dealt()
    twin = play.copy()
    audit.scramble(twin.state, 0, QuickChance(0))
    assert twin.state != play.state
    assert told(twin, "3 thump") == told(play, "3 thump")


def test_a_snapshot_stays_small():
    assert max(len(play.snapshot()) for play in wander(dealt(4, variant="master"))) < 4500


def test_spending_out_of_place_is_refused():
    with pytest.raises(Illegal, match=r"only after a knock.*Pick a spot and a force"):
        dealt().play(0, "spend")
    with pytest.raises(Illegal, match="This game has no tasks"):
        dealt(tasks="off").play(0, "keep")


def test_a_second_knock_is_refused():
    play = table("RRB", held=[ODD])
    told(play)
    with pytest.raises(Illegal, match=r"You have knocked this turn\. Now `spend` 1 task"):
        told(play)
