import pytest

from engine.games.hammer_time.cards import Task, Wagon
from engine.games.hammer_time.rules import Player
from tests.engine.games.hammer_time.positions import dealt, table, wander


def ended(*players, stack=(Task.ODD,)):
    """Each player is their wagons filled and tasks held."""
    play = table(stack=stack)
    play.state.players = [Player(list(Wagon)[filled:], [], [Task.EVEN] * held) for filled, held in players]
    return play


@pytest.mark.parametrize(
    ("players", "winners", "why"),
    [
        ([(3, 5), (4, 0)], (1,), "Only {1} filled all 4 wagons."),
        ([(4, 1), (4, 2)], (1,), "{0} and {1} filled all 4 wagons, so unspent tasks broke the tie, 2 to 1."),
        (
            [(4, 1), (4, 1)],
            (0, 1),
            "{0} and {1} filled all 4 wagons, and share the win with 1 unspent task each.",
        ),
        ([(4, 2), (4, 0), (4, 2)], (0, 2), "{0} and {2} share the win, with the most unspent tasks: 2 each."),
        ([(4, 0), (2, 0), (2, 1)], (0,), "The other places go by wagons, then unspent tasks."),
    ],
)
def test_a_result_says_why(players, winners, why):
    play = ended(*players)
    assert play.outcome.winners == winners
    assert play.screen(None).reckoning.why.endswith(why)


def test_a_game_without_tasks_does_not_mention_them():
    reckoning = ended((4, 0), (4, 0), stack=()).screen(None).reckoning
    assert reckoning.why == "{0} and {1} filled all 4 wagons in the same round, and share the win."
    assert reckoning.scores == ("4 wagons", "4 wagons")


def test_each_score_is_broken_down_once_the_game_is_over():
    for play in wander(dealt(3)):
        assert bool(play.screen(None).reckoning) == bool(play.outcome)
    parts = [
        [int(part.split()[0]) for part in score.split(", ")] for score in play.screen(0).reckoning.scores
    ]
    assert parts == [[play.outcome.scores[seat], len(play.state.players[seat].tasks)] for seat in range(3)]
