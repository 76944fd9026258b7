"""What can happen in HACKERS."""

from enum import StrEnum
from typing import TypeAlias

from engine.games.hackers.cards import Card
from engine.kit import Event

Log: TypeAlias = list[Event]


class Cause(StrEnum):
    """Why HACK THE PLANET was called."""

    CARD = "card"
    DECK = "deck"
    ROUNDS = "rounds"


class Dealt(Event, frozen=True):
    sitting_out: Card
    snoop: Card


class Played(Event, frozen=True):
    seat: int
    card: Card


class Skipped(Event, frozen=True):
    seat: int


class Filed(Event, frozen=True):
    """A card reached FILES by Virus or Worm."""

    seat: int
    card: Card


class Lost(Event, frozen=True):
    """Cards went under from FILES, because of a card or else because of the limit."""

    seat: int
    cards: tuple[Card, ...]
    because: Card | None


class Stole(Event, frozen=True):
    """Garbage File was taken from a player, or else from the SNOOP space."""

    seat: int
    victim: int | None


class Swapped(Event, frozen=True):
    seat: int
    victim: int


class Blocked(Event, frozen=True):
    seat: int
    shield: Card
    threat: Card


class Drew(Event, frozen=True):
    seat: int
    cards: int
    bottom: bool
    routine = True


class Snooped(Event, frozen=True):
    seat: int
    card: Card
    routine = True


class TurnedUp(Event, frozen=True):
    card: Card
    routine = True


class PutUnder(Event, frozen=True):
    seat: int
    cards: int
    routine = True


class Removed(Event, frozen=True):
    seat: int


class Saw(Event, frozen=True):
    """Tells a player which cards they drew."""

    cards: tuple[Card, ...]


class Passed(Event, frozen=True):
    """Told only to the two players."""

    seat: int
    neighbour: int
    card: Card


class Called(Event, frozen=True):
    seat: int
    cause: Cause
    moment = True


class Shouted(Event, frozen=True):
    seat: int


class Shamed(Event, frozen=True):
    lamers: tuple[int, ...]


class Tied(Event, frozen=True):
    seats: tuple[int, ...]
    data: int
    moment = True
