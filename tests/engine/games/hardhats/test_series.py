import pytest

from engine.contract import Outcome
from engine.games.hardhats import GAME, series


def test_a_match_is_one_game_unless_the_fair_series_is_chosen():
    assert series.length(5, GAME.defaults) == 1


def test_the_deal_moves_left_so_the_starter_deals_next():
    assert series.reseat([2, 0, 1], Outcome.ranked([100, 124, 100]), [1, 1, 1]) == [0, 1, 2]


@pytest.mark.parametrize("players", [2, 5, 12])
def test_in_the_fair_series_everyone_gets_every_seat_once(players):
    order, seatings = list(range(players)), []
    for game in range(series.length(players, {"series": "fair"})):
        seatings += enumerate(order)
        order = series.reseat(order, Outcome.ranked(order), [game + 1] * players)
    assert sorted(seatings) == [(seat, player) for seat in range(players) for player in range(players)]
