"""The twenty cards. A card is its short text, such as `gibson`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from engine.games.hackers.words import tr
from engine.kit import later, listed

Card: TypeAlias = str


class Face(NamedTuple):
    name: str
    data: int
    baud: int
    effect: str


_PAYLOAD = later("Can't be first in FILES. Draw 1 and you may add it to them. Starts the last round.")
_BLOCKS = later("Hacker. In FILES: you may give it up to block another player's card.")
_DOUBLES = later("In FILES: worth 6 beside a 300-baud card.")
_STRIKES = later("Hacker. Everyone else's FILES lose their 2400-baud cards.")

FACES = {
    (VIRUS := "virus"): Face(later("Virus"), 0, 300, _PAYLOAD),
    (WORM := "worm"): Face(later("Worm"), 0, 300, _PAYLOAD),
    (MEDIA_ICONS := "icons"): Face(later("Media Icons"), 1, 300, later("Draw 1, then play another card.")),
    (DUMPSTER_DIVE := "dive"): Face(
        later("Dumpster Dive"), 2, 300, later("Draw 3, then remove one you hold from the game.")
    ),
    (PHONE_TAP := "tap"): Face(
        later("Phone Tap"), 3, 300, later("In FILES: you may draw from the bottom of the deck.")
    ),
    (CEREAL := "cereal"): Face(later("Cereal"), 3, 300, _BLOCKS),
    (JOEY := "joey"): Face(later("Joey"), 3, 300, _BLOCKS),
    (NIKON := "nikon"): Face(later("Nikon"), 3, 300, _BLOCKS),
    (PHREAK := "phreak"): Face(later("Phreak"), 3, 300, _BLOCKS),
    (SPECIAL_AGENT := "agent"): Face(
        later("Special Agent"), 3, 1200, later("In FILES: Burn and Dade do not affect you.")
    ),
    (PAYPHONE := "payphone"): Face(later("Payphone"), 3, 1200, _DOUBLES),
    (CYBERDELIA := "cyberdelia"): Face(later("Cyberdelia"), 3, 1200, _DOUBLES),
    (DISKETTE := "diskette"): Face(
        later("Diskette"), 4, 1200, later("Take Garbage File from another's FILES or SNOOP.")
    ),
    (BURN := "burn"): Face(later("Burn"), 4, 1200, _STRIKES),
    (DADE := "dade"): Face(later("Dade"), 4, 1200, _STRIKES),
    (CURTIS := "curtis"): Face(later("Curtis"), 5, 2400, later("No effect.")),
    (GARBAGE_FILE := "garbage"): Face(
        later("Garbage File"), 5, 2400, later("In FILES: draw 3 from the deck instead of 1.")
    ),
    (SCAPEGOAT := "scapegoat"): Face(
        later("Scapegoat"), 6, 2400, later("Swaps with another player's “Security Officer”.")
    ),
    (SECURITY_OFFICER := "officer"): Face(
        later("“Security Officer”"), 9, 2400, later("Your FILES lose their 300-baud cards.")
    ),
    (GIBSON := "gibson"): Face(
        later("The Gibson"),
        9,
        2400,
        later("Your FILES lose their 1200-baud cards. You lose it if you add one later."),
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
LASTING = (PHONE_TAP, *HACKERS_300, SPECIAL_AGENT, *HANGOUTS, GARBAGE_FILE)
"""The cards whose whole effect works from FILES, however they got there."""


def name_of(card: Card) -> str:
    return tr(NAME[card])


def lasting_effect(card: Card) -> str:
    """What a card does in FILES, without being played."""
    if card == GIBSON:
        return tr("In FILES: lost if you add a 1200-baud card.")
    return tr(FACES[card].effect) if card in LASTING else tr("In FILES: no effect.")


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
    return listed(map(name_of, cards), last)
