from itertools import product

import pytest

from engine.organising.tournaments import entries, scoring, trophies
from engine.organising.tournaments.tournament import Format, Match, Round, Seat
from tests.engine.organising.field import finish, pair, played_out, ready


def match(*order, tied=False):
    """Of entrants from first to last."""
    return Match([Seat(n, 1, 0 if tied else -place) for place, n in enumerate(order)])


def order_after(people, *played):
    tournament = ready(people, "battle-wagon")
    tournament.rounds = [Round(game_key="battle-wagon", matches=matches, byes=[]) for matches in played]
    return [line.entrant for line in scoring.standings(tournament)]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_game_is_worth_the_same_on_average_at_any_table_with_any_ties(size):
    for marks in product(range(size), repeat=size):
        assert sum(scoring.points(Match([Seat(0, mark=mark) for mark in marks]))) == 6 * size


def test_a_forfeit_scores_nothing_however_well_its_computer_did():
    seats = [Seat(0, mark=9, forfeit=True), Seat(1, mark=5), Seat(2, mark=1), Seat(3, mark=7, forfeit=True)]
    assert scoring.points(Match(seats)) == [0, 12, 8, 0]


def test_stronger_opposition_breaks_a_tie():
    played = [match(3, 2), match(1, 0), match(5, 4)], [match(3, 1), match(2, 0), match(5, 4, tied=True)]
    played += ([match(3, 5), match(1, 4), match(2, 0)],)
    assert order_after(6, *played)[:3] == [3, 1, 2]
    assert order_after(6, *played[:2], [match(3, 5), match(2, 4), match(1, 0)])[:3] == [3, 2, 1]


def test_then_wins_then_the_latest_round_then_lots():
    # 2 and 3 each won a game and lost one, while 0 and 1 drew both of theirs.
    drawn = match(0, 1, tied=True)
    assert order_after(4, [drawn, match(2, 3)], [drawn, match(3, 2)]) == [3, 2, 0, 1]


def test_a_final_table_decides_the_top_places_and_adds_no_points():
    tournament = ready(8, format=Format.FINAL_TABLE, length=1)
    pair(tournament)
    finish(tournament, lambda entrant: entrant)
    before = scoring.standings(tournament)
    upset = [line.entrant for line in before[3::-1]]
    pair(tournament)
    finish(tournament, lambda entrant: -upset.index(entrant))
    after = scoring.standings(tournament)
    assert [line.entrant for line in after] == upset + [line.entrant for line in before[4:]]
    assert sum(line.points for line in after) == 8 * 6


def test_a_drawn_knockout_game_goes_to_the_tie_breaks():
    tournament = played_out(ready(4, "battle-wagon", format=Format.KNOCKOUT), mark=lambda entrant: 0)
    assert (len(tournament.rounds), scoring.podium(tournament)[0].entrant) == (2, 0)


def test_a_finalist_who_withdraws_leaves_the_other_champion():
    tournament = ready(4, "battle-wagon", format=Format.KNOCKOUT)
    pair(tournament)
    finish(tournament, lambda entrant: entrant)
    first, second = (line.entrant for line in scoring.podium(tournament)[:2])
    entries.withdraw(tournament, first + 1)
    finish(tournament, lambda entrant: entrant)
    assert trophies.awarded(tournament)[second + 1].place == 1


@pytest.mark.parametrize(
    ("official", "computers", "champion"), [(True, 1, 1), (True, 2, None), (False, 0, None)]
)
def test_the_role_takes_an_official_tournament_of_three_people(official, computers, champion):
    tournament = ready(4, official=official, length=1)
    for entrant in tournament.entrants[4 - computers :]:
        entrant.user = None
    assert trophies.champion(played_out(tournament, mark=lambda entrant: -entrant)) == champion
