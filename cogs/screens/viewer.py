"""Whose screen it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.hosting.table import Table
from engine.screen import ReadingMode


@dataclass(frozen=True)
class Viewer:
    user: int | None
    """None for the public table."""
    to_wall: Callable[[float], int]
    """Turns a deadline into Unix time."""
    draft: str = ""
    note: str = ""
    """Markdown for this screen alone, such as a hint."""
    diagram: bool = False
    """Whether to spell out the picture as well, for someone who cannot see it."""
    ephemeral: bool = False
    """If so, it stops updating after a quarter of an hour or a restart, until it is tapped."""
    mode: ReadingMode = ReadingMode.PICTURES
    link: str = ""
    """To the table's own message."""

    def seat(self, table: Table) -> int | None:
        return None if self.user is None else table.seat(self.user)

    @property
    def glances(self) -> bool:
        """Whether the picture can be left to carry the position."""
        return self.mode is ReadingMode.PICTURES and not self.diagram

    @property
    def listens(self) -> bool:
        return self.mode is ReadingMode.SENTENCES


def shared_mode(table: Table, modes: Mapping[int, ReadingMode]) -> ReadingMode:
    """How a screen reads, given its readers' modes. If they differ, whoever is to play on it decides."""
    if len(set(modes.values())) == 1:
        return next(iter(modes.values()))
    playing = (mode for user, mode in modes.items() if table.awaits(user) and not table.game.hidden_hands)
    return next(playing, ReadingMode.PICTURES)
