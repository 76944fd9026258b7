"""The grammar that messages share, and the cleaning of what people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

_QUOTES = dict.fromkeys(map(ord, "\"'`‘’“”„«»*"))
_PUNCTUATION = " .,;:!?¡¿。、_~-–—"
_MANNERS = re.compile(r"^(?:(?:i will|ill|i|please) )+|(?:,? (?:please|pls|thanks))+$")


def count(number: int, noun: str, plural: str = "") -> str:
    """
    >>> count(1, "card"), count(3, "card")
    ('1 card', '3 cards')
    """
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["B2", "C1", "D4"], "or")
    'B2, C1 or D4'
    """
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def ordinal(number: int) -> str:
    """
    >>> [ordinal(n) for n in (1, 2, 3, 11, 22)]
    ['1st', '2nd', '3rd', '11th', '22nd']
    """
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def lead(names: Sequence[str], scores: Sequence[int], unit: str) -> str:
    """Who has the highest score, and by how much.

    >>> lead(["Ada", "Bo", "Cy"], [9, 12, 9], "card")
    'Bo has the most cards: 12, ahead by 3'
    >>> lead(["Ada", "Bo", "Cy"], [9, 3, 9], "card")
    'Ada and Cy tie for the most cards, with 9 each'
    """
    best, second, *_ = sorted(scores, reverse=True)
    leaders = listed(name for name, score in zip(names, scores, strict=True) if score == best)
    if best == second:
        return f"{leaders} tie for the most {unit}s, with {best} each"
    return f"{leaders} has the most {unit}s: {best}, ahead by {best - second}"


def visible(text: str) -> str:
    """The text on one line, with single spaces and no control or invisible characters."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co"))
    return " ".join("".join(kept).split())


def tidy(typed: str) -> str:
    """A typed move as a game's parser gets it: lower case, single spaces, no accents, quotes or small talk.

    >>> tidy(' "LÁSER  12"; '), tidy("I'll play laser 12, please!")
    ('laser 12', 'play laser 12')
    """
    letters = unicodedata.normalize("NFKD", typed.casefold()).translate(_QUOTES)
    plain = visible("".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Me"))).casefold()
    return _MANNERS.sub("", plain.strip(_PUNCTUATION)).strip(_PUNCTUATION)
