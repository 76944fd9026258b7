"""When a server hears how its games have gone. Days are UTC, as the daily's and the seasons' are.

Only what is fresh is ever due, so downtime leaves no backlog.
"""

from datetime import date, timedelta
from typing import NamedTuple

from engine import daily
from engine.hosting.clock import MINUTE

SEASON_IS_NEWS_FOR = 3
"""Days."""
SPREAD = 4 * MINUTE
"""So that every server's does not reach Discord in the same second."""


class Due(NamedTuple):
    daily: str
    week: str | None
    """The Monday that began it."""
    season: str | None


def due(today: str) -> Due:
    """
    >>> due("2027-02-01")
    Due(daily='2027-01-31', week='2027-01-25', season='2027-01')
    >>> due("2027-02-04")
    Due(daily='2027-02-03', week=None, season=None)
    """
    day = date.fromisoformat(today)
    return Due(
        daily=daily.day_before(today),
        week=str(day - timedelta(weeks=1)) if day.weekday() == 0 else None,
        season=f"{day - timedelta(days=day.day):%Y-%m}" if day.day <= SEASON_IS_NEWS_FOR else None,
    )


def next_edition(guild: int, today: str) -> int:
    """Just after midnight. The high part of an id is a time, and so is spread evenly."""
    return daily.end_of(today) + 1 + (guild >> 22) % SPREAD
