"""Playing cards in a label or a line of the log, where a screen reader and a keyboard both need words."""

import re

from engine.art.tabletop.pieces import COURT, Card

_CARD = re.compile(r"(\w*)([♠♥♦♣])\ufe0f?")
_FILLED = str.maketrans("♤♡♢♧", "♠♥♦♣")


def filled_in(text: str) -> str:
    """A suit that is drawn in outline is the same suit."""
    return text.translate(_FILLED)


def in_words(text: str) -> str:
    """In English, like the words around it.

    >>> in_words("Q♠ on 10♥, with ♣ as trumps")
    'queen of spades on 10 of hearts, with clubs as trumps'
    """

    def name(found: re.Match[str]) -> str:
        rank, suit = found[1], Card(suit=found[2]).pip
        return f"{COURT.get(rank, rank)} of {suit}" if rank else suit  # not words

    return _CARD.sub(name, filled_in(text))


def aloud(label: str) -> str:
    """For `Choice.spoken`, which is empty if the label will do."""
    return "" if (said := in_words(label)) == label else said


def with_spellings(label: str) -> str:
    """The label, with each other way of typing its cards.

    >>> with_spellings("Q♠ on 10♥")
    'Qs queen Q♠ spades on 10h 10♥ hearts'
    """

    def spelt(found: re.Match[str]) -> str:
        rank, suit = found[1], Card(suit=found[2]).pip
        court = f" {COURT[rank]}" if rank in COURT else ""
        return f"{rank}{suit[0]}{court} {found[0]} {suit}"

    return _CARD.sub(spelt, filled_in(label))
