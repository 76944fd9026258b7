"""Rate limits. Discord publishes the global one; a channel's and a token's are the ones commonly seen."""

import math
import time
from collections import defaultdict

from tests.wire.errors import RateLimited

BUCKETS = {
    "POST /channels/{channel}/messages": "send",
    "PATCH /channels/{channel}/messages/{message}": "edit",
}


class Window:
    """So many requests, in a period that starts with the first of them."""

    def __init__(self, limit, seconds):
        self.limit = limit
        self.seconds = seconds
        self.remaining = 0
        self.ends = -math.inf

    def take(self, now):
        if now >= self.ends:
            self.remaining, self.ends = self.limit, now + self.seconds
        if not self.remaining:
            return False
        self.remaining -= 1
        return True


class Limits:
    def __init__(self, enabled):
        self.enabled = enabled
        self.everywhere = Window(50, 1)
        self.per_channel = (5, 5)
        self.per_token = (5, 2)
        self._windows = defaultdict(lambda: Window(*self.per_channel))

    def admit(self, route, channel, headers):
        """Count a request made with the bot's token, and describe its bucket in the reply's `headers`."""
        if not self.enabled:
            return
        now = time.monotonic()
        if not self.everywhere.take(now):
            raise RateLimited(self.everywhere.ends - now, everywhere=True)
        if route in BUCKETS:
            _count(self._windows[route, channel], BUCKETS[route], headers)

    def admit_token(self, interaction, headers):
        """Count a request made with an interaction's token, which is limited as a webhook is."""
        if self.enabled:
            interaction.window = interaction.window or Window(*self.per_token)
            _count(interaction.window, "webhook", headers)


def _count(window, bucket, headers):
    now = time.monotonic()
    admitted = window.take(now)
    # Rounded up, or a client that waits exactly as told would come back too soon.
    wait = math.ceil((window.ends - now) * 1000) / 1000
    headers["X-RateLimit-Bucket"] = bucket
    headers["X-RateLimit-Limit"] = str(window.limit)
    headers["X-RateLimit-Remaining"] = str(window.remaining)
    headers["X-RateLimit-Reset"] = f"{time.time() + wait:.3f}"
    headers["X-RateLimit-Reset-After"] = f"{wait:.3f}"
    if not admitted:
        raise RateLimited(wait)
