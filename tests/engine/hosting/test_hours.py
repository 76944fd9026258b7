from datetime import datetime
from random import Random

import pytest

from engine.catalogue import GAMES
from engine.hosting import lobby, patience
from engine.hosting.clock import BANK, DAY, HOUR, WAKING_NOTICE, Clock
from engine.hosting.hours import Absences, Hours, come_home, go_away
from engine.hosting.table import Person, Venue
from engine.refusals import Refusal
from engine.zones import zone_of


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("asleep", "awake"),
    [
        ("2027-03-27T22:00+01:00", "2027-03-28T07:00+02:00"),
        ("2027-10-30T22:00+02:00", "2027-10-31T07:00+01:00"),
        ("2027-10-31T02:30+01:00", "2027-10-31T07:00+01:00"),
        ("2027-06-01T21:59+02:00", "2027-06-01T21:59+02:00"),
        ("2027-06-01T07:00+02:00", "2027-06-01T07:00+02:00"),
    ],
)
def test_quiet_hours_follow_the_clock_on_the_wall(asleep, awake):
    assert Hours(zone="Europe/Berlin", quiet_from=22, quiet_for=9).waking(at(asleep)) == at(awake)


def test_every_deadline_follows_three_waking_hours_and_is_never_early():
    chance = Random(1)
    table = lobby.new_table(GAMES["hlm"], Venue(1, 2), Person(1, "Ada"), Clock.SLOW)
    (player,) = table.players
    for _ in range(2000):
        zone = chance.choice(["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "UTC+05:45"])
        player.hours = hours = Hours(
            zone=zone, quiet_from=chance.randrange(24), quiet_for=chance.randint(1, 12)
        )
        wall = at(chance.choice(["2027-03-08", "2027-03-22", "2027-03-29", "2027-10-25"]) + "T00:00Z")
        wall += chance.randrange(3 * DAY)
        patience.begin(table, player, 0, wall)
        assert DAY + BANK <= player.due <= DAY + BANK + 16 * HOUR
        for before in range(1, WAKING_NOTICE, 1799):
            hour = datetime.fromtimestamp(wall + player.due - before, zone_of(zone)).hour
            assert (hour - hours.quiet_from) % 24 >= hours.quiet_for, (hours, wall)


def test_time_away_is_limited_each_year_and_what_is_unused_is_given_back():
    now = at("2027-06-01T00:00Z")
    hours, taken = come_home(*go_away(Hours(), Absences(), 21 * DAY, now), now + 20 * DAY)
    with pytest.raises(Refusal, match="10 days of time away left"):
        go_away(hours, taken, 11 * DAY, now + 30 * DAY)
    hours, taken = go_away(hours, taken, 10 * DAY, now + 30 * DAY)
    with pytest.raises(Refusal, match="already away"):
        go_away(hours, taken, DAY, now + 31 * DAY)
    assert (taken.left(at("2027-12-31T23:59Z")), taken.left(at("2028-01-01T00:00Z"))) == (0, 30 * DAY)
