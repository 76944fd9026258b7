"""What Discord's errors mean for a message."""

from enum import Enum, auto

import discord

from cogs.kit.reply import UPLOADS_LIMITED

UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
EDIT_QUOTA = 30046
"""Too many edits to a message over an hour old. It comes as a 429, but waiting is no cure."""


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
    NO_UPLOADS = auto()


_BY_CODE = {
    10003: Trouble.CHANNEL_GONE,
    UNKNOWN_MESSAGE: Trouble.MESSAGE_LOST,
    10013: Trouble.DMS_CLOSED,  # unknown user
    10015: Trouble.DEAD_TOKEN,  # unknown webhook
    10062: Trouble.DEAD_TOKEN,  # the interaction expired
    EDIT_QUOTA: Trouble.MESSAGE_LOST,
    40003: Trouble.PASSING,  # DMs opened too fast
    40060: Trouble.DEAD_TOKEN,  # already answered
    40094: Trouble.DEAD_TOKEN,  # its five follow-ups are spent
    50001: Trouble.FORBIDDEN,
    50005: Trouble.MESSAGE_LOST,  # sent by another application
    50007: Trouble.DMS_CLOSED,
    50013: Trouble.FORBIDDEN,
    50027: Trouble.DEAD_TOKEN,
    50033: Trouble.DMS_CLOSED,  # invalid recipient
    50083: Trouble.MESSAGE_LOST,  # an archived thread, which sending reopens
    50278: Trouble.DMS_CLOSED,  # "no shared server", which is also said of members with DMs off
    160005: Trouble.FORBIDDEN,  # a locked thread
    200000: Trouble.FORBIDDEN,  # AutoMod
    UPLOADS_LIMITED: Trouble.NO_UPLOADS,
}


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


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
