"""What any script asks of those who cut its text, or quote it in a sentence."""

from functools import lru_cache

import regex

ISOLATE, END_ISOLATE = "\u2068", "\u2069"

# Thai writes some vowels before the consonant that they belong to.
_GRAPHEME = regex.compile(r"\p{Logical_Order_Exception}?\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")


def graphemes(text: str) -> list[str]:
    """The pieces that a reader takes for one letter each.

    >>> graphemes("लक्ष्मी"), graphemes("เก่ง")
    (['ल', 'क्ष्मी'], ['เก่', 'ง'])
    """
    return _GRAPHEME.findall(text)


@lru_cache(1024)
def clipped(text: str, length: int) -> str:
    """As many whole graphemes as there is room for in so many characters.

    >>> clipped("Grace", 3), clipped("लक्ष्मी", 5)
    ('Gra', 'ल')
    """
    if len(text) <= length:
        return text
    return text[: max(each.start() for each in _GRAPHEME.finditer(text) if each.start() <= length)]


def runs_right_to_left(text: str) -> bool:
    """Whether any of it does."""
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def isolated(name: str) -> str:
    """Isolated, a right-to-left name cannot reorder the words and numbers around it.

    >>> isolated("Ada"), isolated("שלום")
    ('Ada', '\\u2068שלום\\u2069')
    """
    return f"{ISOLATE}{name}{END_ISOLATE}" if runs_right_to_left(name) else name
