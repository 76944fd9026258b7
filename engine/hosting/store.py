"""What the host needs from a database."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from msgspec import Struct, field

from engine.contract import Move, Outcome
from engine.hosting.table import Kind, Table, Unrated
from engine.opponents.levels import Level
from engine.playthrough import Line
from engine.refusals import Refusal
from engine.words import tr


class StoreUnavailable(Refusal):
    """The disk is full, or the database is locked or out of reach. Nothing was changed."""

    def __init__(self) -> None:
        super().__init__(
            tr("I couldn't save that just now, so nothing has changed. Please try again shortly.")
        )


class StoreInDoubt(StoreUnavailable):
    """But for this: the database went away with a change in hand, and may or may not have stored it."""

    def __init__(self) -> None:
        Refusal.__init__(
            self, tr("I lost touch with my database, so I can't tell if that was saved. Check again shortly.")
        )


class Maker(StrEnum):
    """Who chose a move."""

    PLAYER = "player"
    """Whoever the seat belongs to, person or computer."""
    CLOCK = "clock"
    """A computer, for a person whose time ran out."""
    STAND_IN = "stand-in"


class Step(Struct, frozen=True):
    """One move and what it told. Step 0 is the deal itself, with no seat or move."""

    deal: int
    number: int
    seat: int | None
    move: Move | None
    lines: list[Line]
    made_by: Maker | None = None


class Finisher(Struct, frozen=True, kw_only=True):
    """How one seat finished, by the rules of the game."""

    user: int | None
    name: str
    level: Level | None
    """None for a person."""
    score: int
    place: int
    won: bool
    abandoned: bool
    """A computer had their seat at the end."""
    unrated: Unrated | None = None


def counted(finishers: Sequence[Finisher]) -> Outcome:
    """A game's outcome as the boards count it."""
    winners = tuple(seat for seat, each in enumerate(finishers) if each.won)
    by_rules = Outcome(tuple(f.score for f in finishers), tuple(f.place for f in finishers), winners)
    return by_rules.forfeited([seat for seat, each in enumerate(finishers) if each.abandoned])


class Result(Struct, frozen=True, kw_only=True):
    table: int
    deal: int
    game: str
    guild: int | None
    kind: Kind
    day: str
    version: int
    options: dict[str, str]
    seed: bytes
    finished_at: int
    """Unix time."""
    finishers: tuple[Finisher, ...]
    """In seat order."""
    earned: dict[int, list[str]] = field(default_factory=dict)
    """Achievements, by seat."""


class Change(Struct, kw_only=True):
    """All that one transaction stores."""

    table: Table
    now: float
    steps: list[Step]
    result: Result | None
    """Recording it also sets the `rating` of the table's players."""
    regrouped: bool
    """Whether the people whose open table this is have changed."""
    wall: float = 0.0
    walkouts: dict[int, bool] = field(default_factory=dict)
    """Who has just left others to play on without them, or if false, has come back."""


class Store(Protocol):
    """Any method may raise `StoreUnavailable`."""

    async def save(self, change: Change) -> None:
        """Store all of it or none. A table with no id yet is given one."""

    async def load(self, table: int) -> Table | None:
        """Raises `ValueError` if what is stored cannot be read."""

    async def set_aside(self, table: int) -> None:
        """Take a table out of play, keeping what is stored for it."""

    async def bring_back(self) -> list[int]:
        """Let the tables that were set aside be loaded again."""

    async def delete(self, table: int) -> None:
        """Forget a closed table. Its finished games stay."""

    async def open_tables(
        self, *, user: int | None = None, guild: int | None = None, channel: int | None = None
    ) -> list[int]:
        """The open tables that match whichever of these are given, oldest first."""

    async def soonest(self, limit: int) -> Sequence[tuple[int, float]]:
        """The tables that are due first, and when."""

    async def last_alive(self) -> float | None:
        """The latest reading of uptime that was stored."""

    async def mark_alive(self, now: float) -> None:
        """Store a reading of uptime. It succeeds only if a move could have been stored too."""
