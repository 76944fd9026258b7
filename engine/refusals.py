"""The ways of saying no. A refusal changes nothing, and its message is written for the player."""

from collections.abc import Sequence


class Refusal(Exception):
    """Says why something cannot be done, and what to do instead."""

    names: Sequence[str] = ()
    """The players that any `screen.who` marks in the message stand for."""


class Unreadable(Refusal):
    """Text that is not a move in this game."""


class Illegal(Refusal):
    """A move that the rules forbid here."""


class Stale(Refusal):
    """An answer to a question that is no longer being asked."""
