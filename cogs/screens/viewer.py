"""Whose screen it is."""

from collections.abc import Callable
from dataclasses import dataclass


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
