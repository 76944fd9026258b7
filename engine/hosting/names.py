"""Names that can be seen, and told apart."""

import unicodedata
from collections.abc import Iterable

import regex
from confusable_homoglyphs.confusables import confusables_data

from engine.wording import visible

# Fillers and the empty braille cell draw nothing, and the robot is how a computer's seat is marked.
_HIDING = regex.compile(r"[\p{Default_Ignorable_Code_Point}--\uFE0F]|[\u2800\U0001D159\uFFFC🤖]", regex.V1)
_STRAY_MARKS = regex.compile(r"(?<=^|\s|\p{M}{3})\p{M}+")
_LIKE_A_LETTER = str.maketrans("I1|0", "lllO")


def legible(name: str) -> str:
    """
    >>> legible("\\u3164Bo\\u2800 🤖"), legible("\\u0301\\u0301")
    ('Bo', '')
    """
    return visible(_STRAY_MARKS.sub("", visible(_HIDING.sub("", name))))


def resembles(name: str, others: Iterable[str]) -> bool:
    """
    >>> resembles("\\u0410da", ["Ada"]), resembles("ADA", ["Ada"]), resembles("BiII", ["Bill"])
    (True, True, True)
    >>> resembles("Adá", ["Ada", "Ida"])
    False
    """
    return any(_looks(name) & _looks(other) for other in others)


def as_latin(text: str) -> str:
    return "".join(character if character.isascii() else _twin(character) for character in text)


def _looks(name: str) -> set[str]:
    plain = unicodedata.normalize("NFKC", name).replace("\ufe0f", "")
    latin = as_latin(plain)
    return {plain.casefold(), latin.casefold(), latin.translate(_LIKE_A_LETTER)}


def _twin(character: str) -> str:
    twins = (str(twin["c"]) for twin in confusables_data.get(character, ()))
    return next(filter(str.isascii, twins), character)
