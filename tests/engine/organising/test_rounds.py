from datetime import UTC, datetime

import pytest

from engine.hosting.clock import DAY, HOUR, MINUTE
from engine.hosting.table import Person
from engine.organising.tournaments import entries, opening, rounds, times, weekly
from engine.organising.tournaments.tournament import MOST, Stage, Status
from engine.refusals import Refusal
from tests.engine.organising.field import NOW, finish, pair, ready

BERLIN = "Europe/Berlin"


def later(seconds, down=0):
    return NOW._replace(up=NOW.up + seconds - down, wall=NOW.wall + seconds)


def planned(wait, **settings):
    starts = int(NOW.wall + wait)
    tournament = ready(
        3, stage=Stage.DRAFT, due=None, starts=starts, weekly=times.local(starts, "UTC"), **settings
    )
    opening.post(tournament, NOW)
    return tournament


@pytest.mark.parametrize(
    ("typed", "meant"),
    [  # It is 14:00 on Monday 16 June.
        ("in 30m", "06-16T14:30"),
        (' "In 1h30" ', "06-16T15:30"),
        ("in 2 hours and 15 minutes", "06-16T16:15"),
        ("Friday 8pm", "06-20T20:00"),
        ("8:30 p.m. on Fri", "06-20T20:30"),
        ("monday 8pm", "06-16T20:00"),
        ("monday 1pm", "06-23T13:00"),
        ("next monday 8pm", "06-23T20:00"),
        ("9am", "06-17T09:00"),
        ("friday midnight", "06-21T00:00"),
        ("8pm EST", "06-17T02:00"),
        ("tomorrow at noon", "06-17T12:00"),
        ("16 june 20:00", "06-16T20:00"),
        ("3/7 8pm", "07-03T20:00"),
        ("2025-07-03T19:30:00Z", "07-03T21:30"),
        ("<t:1750085200:R>", "06-16T16:46"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    assert times.local(times.read_time(typed, BERLIN, NOW.wall), BERLIN)[5:16] == meant


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("friday", "time of day"),
        ("25:00", "no such time"),
        ("31 feb 8pm", "can't read the day"),
        ("yesterday 8pm", "has passed"),
        ("<t:5>", "has passed"),
        ("in 999999999999999999 weeks", "90 days"),
        ("1h" * 40, "too long"),
    ],
)
def test_a_bad_time_is_refused_with_its_reason(typed, why):
    with pytest.raises(Refusal, match=why):
        times.read_time(typed, BERLIN, NOW.wall)


def test_a_weekly_time_keeps_to_the_local_clock_across_daylight_saving():
    def weeks(first):
        moment = datetime.fromisoformat(first).replace(tzinfo=UTC).timestamp()
        return [
            times.local(times.next_weekly(first, BERLIN, moment + n * 7 * DAY), BERLIN)[5:16] for n in (0, 1)
        ]

    assert weeks("2025-10-17T20:00:00") == ["10-24T20:00", "10-31T20:00"]
    assert weeks("2025-03-23T02:30:00") == ["03-30T03:30", "04-06T02:30"]


@pytest.mark.parametrize("wait", [DAY, 5 * MINUTE])
def test_after_long_downtime_there_is_one_next_edition_and_no_backlog(wait):
    tournament, now = planned(wait), later(30 * DAY, down=30 * DAY)
    rounds.keep_time(tournament, now)
    assert "offline" in tournament.ending
    assert weekly.sequel(tournament, now).starts == tournament.starts + 35 * DAY


def test_after_short_downtime_there_is_still_time_to_check_in():
    tournament, now = planned(HOUR), later(HOUR + 20 * MINUTE, down=HOUR)
    rounds.keep_time(tournament, now)
    assert (tournament.stage, tournament.due) == (Stage.CHECK_IN, now.up + 3 * MINUTE)


def test_a_weekly_event_that_nobody_comes_to_stops():
    tournament, held = planned(DAY), 0
    tournament.entrants = []
    while tournament:
        for early in (10 * MINUTE, 0):
            rounds.keep_time(tournament, now := later(tournament.starts - NOW.wall - early))
        assert tournament.ending == opening.TOO_FEW
        tournament, held = weekly.sequel(tournament, now), held + 1
    assert held == weekly.MOST_UNPLAYED


def test_start_now_waits_for_check_in_unless_it_is_pressed_again():
    tournament = planned(DAY)
    entries.join(tournament, Person(9, "Late"))
    opening.start_now(tournament, 1, NOW)
    assert not rounds.wants_round(tournament, later(2 * MINUTE))
    opening.start_now(tournament, 1, NOW)
    assert rounds.wants_round(tournament, NOW)
    assert tournament.entrant(9).status is Status.EXPECTED


@pytest.mark.parametrize(("others_end", "limit"), [(1, 30), (25, 35), (None, 60)])
def test_a_round_is_cut_short_once_only_stragglers_are_left(others_end, limit):
    tournament = ready(32)
    matches = pair(tournament).matches
    for minute in range(70):
        for seat in (seat for match in matches[2:] for seat in match.seats if minute == others_end):
            seat.mark = 0
        rounds.keep_time(tournament, later(minute * MINUTE))
        assert tournament.rounds[-1].last_call == (minute >= limit - 10)
        assert rounds.has_run_out(tournament, later(minute * MINUTE)) == (minute >= limit)


def test_starting_early_with_too_few_loses_nobodys_entry():
    tournament = planned(DAY)
    for entrant in tournament.entrants:
        entrant.status = Status.EXPECTED
    opening.start_now(tournament, 1, NOW)
    rounds.keep_time(tournament, later(3 * MINUTE))
    assert (tournament.stage, tournament.until) == (Stage.SIGN_UP, tournament.starts)
    assert [entrant.status for entrant in tournament.entrants] == [Status.EXPECTED] * 3


def test_a_pause_gives_its_time_back_and_ends_by_itself():
    tournament = ready(4)
    pair(tournament)
    rounds.pause(tournament, later(MINUTE))
    assert rounds.next_look(tournament, NOW) == NOW.wall + MINUTE + 7 * DAY
    rounds.keep_time(tournament, now := later(MINUTE + 7 * DAY))
    assert (tournament.paused, tournament.due) == (None, now.up + 59 * MINUTE)


def test_with_no_game_finished_there_is_no_podium():
    tournament = ready(3, length=1)
    for seat in pair(tournament).matches[0].seats:
        seat.forfeit = True
    finish(tournament, lambda entrant: 0)
    assert tournament.stage is Stage.CALLED_OFF


def test_it_takes_256_and_tells_their_names_apart():
    tournament = ready(MOST - 1)
    entries.join(tournament, Person(900, "p0"))
    assert tournament.entrant(900).name == "p0 2"
    with pytest.raises(Refusal, match="full"):
        entries.join(tournament, Person(901, "One more"))
