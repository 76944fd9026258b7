"""How long each part of a tournament may take."""

from typing import NamedTuple

from engine.hosting.clock import DAY, HOUR, MINUTE, Clock
from engine.organising.tournaments.tournament import Tournament

DRAFT_LIFE = HOUR
SIGN_UP_LIFE = 14 * DAY
"""Of one that has no time, and waits for its organiser."""
LEAST_CHECK_IN = 3 * MINUTE
"""However soon it was to start, or however late the bot came back."""
LONGEST_PAUSE = 7 * DAY
KEPT_FOR = 30 * DAY
BREAK_PACES = 30
DESERTED = 5 * MINUTE
"""How long after its last move a table waits, once computers stand in for everyone at it."""


class Timing(NamedTuple):
    check_in: int
    """How long before the start it opens."""
    hurried_check_in: int
    """How long it lasts after **Start now**, unless everyone is in."""
    too_late: int
    """If the bot is down until this long after the start, people have gone home."""
    longest_round: int
    shortest_round: int
    """The least to which a round is cut, however soon the other tables finish."""
    last_call: int


_TIMINGS = {
    Clock.LIVE: Timing(10 * MINUTE, 3 * MINUTE, HOUR, HOUR, 30 * MINUTE, 10 * MINUTE),
    Clock.RELAXED: Timing(10 * MINUTE, 3 * MINUTE, HOUR, 2 * HOUR, HOUR, 20 * MINUTE),
    Clock.SLOW: Timing(DAY, DAY, 3 * DAY, 14 * DAY, 7 * DAY, 2 * DAY),
}


class Now(NamedTuple):
    up: float
    """A reading of `Uptime`."""
    wall: float
    pace: float = 1.0


def timing(tournament: Tournament) -> Timing:
    return _TIMINGS[tournament.clock]
