"""The ways of saying no. A refusal changes nothing, and its message is written for the player."""


class Refusal(Exception):
    """Says why something cannot be done, and what to do instead."""


class Unreadable(Refusal):
    """Text that is not a move in this game."""


class Illegal(Refusal):
    """A move that the rules forbid here."""


class Stale(Refusal):
    """An answer to a question that is no longer being asked."""
