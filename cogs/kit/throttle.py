"""The limit on how fast one person can send commands."""

from collections.abc import Callable

from engine.refusals import Refusal

BURST = 60
SECONDS_EACH = 1.0
_TIDY_AT = 10_000


class Throttle:
    """Allows a burst, then one a second. Moves are not counted: the game itself limits those."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._paid_up: dict[int, float] = {}

    def allows(self, user: int) -> bool:
        now = self._now()
        if len(self._paid_up) > _TIDY_AT:
            self._paid_up = {other: at for other, at in self._paid_up.items() if at > now}
        paid_up = max(now, self._paid_up.get(user, now)) + SECONDS_EACH
        if paid_up - now > BURST * SECONDS_EACH:
            return False
        self._paid_up[user] = paid_up
        return True

    def check(self, user: int) -> None:
        if not self.allows(user):
            raise Refusal(f"That's over {BURST} commands a minute. Wait a few seconds, and try again.")
