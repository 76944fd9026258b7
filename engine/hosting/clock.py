"""How long things may take, and the time that they are measured in."""

from collections.abc import Callable
from enum import StrEnum

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    OFF = "off"


DECISION = {Clock.LIVE: MINUTE, Clock.SLOW: DAY}
OVERDUE = {Clock.LIVE: 40, Clock.SLOW: HOUR, Clock.OFF: 10 * MINUTE}
"""When to wonder where a player is. On the live clock, that is also their nudge."""
MISSES_BEFORE_STAND_IN = 2

LOBBY_LIFE = HOUR
SLOW_LOBBY_LIFE = 2 * DAY
FORGOTTEN_AFTER = 7 * DAY
CLOSED_TABLE_LIFE = 30 * DAY


class Outage(StrEnum):
    GATEWAY = "gateway"
    STORE = "store"


class Uptime:
    """Seconds that pass only while players can make moves.

    Every deadline is a reading of this, so downtime costs nobody time, and no table has to be
    rewritten after it.
    """

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self.outages: set[Outage] = set()
        self._behind = 0.0
        self._stopped_at = 0.0

    def now(self) -> float:
        return self._stopped_at if self.outages else self.wall() - self._behind

    def stop(self, why: Outage, at: float | None = None) -> None:
        self._stopped_at = self.now() if at is None else at
        self.outages.add(why)

    def run(self, over: Outage) -> None:
        if self.outages == {over}:
            self._behind = self.wall() - self._stopped_at
        self.outages.discard(over)

    def to_wall(self, reading: float) -> int:
        return round(reading + self.wall() - self.now())
