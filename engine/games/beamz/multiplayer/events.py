"""What happens in a deal. All of it is public, so the state keeps the events as its record."""

from typing import TypeAlias

from engine.games.beamz.cards import Card
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.scoring import Score
from engine.kit import Event


class Dealt(Event, frozen=True):
    deal: int
    starter: int


class Laid(Event, frozen=True, tag=True, omit_defaults=True):
    seat: int
    card: Card
    cell: Cell
    scores: tuple[Score, ...] = ()

    @property
    def points(self) -> int:
        return sum([score.points for score in self.scores])


class Drew(Event, frozen=True, tag=True, omit_defaults=True):
    """A run of forced draws, a seat for each card drawn."""

    seats: tuple[int, ...]
    wanted: tuple[Card, ...]
    """The patterns that could have been laid, so none of these seats held one."""


Turn: TypeAlias = Laid | Drew


class Summary(Event, frozen=True):
    """A finished deal, by seat."""

    deal: int
    scoring: tuple[Laid, ...]
    cards: tuple[Card, ...]
    """The grid as it ended."""
    filler: int | None
    """Who filled the last cell, or None if the deck ran out."""
    shown: tuple[tuple[Card, ...], ...]
    totals: tuple[int, ...]

    moment = True

    def scored(self, seat: int) -> int:
        return sum(laid.points for laid in self.scoring if laid.seat == seat)
