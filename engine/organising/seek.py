"""One person's place in the queue, and what the queue needs from a database."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from msgspec import Struct

from engine import ratings
from engine.hosting.clock import DAY, HOUR, MINUTE, Clock
from engine.hosting.store import Change
from engine.hosting.table import Venue
from engine.language.catalogs import later

ROUND, SEEK = "queue", "seek"
"""The kinds of appointment: a round of matching, and whatever is next for one seek."""
ANY_GAME = ""
CHANGED = later(
    "Your seek changed just then: you may have been matched. `/seek` and `/mygames` show where you are."
)
FREE_WALKOUTS = 1
"""Anyone can be called away once."""
MOST_WALKOUTS = 5


class Patience(NamedTuple):
    """In seconds, from the start of a seek."""

    round: int
    """A table that is short of its best size waits this long for more."""
    advertise: int
    """The server's role is pinged."""
    fill: int
    """Computers make up a table whose people are too few to play."""
    offer: int
    """Someone who is still alone is offered computers."""
    lapse: int


LIVE = Patience(30, MINUTE, 90, 2 * MINUTE, 30 * MINUTE)
SLOW = Patience(10 * MINUTE, 20 * MINUTE, 3 * HOUR, 6 * HOUR, 3 * DAY)


class Stage(IntEnum):
    """What has been done about a seek that is still unmatched."""

    NEW = 0
    ADVERTISED = 1
    OFFERED = 2


class Seek(Struct, frozen=True, kw_only=True):
    id: int = 0
    user: int
    game: str
    clock: Clock
    venue: Venue
    """The channel that they asked in, or else their DM."""
    everywhere: bool
    origin: int = 0
    """As a table's is."""
    since: float = 0.0
    """The Unix time from which it can be matched."""
    until: float = 0.0
    ratings: dict[str, int] = {}
    """By game, from everywhere that they have played."""
    stage: Stage = Stage.NEW
    ticket: int | None = None
    """The message in their DM that shows it."""
    table: int | None = None
    """Where they have been seated. Their place is kept until it starts, in case it does not."""
    dropped: str = ""
    """Why it has left the queue, which they have yet to be told."""

    @property
    def waiting(self) -> bool:
        return self.table is None and not self.dropped

    @property
    def patience(self) -> Patience:
        return LIVE if self.clock.is_live else SLOW

    def rating(self, game: str) -> int:
        return self.ratings.get(game, ratings.START)

    def delay(self, walkouts: int) -> int:
        """How long someone is held back, for the games that they have lately walked out on."""
        return min(max(walkouts - FREE_WALKOUTS, 0), MOST_WALKOUTS) * self.patience.offer


class Ticket(NamedTuple):
    """A seek, as its owner is shown it."""

    seek: Seek
    now: float
    place: int = 1
    among: int = 1
    """How many are waiting for something that it fits, itself included."""


class Store(Protocol):
    """Each change also makes the appointments that it calls for. One that finds a seek changed is `Stale`."""

    async def get(self, seek: int) -> Seek | None: ...

    async def of(self, user: int) -> Seek | None: ...

    async def waiting(self) -> tuple[list[Seek], Mapping[int, set[int]]]:
        """Everyone in the queue, and whom each has blocked."""

    async def place(self, seek: Seek) -> tuple[int, int]:
        """A ticket's `place` and `among`."""

    async def ratings(self, user: int) -> dict[str, int]: ...

    async def add(self, seek: Seek, old: Seek | None, now: float) -> Seek:
        """In place of the person's old one. Returns it with its id."""

    async def remove(self, seek: Seek) -> None: ...

    async def drop(self, seek: Seek, why: str, now: float) -> None: ...

    async def advance(self, seek: Seek, stage: Stage) -> None: ...

    async def seat(self, seeks: Sequence[Seek], changes: Sequence[Change]) -> None:
        """Store one new table and take its people off the queue, or do neither."""

    async def put_back(self, seek: Seek, until: float, now: float) -> None: ...

    async def review(self, table: int, now: float) -> None:
        """Have the seeks that were seated at a table looked at again."""
