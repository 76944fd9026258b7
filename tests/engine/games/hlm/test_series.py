import pytest

from engine.contract import Outcome
from engine.games.hlm import GAME
from engine.games.hlm.series import length, reseat


def test_three_to_twelve_play_and_at_most_four_sit():
    assert (GAME.players, GAME.seats) == (range(3, 13), range(3, 5))


def test_there_are_enough_games_for_everyone_to_sit():
    assert [length(players, {"games": "fewest"}) for players in GAME.players] == [
        1,
        1,
        2,
        2,
        2,
        3,
        3,
        3,
        4,
        4,
    ]


def test_a_longer_match_can_be_chosen_but_not_a_shorter_one():
    assert (length(5, {"games": "5"}), length(12, {"games": "3"})) == (5, 4)


def test_the_winner_keeps_their_seat_and_the_lowest_score_queues_last():
    assert reseat(range(8), Outcome.ranked([4, 8, 20, 12]), [1] * 4 + [0] * 4) == [4, 5, 2, 6, 7, 3, 1, 0]


def test_with_a_short_queue_the_best_losers_sit_again():
    assert reseat(range(5), Outcome.ranked([20, 4, 8, 12]), [1, 1, 1, 1, 0]) == [0, 4, 3, 2, 1]


def test_of_tied_winners_the_one_with_fewer_games_stays():
    order = [6, 5, 4, 3, 2, 1, 0]
    assert reseat(order, Outcome.ranked([16, 4, 16, 8]), [1, 1, 1, 1, 1, 1, 2]) == [2, 1, 4, 0, 6, 3, 5]


def test_of_tied_winners_with_as_many_games_the_earlier_seat_stays():
    assert reseat(range(7), Outcome.ranked([4, 16, 8, 16]), [1] * 4 + [0] * 3) == [4, 1, 5, 6, 3, 2, 0]


def test_without_a_queue_nobody_moves():
    assert reseat([2, 0, 1], Outcome.ranked([3, 9, 6]), [1, 1, 1]) == [2, 0, 1]


@pytest.mark.parametrize("players", range(5, 13))
def test_everyone_sits_in_the_shortest_match(players):
    order, played = list(range(players)), [0] * players
    for _ in range(length(players, {"games": "fewest"})):
        for player in order[:4]:
            played[player] += 1
        order = reseat(order, Outcome.ranked([8, 20, 4, 12]), played)
    assert all(played)
    assert sorted(order) == list(range(players))
