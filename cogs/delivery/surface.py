"""One message about a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from cogs.kit.reply import Edit
from db.messages import Address

PUBLIC = 0
"""Stands in for the user of the public table."""
TOKEN_LIFE = 14.5 * 60
LISTED = "list"
"""The stored name of a DM that several tables share."""


class Place(Enum):
    CHANNEL = auto()
    DM = auto()
    EPHEMERAL = auto()
    NUDGE = auto()
    INVITATION = auto()
    CALL = auto()
    RESULT = auto()

    @property
    def notice(self) -> str:
        """The stored name of a message that is deleted once it has served, or "" for a screen."""
        return "" if self in (Place.CHANNEL, Place.DM, Place.EPHEMERAL) else self.name.lower()


Spot: TypeAlias = tuple[int, Place]
"""Whose message it is, and which of theirs."""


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

    parked: bool = False
    """Whether it has said that play has gone elsewhere."""
    listed: Address | None = None
    """The list of its owner's turns, while that names this table."""
    holding: bool = False
    """Whether its table's clocks are waiting for it to be shown."""
    broken: bool = False
    """Whether it failed by a mistake of ours, which trying again would only repeat."""
    retired: list[tuple[Address, Token | None]] = field(default_factory=list)
    """Messages that it has moved from, and that do not yet say so."""
    basis: object = None
    """What `shown` was made from. While it stays the same, the screen need not even be made again."""

    @property
    def spot(self) -> Spot:
        return self.user, self.place

    def live_token(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires else None

    def editable(self, now: float) -> bool:
        return bool(self.live_token(now) if self.place is Place.EPHEMERAL else self.address)

    async def settled(self) -> None:
        """Until any request that is under way is over, since it may move it to a new message."""
        async with self.lock:
            pass

    def forget_message(self) -> None:
        self.address, self.token, self.shown = None, None, b""

    def retire_message(self) -> None:
        if self.address:
            self.retired.append((self.address, self.token))
        self.forget_message()

    def move_to(self, message: int, token: Token | None) -> None:
        """It is about to be settled on a message, which may be the one that it has."""
        if self.address and self.address.message != message:
            self.retire_message()
        self.token, self.resend, self.nonce = token, False, ""

    def doubt(self, *, token_too: bool = False) -> None:
        """It may not show what we think, so the next edit must not be skipped."""
        self.shown, self.token = b"", None if token_too else self.token

    def ask_anew(self, aside: Aside) -> None:
        self.resend, self.aside = True, aside

    def mark_stale(self) -> bool:
        """Its whole queue is this one flag. Returns whether a worker has to be started."""
        idle, self.stale, self.working = not self.working, True, True
        return idle

    def rounds(self) -> Iterator[None]:
        """Once for each time that it is found stale, for its one worker."""
        try:
            while self.stale:
                yield
        finally:
            self.working = False

    @contextmanager
    def answering(self, aside: Aside) -> Iterator[None]:
        self.aside, self.plain = aside, False
        self.answers_due += 1
        try:
            yield
        finally:
            self.answers_due -= 1
