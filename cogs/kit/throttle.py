"""The limit on how fast one person can send commands."""

import math
from collections.abc import Callable

from cachetools import TTLCache

from cogs.words import tr
from engine.refusals import Refusal

BURST = 60
SECONDS_EACH = 1.0


class Throttle:
    """Allows a burst, then one a second. Moves are not counted: the game itself limits those."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._paid_up: TTLCache[int, float] = TTLCache(math.inf, BURST * SECONDS_EACH, now)

    def allows(self, user: int) -> bool:
        now = self._now()
        paid_up = max(now, self._paid_up.get(user, now)) + SECONDS_EACH
        if paid_up - now > BURST * SECONDS_EACH:
            return False
        self._paid_up[user] = paid_up
        return True

    def check(self, user: int) -> None:
        if not self.allows(user):
            raise Refusal(
                tr("That's over {n} commands a minute. Wait a few seconds, and try again.", n=BURST)
            )
