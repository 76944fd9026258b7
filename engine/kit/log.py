"""The lines that a `Design` tells as a move is made."""

from collections.abc import Iterable
from typing import TypeAlias

from engine.contract import Event
from engine.screen import who
from engine.typed.cards import in_words
from engine.words import tr


class Told(Event, frozen=True):
    """A line of the log. With an `audience`, only those seats are told."""

    text: str


class Shown(Told, frozen=True):
    """A line that turns something hidden face up. Any other may say no more than the views do."""

    moment = True


class Moved(Event, frozen=True):
    """Stands for a move that told nothing. It does not say which, since that may be a secret."""

    seat: int

    routine = True


Lines: TypeAlias = Iterable[str | Told] | None


def events_of(lines: Lines, seat: int) -> list[Event]:
    """
    >>> [narrate(event) for lines in ("A line.", None) for event in events_of(lines, 1)]
    ['A line.', '{1} moves.']
    """
    each = [lines] if isinstance(lines, str) else lines or ()
    events: list[Event] = [Told(line) if isinstance(line, str) else line for line in each]
    return events or [Moved(seat)]


def narrate(event: Event) -> str:
    if isinstance(event, Moved):
        return tr("{name} moves.", name=who(event.seat))
    assert isinstance(event, Told), "`apply` yields text, `Told` or `Shown`"
    return in_words(event.text)
