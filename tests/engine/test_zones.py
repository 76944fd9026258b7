from datetime import datetime, timedelta

import pytest

from engine.refusals import Refusal
from engine.zones import read_zone, zone_of


@pytest.mark.parametrize(
    ("typed", "name", "hours_in_july"),
    [
        ("berlin", "Europe/Berlin", 2),
        (' "New York" ', "America/New_York", -4),
        ("europe/paris", "Europe/Paris", 2),
        ("Paris, France", "Europe/Paris", 2),
        ("São Paulo", "America/Sao_Paulo", -3),
        ("India", "Asia/Kolkata", 5.5),
        ("EST", "America/New_York", -4),
        ("pacific time", "America/Los_Angeles", -7),
        ("gmt", "UTC", 0),
        ("UTC+2", "UTC+02:00", 2),
        ("gmt − 3:30", "UTC-03:30", -3.5),
        ("-8", "UTC-08:00", -8),
        ("+0545", "UTC+05:45", 5.75),
    ],
)
def test_a_zone_is_read_as_people_type_it(typed, name, hours_in_july):
    assert read_zone(typed) == read_zone(name) == name
    assert zone_of(name).utcoffset(datetime.fromisoformat("2026-07-01")) == timedelta(hours=hours_in_july)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Berln", "Did you mean Berlin"),
        ("USA", "several time zones"),
        ("UTC+15", "UTC-12 to UTC\\+14"),
        ("", "Try a big city"),
        ("../zones", "Try a big city"),
        ("x" * 61, "too long"),
    ],
)
def test_anything_else_is_refused_with_advice(typed, advice):
    with pytest.raises(Refusal, match=advice):
        read_zone(typed)
