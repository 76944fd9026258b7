"""The daily puzzle: its days, its seeds and its streaks. A day is a UTC date, such as `2027-01-31`."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b
from typing import NamedTuple

from engine.chance import SEED_BYTES
from engine.hosting.clock import DAY


class Streak(NamedTuple):
    current: int
    best: int


def day_of(wall: float) -> str:
    return datetime.fromtimestamp(wall, UTC).date().isoformat()


def day_before(day: str) -> str:
    return str(date.fromisoformat(day) - timedelta(days=1))


def end_of(day: str) -> int:
    """The Unix time at which a day's board closes, which is also when its seed stops being secret."""
    return int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) + DAY


def seed_for(secret: bytes, day: str) -> bytes:
    """The same for everyone, and no help in guessing another day's."""
    return blake2b(f"deal {day}".encode(), key=secret, digest_size=SEED_BYTES).digest()  # not words


def streak(finished: Iterable[str], day: str) -> Streak:
    """Runs of consecutive days: the one that ends on `day`, and the longest.

    >>> streak(["2027-01-28", "2027-01-29", "2027-01-31"], "2027-01-31")
    Streak(current=1, best=2)
    """
    runs: dict[int, int] = {}
    for number in sorted(date.fromisoformat(each).toordinal() for each in finished):
        runs[number] = runs.get(number - 1, 0) + 1
    return Streak(runs.get(date.fromisoformat(day).toordinal(), 0), max(runs.values(), default=0))
