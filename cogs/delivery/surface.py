"""One message that shows a table."""

import asyncio
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from cogs.kit.reply import Edit
from db.messages import Address

PUBLIC = 0
"""Stands in for the user of the public table."""
TOKEN_LIFE = 14.5 * 60


class Place(Enum):
    CHANNEL = auto()
    DM = auto()
    EPHEMERAL = auto()


class Token(NamedTuple):
    edit: Edit
    expires: float


class Aside(NamedTuple):
    """What a screen shows besides the game, for as long as the same decision is open."""

    ask: int = -1
    draft: str = ""
    note: str = ""


@dataclass(eq=False)
class Surface:
    user: int
    place: Place
    address: Address | None = None
    token: Token | None = None
    aside: Aside = field(default_factory=Aside)
    shown: bytes = b""
    """The fingerprint of what it is known to show."""
    shown_at: float = 0.0

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held across each request, so that an older screen never lands on top of a newer one."""
    stale: bool = False
    behind: bool = False
    """Whether the last attempt to show it was given up."""
    plain: bool = False
    """Whether Discord rejected it with pictures, so that it is tried without until its next tap."""
    resend: bool = False
    """Whether it should be a new message rather than an edit."""
    nonce: str = ""
    """Of an attempt to send it whose fate is unknown."""
    working: bool = False
    answers_due: int = 0
    """Interactions that are about to show it, which makes any other edit a waste."""

    def live_token(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires else None

    def forget_message(self) -> None:
        self.address, self.token, self.shown = None, None, b""
