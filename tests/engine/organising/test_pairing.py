from collections import Counter

import pytest

from engine.organising.tournaments import pairing, scoring
from engine.organising.tournaments.tournament import FEWEST, MOST, Format
from tests.engine.organising.field import by_form, finish, meetings, pair, played_out, ready


def test_everyone_has_a_legal_table_but_for_one_bye_where_there_is_no_other_way(game):
    for people in range(FEWEST, MOST + 1):
        sizes = pairing.sizes(people, game)
        unseatable = (game.seats == range(2, 3) and people % 2) or (game.seats[0] == 3 and people == 5)
        assert people - sum(sizes) == bool(unseatable)
        assert max(sizes) - min(sizes) <= 1
        assert game.solitaire or set(sizes) <= set(game.seats)


@pytest.mark.parametrize(("key", "people", "length"), [("hlm", 32, 4), ("battle-wagon", 12, 6)])
def test_nobody_meets_twice_while_it_can_be_helped(key, people, length):
    tournament = played_out(ready(people, key, length=length))
    assert set(meetings(tournament).values()) == {1}
    for each in tournament.rounds:
        assert sorted(n for match in each.matches for n in match.entrants) == list(range(people))


def test_the_winners_meet_in_the_second_round():
    tournament = ready(16)
    pair(tournament)
    finish(tournament, by_form(1))
    points = {line.entrant: line.points for line in scoring.standings(tournament)}
    tables = [{points[n] for n in match.entrants} for match in pair(tournament).matches]
    assert tables == [{12}, {8}, {4}, {0}]


def test_everyone_has_a_bye_before_anyone_has_two():
    tournament = played_out(ready(5, length=5))
    assert sorted(n for each in tournament.rounds for n in each.byes) == list(range(5))


def test_at_one_table_everyone_gets_every_seat():
    tournament = played_out(ready(4, length=4))
    seats = Counter(pair for each in tournament.rounds for pair in enumerate(each.matches[0].entrants))
    assert len(seats) == 16


@pytest.mark.parametrize(
    ("key", "people", "fields"),
    [("hlm", 14, [14, 8, 4]), ("hlm", 5, [5, 3]), ("battle-wagon", 11, [11, 6, 3, 2])],
)
def test_a_knockout_halves_its_field_and_whoever_always_wins_is_champion(key, people, fields):
    tournament = played_out(ready(people, key, format=Format.KNOCKOUT), mark=lambda entrant: entrant)
    assert [len(r.byes) + sum(len(m.seats) for m in r.matches) for r in tournament.rounds] == fields
    assert scoring.podium(tournament)[0].entrant == people - 1


def test_a_knockout_keeps_its_winners_apart():
    tournament = ready(16, format=Format.KNOCKOUT)
    pair(tournament)
    finish(tournament, by_form(1))
    points = {line.entrant: line.points for line in scoring.standings(tournament)}
    assert [sorted(points[n] for n in m.entrants) for m in pair(tournament).matches] == [[8, 8, 12, 12]] * 2
