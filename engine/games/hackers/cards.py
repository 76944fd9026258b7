"""The twenty cards. A card is its short text, such as `gibson`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from engine.wording import listed

Card: TypeAlias = str


class Face(NamedTuple):
    name: str
    data: int
    baud: int
    effect: str


_PAYLOAD = "Needs another file. Draw 1, file it or put it under, then HACK THE PLANET."
_BLOCKS = "Hacker. Held: you may put it under to block another player's card."
_DOUBLES = "Held: worth 6 while your FILES hold a 300-baud card."
_STRIKES = "Hacker. Everyone else's 2400-baud files go under."

FACES = {
    (VIRUS := "virus"): Face("Virus", 0, 300, _PAYLOAD),
    (WORM := "worm"): Face("Worm", 0, 300, _PAYLOAD),
    (MEDIA_ICONS := "icons"): Face("Media Icons", 1, 300, "Draw 1, then play another card."),
    (DUMPSTER_DIVE := "dive"): Face(
        "Dumpster Dive", 2, 300, "Draw 3, then remove one you hold from the game."
    ),
    (PHONE_TAP := "tap"): Face("Phone Tap", 3, 300, "Held: you may draw from the bottom of the deck."),
    (CEREAL := "cereal"): Face("Cereal", 3, 300, _BLOCKS),
    (JOEY := "joey"): Face("Joey", 3, 300, _BLOCKS),
    (NIKON := "nikon"): Face("Nikon", 3, 300, _BLOCKS),
    (PHREAK := "phreak"): Face("Phreak", 3, 300, _BLOCKS),
    (SPECIAL_AGENT := "agent"): Face("Special Agent", 3, 1200, "Held: Burn and Dade do not affect you."),
    (PAYPHONE := "payphone"): Face("Payphone", 3, 1200, _DOUBLES),
    (CYBERDELIA := "cyberdelia"): Face("Cyberdelia", 3, 1200, _DOUBLES),
    (DISKETTE := "diskette"): Face("Diskette", 4, 1200, "Take Garbage File from another's FILES or SNOOP."),
    (BURN := "burn"): Face("Burn", 4, 1200, _STRIKES),
    (DADE := "dade"): Face("Dade", 4, 1200, _STRIKES),
    (CURTIS := "curtis"): Face("Curtis", 5, 2400, "No effect."),
    (GARBAGE_FILE := "garbage"): Face("Garbage File", 5, 2400, "Held: draw 3 from the deck instead of 1."),
    (SCAPEGOAT := "scapegoat"): Face("Scapegoat", 6, 2400, "Swaps with another player's “Security Officer”."),
    (SECURITY_OFFICER := "officer"): Face("“Security Officer”", 9, 2400, "Your 300-baud files go under."),
    (GIBSON := "gibson"): Face(
        "The Gibson", 9, 2400, "Your 1200-baud files go under. Held: goes under if you add one."
    ),
}

UNKNOWN = "?"
"""Stands in a view for a card that the viewer cannot name."""

NAME = {card: face.name for card, face in FACES.items()}
DATA = {card: face.data for card, face in FACES.items()}
BAUD = {card: face.baud for card, face in FACES.items()}

MALWARE = (VIRUS, WORM)
HACKERS_300 = (CEREAL, JOEY, NIKON, PHREAK)
HACKERS_1200 = (BURN, DADE)
HANGOUTS = (PAYPHONE, CYBERDELIA)


def deck_without(hacker: Card) -> list[Card]:
    return [card for card in FACES if card != hacker]


def at_baud(baud: int, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if BAUD[card] == baud]


def worth(card: Card, files: Sequence[Card]) -> int:
    return DATA[card] * 2 if card in HANGOUTS and at_baud(300, files) else DATA[card]


def total(files: Sequence[Card]) -> int:
    """
    >>> total(["payphone", "cyberdelia", "tap"])
    15
    """
    return sum([worth(card, files) for card in files])


def names(cards: Iterable[Card], last: str = "and") -> str:
    return listed([NAME[card] for card in cards], last)
