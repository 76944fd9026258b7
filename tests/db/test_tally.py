"""What a finished game does to ratings and records."""

import pytest
from openskill.models import PlackettLuce

from db import boards, profiles
from db.boards import EVERYWHERE, Board, Standing
from engine.hosting.table import Rating
from tests.db.finished import COMPUTER, FEBRUARY, derived, empty_database, record, someone

ADA, BO, CY = someone(11, "Ada"), someone(12, "Bo"), someone(13, "Cy")
HERE = Board(1, "hlm")


@pytest.fixture
def sql():
    return empty_database()


def test_ratings_are_openskills_as_whole_numbers_from_a_thousand(sql):
    model = PlackettLuce()
    teams = [[model.rating()] for _ in range(3)]
    for scores in ([3, 2, 1], [1, 5, 5], [2, 9, 4]):
        teams = model.rate(teams, ranks=[-score for score in scores])
        changes = record(sql, ADA, BO, CY, scores=scores)
    expected = [round(500 + 20 * team[0].mu) for team in teams]
    assert [change.after for change in changes.values()] == expected
    assert [boards.standing(sql, HERE, person.id).rating for person in (ADA, BO, CY)] == expected


def test_a_tie_between_equals_changes_nothing_and_both_win(sql):
    assert record(sql, ADA, BO, scores=[4, 4]) == dict.fromkeys((0, 1), Rating(1000, 1000, True))
    assert boards.standing(sql, HERE, BO.id).wins == 1
    assert profiles.profile(sql, 1, ADA.id).rivals == [("Bo", 0, 1, 0)]


def test_beating_computers_is_a_win_but_no_rating(sql):
    assert record(sql, ADA, COMPUTER, COMPUTER) == {}
    assert boards.standing(sql, HERE, ADA.id) == Standing(games=1, wins=1, best=3, streak=1, best_streak=1)


def test_where_computers_finish_makes_no_difference_to_ratings(sql):
    alone = record(sql, ADA, BO, guild=2)
    among_computers = record(sql, COMPUTER, ADA, COMPUTER, BO)
    assert among_computers == {1: alone[0], 3: alone[1]}
    assert boards.standing(sql, HERE, ADA.id).wins == 0


def test_whoever_abandons_is_last_and_their_win_passes_on(sql):
    changes = record(sql, ADA, BO, CY, left=[ADA])
    stayed = record(sql, BO, CY, ADA, guild=2)
    assert [changes[seat] for seat in (1, 2, 0)] == list(stayed.values())
    ada, bo, cy = (boards.standing(sql, HERE, person.id) for person in (ADA, BO, CY))
    assert (ada.games, ada.wins, ada.best, bo.wins, cy.wins) == (1, 0, None, 1, 0)


def test_an_abandoned_win_does_not_pass_over_a_computer(sql):
    record(sql, ADA, COMPUTER, BO, left=[ADA])
    assert boards.standing(sql, HERE, BO.id).wins == 0


def test_a_lost_solitaire_has_a_score_and_no_win(sql):
    record(sql, ADA, scores=[17], winners=())
    assert boards.standing(sql, HERE, ADA.id) == Standing(games=1, best=17)


def test_a_rating_is_provisional_until_the_fifth_game_against_people(sql):
    record(sql, ADA, COMPUTER)
    assert [record(sql, ADA, BO)[0].provisional for _ in range(5)] == [True] * 4 + [False]


def test_a_loss_ends_a_streak_and_the_longest_is_kept(sql):
    for order in [(ADA, BO)] * 3 + [(BO, ADA), (ADA, BO)]:
        record(sql, *order)
    standing = boards.standing(sql, HERE, ADA.id)
    assert (standing.streak, standing.best_streak) == (1, 3)


def test_each_server_game_and_season_starts_from_a_thousand(sql):
    first = record(sql, ADA, BO)
    assert record(sql, ADA, BO, guild=2) == record(sql, ADA, BO, game="other") == first
    assert record(sql, ADA, BO, at=FEBRUARY)[0].before == first[0].after
    assert boards.standing(sql, Board(1, "hlm", "2026-02"), ADA.id).rating == first[0].after


def test_the_rating_for_all_games_adds_up_each_games_change(sql):
    changes = [record(sql, ADA, BO)[0], record(sql, CY, BO, ADA, game="other")[2]]
    overall = boards.standing(sql, Board(1), ADA.id)
    assert overall.rating == 1000 + sum(change.after - change.before for change in changes)
    assert (overall.games, overall.wins, overall.best) == (2, 1, None)


def test_a_dm_game_counts_for_no_server(sql):
    record(sql, ADA, COMPUTER, guild=None)
    assert {row[1] for rows in derived(sql).values() for row in rows} == {EVERYWHERE}


def test_a_daily_is_stored_and_is_on_no_ordinary_board(sql):
    record(sql, ADA, day="2026-01-09")
    assert sql.execute("SELECT user FROM results").fetchall() == [(ADA.id,)]
    assert not any(derived(sql).values())
