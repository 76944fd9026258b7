"""Finds the way to a move through the screens of half-made ones."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from engine.contract import Move
from engine.screen import Choice, Screen

Screens: TypeAlias = Callable[[str], Screen]
"""One seat's screen at each draft."""


class Way(NamedTuple):
    """How to come to a move from the draft that is open."""

    draft: str
    """The one to show with it."""
    back: Choice | None = None
    """What has to be pressed first, if the move cannot be made with what has been picked."""


def onward(screen: Screen) -> str:
    """The draft that a screen leads to, if it offers nothing else."""
    return screen.choices[0].draft if len(screen.choices) == 1 else ""


def way_to(move: Move, screens: Screens, draft: str) -> Way:
    """What is picked stays picked, unless the screen itself offers the move's own pick in its place."""
    draft = draft or onward(screens(draft))
    taps = next((taps for taps in _routes(screens, draft) if taps[-1].move == move), ())
    if not draft or len(taps) < 2:
        return Way(draft)
    here, there = _depth(screens, draft), _depth(screens, taps[0].draft)
    if there < here:
        return Way(draft, taps[0])
    return Way(taps[0].draft if there == here else draft)


def _depth(screens: Screens, draft: str) -> int:
    return next((len(taps) for taps in _routes(screens, "") if draft and taps[-1].draft == draft), 0)


def _routes(screens: Screens, start: str) -> Iterator[tuple[Choice, ...]]:
    """The taps that reach each choice, shortest first."""
    seen, queue = {start}, deque[tuple[str, tuple[Choice, ...]]]([(start, ())])
    while queue:
        draft, taps = queue.popleft()
        for choice in screens(draft).choices:
            yield (*taps, choice)
            if not choice.move and choice.draft not in seen:
                seen.add(choice.draft)
                queue.append((choice.draft, (*taps, choice)))
