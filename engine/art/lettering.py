"""Text, measured, cut, wrapped and drawn. What the house typeface cannot draw alone is shaped."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import regex
from fontpkg_atkinson_hyperlegible import FAMILY
from PIL import Image, ImageDraw, ImageFont

from engine.art.shaping import shaped
from engine.art.typefaces import HOUSE, typeface_of
from engine.language.speaking import ENGLISH, language
from engine.writing import END_ISOLATE, ISOLATE, graphemes, isolated

__all__ = [
    "FAMILY",
    "FONT_FILES",
    "drawable",
    "fitted",
    "is_plain",
    "lettered",
    "size_to_fit",
    "text_width",
    "wrapped",
]

FONT_FILES = [HOUSE.file(bold) for bold in (False, True)]

_ACCENTED = regex.compile(r"\p{L}[\p{M}--\p{Variation_Selector}]", regex.V1)
# Normalising would spoil Thai's sara am, and Korean letters that stand alone.
_NORMALISED = regex.compile(r"[^\u0e33\u3131-\u318e]+")
# Chinese and Japanese break between any two characters, except after an opening and before a closing.
_WIDE = r"[[\p{ea=W}\p{ea=F}]--\p{Hangul}]"
_OPENING = r"[\p{lb=OP}\p{lb=QU}\p{lb=PR}]"
_CLOSING = r"[\p{Pe}\p{lb=CL}\p{lb=QU}\p{lb=EX}\p{lb=IS}\p{lb=IN}\p{lb=PO}\p{lb=NS}\p{lb=CJ}\p{lb=CM}]"
_BREAK = regex.compile(rf"(?:(?<={_WIDE})|(?={_WIDE}))(?<!{_OPENING})(?!{_CLOSING})", regex.V1)


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text measures the same on every machine.
    return ImageFont.truetype(FONT_FILES[bold], size, layout_engine=ImageFont.Layout.BASIC)


def is_plain(text: str) -> bool:
    """Whether the house typeface can draw it, one character after another."""
    return text.isascii() or (all(map(HOUSE.has, text)) and not _ACCENTED.search(text))


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = True) -> int:
    return round(sum(_advances(text, size, bold)) if is_plain(text) else shaped(text, bold).width * size)


def _advances(text: str, size: int, bold: bool) -> Iterator[float]:
    return (_advance(text[at : at + 2], size, bold) for at in range(len(text)))


@lru_cache(maxsize=16384)
def _advance(pair: str, size: int, bold: bool) -> float:
    """From the first character to the second, if there is one, with their kerning."""
    length = _font(size, bold).getlength
    return length(pair) - length(pair[1:])


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int, bold: bool) -> tuple[Image.Image, int, int]:
    """Its mask, and where that goes from the pen. Pillow would hint it again for every line."""
    font, baseline = _font(size, bold), _baseline(size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, baseline % 1 - top), character, fill=255, font=font, anchor="ls")
    return mask, left, int(baseline) + top


def _baseline(size: int) -> float:
    return size * 3 // 2 / 2 + size * 0.334


@lru_cache(maxsize=2048)
def lettered(text: str, size: int, bold: bool) -> Image.Image:
    """A mask of one line, whose capitals are centred from top to bottom."""
    width, height = text_width(text, size, bold) + 2, size * 3 // 2
    if not is_plain(text):
        # Stacked accents and Arabic's tails need more room than Latin does.
        extra = size // 3
        return shaped(text, bold).mask(size, width, height + 2 * extra, (1, round(_baseline(size)) + extra))
    mask, pen = Image.new("L", (width, height)), 1.0
    for character, advance in zip(text, _advances(text, size, bold), strict=True):
        glyph, left, top = _glyph(character, size, bold)
        mask.paste(255, (int(pen + 0.5) + left, top), glyph)
        pen += advance
    return mask


def fitted(text: str, size: int, width: int, bold: bool = True) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    return text if text_width(text, size, bold) <= width else _cut(text, size, width, bold)


def size_to_fit(text: str, size: int, width: int, bold: bool = True) -> int:
    """Pictures are laid out for English, so other languages may be up to a quarter smaller."""
    least = size if language() == ENGLISH else size * 3 // 4
    return next((each for each in range(size, least, -1) if text_width(text, each, bold) <= width), least)


@lru_cache(maxsize=1024)
def _cut(text: str, size: int, width: int, bold: bool) -> str:
    letters = graphemes(text)
    for kept in reversed(range(len(letters))):
        start = "".join(letters[:kept]).rstrip()
        # The ellipsis goes inside a name's isolate, to be on the side where that name ends.
        cut = start + "…" + END_ISOLATE * (start.count(ISOLATE) - start.count(END_ISOLATE))
        if text_width(cut, size, bold) <= width:
            return cut
    return "…"


def wrapped(text: str, size: int, width: int, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        for number, piece in enumerate(_pieces(word, size, width, bold)):
            joined = piece if number else f" {piece}"
            if lines and text_width(lines[-1] + joined, size, bold) <= width:
                lines[-1] += joined
            else:
                lines.append(piece)
    return lines


def _pieces(word: str, size: int, width: int, bold: bool) -> Iterator[str]:
    """What a line may end after. Only a dictionary could find Thai's words, so it breaks where it must."""
    for piece in filter(None, _BREAK.split(word)):
        whole = is_plain(piece) or text_width(piece, size, bold) <= width
        yield from [piece] if whole else graphemes(piece)


@lru_cache(maxsize=2048)
def drawable(name: str) -> str:
    """A name ready to stand in a sentence, less ornaments that can't be drawn, or "" if a letter can't.

    >>> drawable("🎲 𝓐𝓭𝓪 ★"), drawable("佐々木・J 🎲"), drawable("தமிழ்")
    ('Ada', '佐々木・J', '')
    """
    name = _NORMALISED.sub(lambda part: unicodedata.normalize("NFKC", part[0]), name)
    letters = "".join(filter(str.isalnum, name))
    if is_plain(letters) and not _ACCENTED.search(name):
        return " ".join("".join(filter(HOUSE.has, name)).split())
    if not all(map(typeface_of, letters)):
        return ""
    kept = (each if each[0].isalnum() else each[0] for each in graphemes(name) if typeface_of(each[0]))
    return isolated(" ".join("".join(kept).split()))
