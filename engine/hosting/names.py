"""Names that can be seen, and told apart."""

import unicodedata
from collections.abc import Iterable

import regex
from confusable_homoglyphs.confusables import confusables_data

from engine.wording import visible

_JOINERS = "\u200c\u200d"
# Where an invisible character changes how its neighbours are written.
_NEEDED = "|".join(
    (
        r"(?<=[\p{Arabic}&&\p{L}]\p{M}*)[\u200c\u200d](?=[\p{Arabic}&&\p{L}])",
        r"(?<=\p{L}\p{M}*\p{ccc=Virama})[\u200c\u200d](?![\p{M}\p{Cf}])",
        r"(?<=\p{L})\u200d(?=\p{ccc=Virama})",
        r"(?<=\p{Han})[\U000e0100-\U000e01ef]",
    )
)
# Fillers and the empty braille cell draw nothing, and the robot is how a computer's seat is marked.
_HIDING = regex.compile(
    rf"(?!{_NEEDED})[\p{{Default_Ignorable_Code_Point}}--\uFE0F]|[\u2800\U0001D159\uFFFC🤖]", regex.V1
)
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_STRAY_MARKS = regex.compile(r"(?<=^|\s|\p{M}{3})\p{M}+")
_LIKE_A_LETTER = str.maketrans("I1|0", "lllO")


def legible(name: str) -> str:
    """
    >>> legible("\\u3164Bo\\u2800 🤖"), legible("\\u0301\\u0301")
    ('Bo', '')
    """
    return visible(_STRAY_MARKS.sub("", visible(_HIDING.sub("", name), _JOINERS)), _JOINERS)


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
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", name))
    latin = as_latin(plain)
    return {plain.casefold(), latin.casefold(), latin.translate(_LIKE_A_LETTER)}


def _twin(character: str) -> str:
    twins = (str(twin["c"]) for twin in confusables_data.get(character, ()))
    return next(filter(str.isascii, twins), character)
