"""Pages and ranks, against plain sorting, and the work that they take."""

import random

import pytest

from db import boards, privacy, profiles
from db.boards import EVERYWHERE, Board, Measure
from tests.db.finished import COMPUTER, FEBRUARY, JANUARY, empty_database, record, someone

HERE = Board(1, "hlm")
PEOPLE = [someone(user) for user in range(1, 38)]


def play(sql, games):
    rng = random.Random(games)
    for _ in range(games):
        players = rng.sample(PEOPLE[:30], 2)
        record(sql, *players, scores=[rng.randrange(9), rng.randrange(9)])


@pytest.mark.parametrize("by", Measure)
def test_pages_list_everyone_once_with_equals_sharing_a_rank(by):
    sql = empty_database()
    play(sql, 60)
    for person in PEOPLE:
        record(sql, person, COMPUTER, left=PEOPLE[-2:])
    values = {person.id: getattr(boards.standing(sql, HERE, person.id), by) for person in PEOPLE}
    known = [value for value in values.values() if value is not None]
    ranks = {
        user: None if value is None else 1 + sum(other > value for other in known)
        for user, value in values.items()
    }
    rows = [row for number in range(4) for row in boards.page(sql, HERE, by, number, 0).rows]
    assert sorted((row.user, row.rank) for row in rows) == list(ranks.items())
    assert [row.rank for row in rows] == sorted(ranks.values(), key=lambda rank: rank or 99)
    assert [boards.page(sql, HERE, by, 0, row.user).mine for row in rows] == rows


def test_a_page_that_is_not_there_gives_the_nearest():
    sql = empty_database()
    assert boards.page(sql, HERE, Measure.WINS, 3, 1) == (0, 1, [], None)
    for person in PEOPLE[:20]:
        record(sql, person, COMPUTER)
    assert [boards.page(sql, HERE, Measure.WINS, number, 1)[:2] for number in (-1, 2)] == [(0, 2), (1, 2)]


def test_the_global_board_gives_no_row_rank_or_season_to_someone_who_is_not_listed():
    sql, (ada, bo, cy) = empty_database(), PEOPLE[:3]
    record(sql, ada, bo)
    record(sql, ada, COMPUTER, at=FEBRUARY)
    privacy.opt(sql, bo.id, listed=True)
    page = boards.page(sql, Board(EVERYWHERE, "hlm"), Measure.RATING, 0, ada.id)
    assert ([(row.rank, row.user) for row in page.rows], page.mine) == ([(1, bo.id)], None)
    assert boards.seasons(sql, EVERYWHERE, cy.id) == ["2026-01"]
    assert boards.seasons(sql, EVERYWHERE, ada.id) == ["2026-02", "2026-01"]


def test_the_latest_game_is_my_own_for_an_hour_and_then_the_servers():
    sql, (ada, bo) = empty_database(), PEOPLE[:2]
    record(sql, ada, COMPUTER, game="mine")
    record(sql, bo, COMPUTER, game="theirs")
    record(sql, bo, game="puzzle", day="2026-01-09")
    record(sql, ada, COMPUTER, game="elsewhere", guild=2)
    assert [boards.latest_game(sql, 1, ada.id, JANUARY + wait) for wait in (60, 7200)] == ["mine", "theirs"]


@pytest.mark.sqlite
def test_reading_takes_no_more_work_as_results_pile_up():
    def instructions():
        steps = []
        sql.set_progress_handler(lambda: steps.append(1), 10)
        for by in Measure:
            boards.page(sql, HERE, by, 1, 1)
        boards.seasons(sql, 1, 1)
        boards.latest_game(sql, 1, 99, JANUARY)
        profiles.profile(sql, 1, 1)
        sql.set_progress_handler(None, 0)
        return len(steps)

    sql = empty_database()
    play(sql, 100)
    few = instructions()
    play(sql, 900)
    assert instructions() < 1.5 * few
