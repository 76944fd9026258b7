"""When a person is not to be expected: their quiet hours, and their time away. All times here are Unix."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from itertools import count as counting

from msgspec import Struct, structs

from engine.hosting.clock import DAY, HOUR
from engine.refusals import Refusal, Stale
from engine.wording import count, listed
from engine.words import tr
from engine.zones import zone_of

AWAY_A_YEAR = 30 * DAY
LONGEST_QUIET = 12
"""Hours."""


class Hours(Struct, frozen=True, kw_only=True):
    """Every field is stored, since settings are changed by merging."""

    zone: str = ""
    quiet_from: int = 0
    """An hour of the day, in that zone."""
    quiet_for: int = 0
    """Hours by the clock on their wall, so one more or fewer pass on the night that it changes."""
    away_until: int = 0

    def is_away(self, at: float) -> bool:
        return at < self.away_until

    def waking(self, at: float, lasting: float = 0) -> float:
        """The first moment from `at` on that begins so many seconds outside quiet hours."""
        for start, end in self._nights(at):
            if at + lasting < start:
                break
            at = max(at, end)
        return at

    def reachable(self, at: float) -> float:
        """The first moment from `at` on at which they are neither away nor asleep."""
        return self.waking(max(at, self.away_until))

    def _nights(self, around: float) -> Iterator[tuple[float, float]]:
        if not (self.zone and self.quiet_for):
            return
        zone = zone_of(self.zone)
        first = datetime.combine(datetime.fromtimestamp(around, zone), time(self.quiet_from), zone)
        for days in counting(-1):
            start = first + timedelta(days=days)
            yield start.timestamp(), (start + timedelta(hours=self.quiet_for)).timestamp()


class Absences(Struct, frozen=True):
    """The time away that a person has taken. An absence counts in the year (UTC) in which it begins."""

    year: int = 0
    taken: int = 0

    def left(self, now: float) -> int:
        return AWAY_A_YEAR - (self.taken if self.year == _year(now) else 0)


def go_away(hours: Hours, absences: Absences, seconds: int, now: float) -> tuple[Hours, Absences]:
    """It is all charged at once."""
    if hours.is_away(now):
        raise Stale(tr("You're already away. Press **I'm back** first, to choose another length."))
    if not 0 < seconds <= (left := absences.left(now)):
        raise Refusal(tr("You have {time} of time away left this year.", time=span(left)))
    taken = AWAY_A_YEAR - left + seconds
    return structs.replace(hours, away_until=int(now) + seconds), Absences(_year(now), taken)


def come_home(hours: Hours, absences: Absences, now: float) -> tuple[Hours, Absences]:
    """What was not used is given back."""
    if not hours.is_away(now):
        raise Stale(tr("You aren't away, so your clocks are already running."))
    unused = hours.away_until - int(now)
    return structs.replace(hours, away_until=0), Absences(absences.year, absences.taken - unused)


def span(seconds: float) -> str:
    """Never more than there is.

    >>> span(3 * DAY), span(DAY + 2.9 * HOUR), span(100), span(0)
    ('3 days', '1 day and 2 hours', 'under an hour', '0 days')
    """
    days, hours = divmod(int(seconds // HOUR), 24)
    parts = [count(days, "day")] * bool(days) + [count(hours, "hour")] * bool(hours)
    return listed(parts) or (tr("under an hour") if seconds > 0 else count(0, "day"))


def _year(at: float) -> int:
    return datetime.fromtimestamp(at, UTC).year
