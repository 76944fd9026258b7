"""What Discord's errors mean for a message."""

from enum import Enum, auto

import discord


class Trouble(Enum):
    DEAD_TOKEN = auto()
    MESSAGE_LOST = auto()
    """It is gone or cannot be edited, but a new one can be sent."""
    DMS_CLOSED = auto()
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    PASSING = auto()
    """Worth trying again."""
    OUR_MISTAKE = auto()


_BY_CODE = {
    10003: Trouble.CHANNEL_GONE,
    10008: Trouble.MESSAGE_LOST,
    10015: Trouble.DEAD_TOKEN,  # unknown webhook
    10062: Trouble.DEAD_TOKEN,  # the interaction expired
    30046: Trouble.MESSAGE_LOST,  # too many edits to an old message
    40003: Trouble.PASSING,  # DMs opened too fast
    40060: Trouble.DEAD_TOKEN,  # already answered
    50001: Trouble.FORBIDDEN,
    50007: Trouble.DMS_CLOSED,
    50013: Trouble.FORBIDDEN,
    50027: Trouble.DEAD_TOKEN,
    50083: Trouble.MESSAGE_LOST,  # an archived thread, which sending reopens
    50278: Trouble.DMS_CLOSED,  # "no shared server", which is also said of members with DMs off
    160005: Trouble.FORBIDDEN,  # a locked thread
}


def is_rate_limit(error: Exception) -> bool:
    return isinstance(error, discord.RateLimited) or getattr(error, "status", 0) == 429


def trouble_of(error: Exception) -> Trouble:
    if not isinstance(error, discord.HTTPException):
        return Trouble.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if is_rate_limit(error) or error.status >= 500:
        return Trouble.PASSING
    return Trouble.FORBIDDEN if error.status in (401, 403) else Trouble.OUR_MISTAKE
