"""What the director needs from a database."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from engine.hosting.store import Change
from engine.hosting.table import Table
from engine.organising.tournaments.tournament import Seat, Tournament

APPOINTMENT = "tournament"
"""To do whatever follows from a change to one, or from a result at one of its tables."""
NEWS = "tournament-news"
"""To tell people how it now stands."""


def calls_director(table: Table) -> int | None:
    """The tournament that has to hear of a table as it now is, in the transaction that stores it."""
    return table.fixture.tournament if table.fixture and (table.deserted or not table.open) else None


class Seating(NamedTuple):
    """A round's new tables, and the seats that are to have each one's id."""

    tables: Sequence[Change]
    seats: Sequence[Sequence[Seat]]


class Store(Protocol):
    async def save(
        self, tournament: Tournament, sequel: Tournament | None = None, seating: Seating | None = None
    ) -> None:
        """Store all of it or none, with its appointments and any trophies. New things are given their ids."""

    async def load(self, tournament: int) -> Tournament | None: ...

    async def delete(self, tournament: int) -> None: ...

    async def listed(self, guild: int) -> list[Tournament]:
        """Those that have been posted and are not over, oldest first."""
