import numpy as np
import pytest
from threadpoolctl import threadpool_info

from engine.opponents.mixing import FORBIDDEN, equilibrium, favouring


def test_a_choice_worth_a_temperature_less_is_made_about_a_third_as_often():
    best, worse, barred = favouring(np.array([1, 0.9, FORBIDDEN], np.float32), 0.1)
    assert (worse / best, best + worse, barred) == pytest.approx((1 / np.e, 1, 0), rel=1e-4)


def test_rock_paper_scissors_with_a_double_prize_for_rock_is_solved():
    table = np.array([[0, -1, 2], [1, 0, -1], [-2, 1, 0]], np.float32)
    mixture = equilibrium(lambda mixed: table @ mixed, np.zeros((3, 1), np.float32), 0.01, 300, pace=0.005)
    assert mixture[:, 0] == pytest.approx([1 / 4, 1 / 2, 1 / 4], abs=0.01)


def test_whoever_hides_a_weak_hand_bluffs():
    """Each stakes 1. The first, whose card is the better half the time, may bet 1 more."""

    def worths(mixtures):
        strong_bets, weak_bets, calls = mixtures[0]
        strong, weak = [1 + calls, 1], [1 - 3 * calls, -1]
        caller = [weak_bets - strong_bets, -(weak_bets + strong_bets) / 2]
        return np.array([strong, weak, caller], np.float32).T

    mixtures = equilibrium(worths, np.zeros((2, 3), np.float32), 0.005, 400, pace=0.003)
    assert mixtures[0] == pytest.approx([1, 1 / 3, 2 / 3], abs=0.02)


def test_thinking_keeps_to_one_core():
    assert all(pool["num_threads"] == 1 for pool in threadpool_info() if pool["user_api"] == "blas")
