"""The grammar that messages share, and the cleaning of what people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from babel.lists import format_list

from engine.language.catalogs import NOUN, counted, later_as
from engine.language.recording import per_language, phrase
from engine.language.speaking import locale
from engine.words import tr, tr_as

_ORDINALS = {
    "one": later_as("ordinal one", "{n}st"),
    "two": later_as("ordinal two", "{n}nd"),
    "few": later_as("ordinal few", "{n}rd"),
    "other": later_as("ordinal other", "{n}th"),
}
_ACCENTS = ("Mn", "Me")  # not words
_QUOTES = dict.fromkeys(map(ord, "\"'`‘’“”„«»*"))
_PUNCTUATION = " .,;:!?¡¿。、_~-–—"
_MANNERS = re.compile(r"^(?:(?:i will|ill|i|please) )+|(?:,? (?:please|pls|thanks))+$")


def count(number: int, noun: str, plural: str = "") -> str:
    """
    >>> count(1, "card"), count(3, "card"), count(1, "die/dice"), count(3, "die/dice")
    ('1 card', '3 cards', '1 die', '3 dice')
    """
    return counted("", f"{{n}} {noun.partition('/')[0]}", f"{{n}} {plural or plural_of(noun)}", number, {})


def plural_of(noun: str) -> str:
    """In English. One that does not just add an s gives its own after a slash."""
    return noun.partition("/")[2] or f"{noun}s"  # not words


def joined(*parts: str, by: str = " ") -> str:
    """
    >>> joined("Your turn.", "", "Play a card.")
    'Your turn. Play a card.'
    """
    return by.join(filter(None, parts))


def listed(items: Iterable[str], last: str = "and") -> str:
    """
    >>> listed(["B2", "C1", "D4"], "or")
    'B2, C1 or D4'
    """
    return _listed(list(items), last)


@phrase("list")
def _listed(items: list[str], last: str) -> str:
    if last in ("and", "or") or len(items) < 2:
        return _list_pattern(len(items), last).format(*items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


@per_language()
def _list_pattern(length: int, last: str) -> str:
    places = [f"{{{place}}}" for place in range(length)]
    return format_list(places, "or" if last == "or" else "standard", locale())


@phrase("capital")
def capitalised(text: str) -> str:
    """For a phrase that begins a sentence.

    >>> capitalised("the Battle Wagon")
    'The Battle Wagon'
    """
    return text[:1].upper() + text[1:]


@phrase("ordinal")
def ordinal(number: int) -> str:
    """
    >>> [ordinal(n) for n in (1, 2, 3, 11, 22)]
    ['1st', '2nd', '3rd', '11th', '22nd']
    """
    kind = kind if (kind := locale().ordinal_form(number)) in _ORDINALS else "other"
    return tr_as(f"ordinal {kind}", _ORDINALS[kind], n=number)  # not words


def lead(names: Sequence[str], scores: Sequence[int], unit: str) -> str:
    """Who has the highest score, and by how much.

    >>> lead(["Ada", "Bo", "Cy"], [9, 12, 9], "card")
    'Bo has the most cards: 12, ahead by 3'
    >>> lead(["Ada", "Bo", "Cy"], [9, 3, 9], "card")
    'Ada and Cy tie for the most cards, with 9 each'
    """
    best, second, *_ = sorted(scores, reverse=True)
    leaders = listed(name for name, score in zip(names, scores, strict=True) if score == best)
    units = tr_as(NOUN, plural_of(unit))
    if best == second:
        return tr("{leaders} tie for the most {units}, with {n} each", leaders=leaders, units=units, n=best)
    return tr(
        "{name} has the most {units}: {n}, ahead by {gap}",
        name=leaders,
        units=units,
        n=best,
        gap=best - second,
    )


def visible(text: str, keep: str = "") -> str:
    """The text on one line, with single spaces and no control or invisible characters but `keep`."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (  # not words
        c for c in text if c.isspace() or c in keep or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co")
    )
    return " ".join("".join(kept).split())


@lru_cache(1024)
def tidy(typed: str) -> str:
    """A typed move as a game's parser gets it: lower case, single spaces, no accents, quotes or small talk.

    >>> tidy(' "LÁSER  12"; '), tidy("I'll play laser 12, please!")
    ('laser 12', 'play laser 12')
    """
    letters = unicodedata.normalize("NFKD", typed.casefold()).translate(_QUOTES)
    plain = visible("".join(c for c in letters if unicodedata.category(c) not in _ACCENTS)).casefold()
    return _MANNERS.sub("", plain.strip(_PUNCTUATION)).strip(_PUNCTUATION)
