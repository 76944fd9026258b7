"""The day's limit on games with one opponent."""

import pytest

from db import boards, privacy, rebuild
from db.boards import Board
from engine.hosting.clock import DAY, MINUTE
from tests.db.finished import COMPUTER, JANUARY, derived, empty_database, record, someone

ADA, BO, CY, DI = map(someone, range(11, 15))


@pytest.fixture
def sql():
    return empty_database()


def throw(sql, games, at=JANUARY):
    """In different games and servers by turns."""
    for n in range(games):
        record(sql, ADA, BO, game=("hlm", "hardhats")[n % 2], guild=1 + n % 3, at=at + n * MINUTE)


def test_twenty_thrown_games_are_worth_five_on_every_board_even_across_midnight(sql):
    five, before_midnight = empty_database(), JANUARY // DAY * DAY - 10 * MINUTE
    throw(five, 5, before_midnight)
    throw(sql, 20, before_midnight)
    assert derived(sql) == derived(five)
    assert rebuild.rebuild(sql) == 20
    assert derived(sql) == derived(five)


def test_games_that_did_not_count_do_not_put_off_the_next_that_does(sql):
    throw(sql, 20)
    assert not record(sql, ADA, BO, at=JANUARY + DAY - 1)
    assert record(sql, ADA, BO, at=JANUARY + DAY)


def test_other_opponents_and_computers_are_not_limited(sql):
    throw(sql, 5)
    assert record(sql, ADA, CY)
    for _ in range(6):
        record(sql, ADA, COMPUTER, guild=9)
    assert boards.standing(sql, Board(9), ADA.id).wins == 6


def test_the_rest_of_a_table_are_rated_without_a_pair_who_have_had_their_five(sql):
    throw(sql, 5)
    assert list(record(sql, ADA, CY, BO, DI)) == [1, 3]


def test_a_partner_who_deletes_their_data_does_not_lift_the_limit(sql):
    throw(sql, 5)
    privacy.erase(sql, BO.id, ())
    assert not record(sql, ADA, BO, at=JANUARY + 10 * MINUTE)
