"""Discord's ids, which also tell the time."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000

_counter = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - EPOCH_MS) << 22 | next(_counter) % (1 << 22)


def guild_snowflake(number):
    """An id on shard `number % count`, for any count up to 16, all of which divide 720,720."""
    return (720_720 * 100_000 + number) << 22


def timestamp(of):
    return datetime.fromtimestamp(((of >> 22) + EPOCH_MS) / 1000, UTC).isoformat()
