"""How long things may take, and the time that they are measured in."""

from collections.abc import Callable
from enum import StrEnum

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"
    OFF = "off"

    @property
    def is_live(self) -> bool:
        """Whether its players are expected to be watching."""
        return self in (Clock.LIVE, Clock.RELAXED)


DECISION = {Clock.LIVE: MINUTE, Clock.RELAXED: 3 * MINUTE, Clock.SLOW: DAY}
OVERDUE = {Clock.LIVE: 40, Clock.RELAXED: 2 * MINUTE, Clock.SLOW: HOUR, Clock.OFF: 10 * MINUTE}
"""When to wonder where a player is. On a live clock, that is also their nudge."""
MISSES_BEFORE_STAND_IN = 2
UNDO_LEAVING = MINUTE

BANK = 3 * DAY
BANK_REFILL = 12 * HOUR
"""The most that one decision puts back, out of what it spares of its day."""
CLAIM_AFTER = 3 * DAY
CLAIM_LASTS = 4 * DAY
WAKING_NOTICE = 3 * HOUR
"""The least that passes between a last call and the person's next quiet hours."""
LAST_CALL = {Clock.SLOW: WAKING_NOTICE, Clock.OFF: DAY}

MOST_GIVEN_BACK = MINUTE
"""For an outage whose start is not known, which is enough for a whole live decision."""

LOBBY_LIFE = HOUR
SLOW_LOBBY_LIFE = 2 * DAY
HOST_IDLE = 10 * MINUTE
SLOW_HOST_IDLE = DAY
LONG_AGO = 5 * MINUTE
"""Someone who has not touched a lobby for this long confirms before a live clock starts."""
ROLL_CALL = 2 * MINUTE
FORGOTTEN_AFTER = 7 * DAY
CLOSED_TABLE_LIFE = 30 * DAY

DRIFT = 2
"""Seconds by which the wall clock may wander before the times that are shown follow it."""


class Outage(StrEnum):
    GATEWAY = "gateway"
    STORE = "store"
    API = "api"
    PEERS = "peers"
    """Some process's players cannot act, or nobody has that process's shards."""


class Uptime:
    """Seconds that pass only while players can make moves.

    Every deadline is a reading of this, so downtime costs nobody time, and no table has to be
    rewritten after it. It is measured by `steady`, which nobody can set; `wall` only dates things.
    """

    def __init__(self, wall: Callable[[], float], steady: Callable[[], float] | None = None) -> None:
        self.wall = wall
        self.steady = steady or wall
        self.outages: set[Outage] = set()
        self.on_running: list[Callable[[], None]] = []
        """Told when the last outage ends."""
        self._behind: float | None = None
        self._stopped_at = 0.0
        self._lag = 0.0

    def now(self) -> float:
        if self.outages:
            return self._stopped_at
        return self.wall() if self._behind is None else self.steady() - self._behind

    def stop(self, why: Outage, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at
        self.outages.add(why)

    def run(self, over: Outage) -> None:
        last = self.outages == {over}
        self.outages.discard(over)
        if last:
            self.run_from(self._stopped_at)

    def run_from(self, reading: float) -> None:
        """Take it that no time has passed since a reading."""
        self.set_to(reading)
        for running in self.on_running:
            running()

    def set_to(self, reading: float) -> None:
        self._behind, self._stopped_at = self.steady() - reading, reading

    @property
    def lag(self) -> float:
        """How far it is behind the wall clock. It holds still, so that no screen changes for a rounding."""
        if abs((lag := self.wall() - self.now()) - self._lag) > DRIFT:
            self._lag = lag
        return self._lag

    def to_wall(self, reading: float) -> int:
        return round(reading + self.lag)
