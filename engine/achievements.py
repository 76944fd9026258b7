"""Feats worth telling, which a game declares in its `achievements.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

S = TypeVar("S")
E = TypeVar("E")


@dataclass(frozen=True)
class Moment(Generic[S]):
    """Just after anyone's move, for one seat. It has the whole state, since nothing is told until the end."""

    state: S
    seat: int
    events: Sequence[object]
    won: bool
    """Whether the move ended the game, with this seat its only winner."""

    def saw(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class Achievement(Generic[S]):
    key: str
    title: str
    deed: str
    """What it takes, as an instruction."""
    earned: Callable[[Moment[S]], bool]


def achievement(title: str, deed: str) -> Callable[[Callable[[Moment[S]], bool]], Achievement[S]]:
    """The function's name is the key that is stored, so it must never change."""
    return lambda earned: Achievement(earned.__name__, title, deed, earned)
