"""The typeface, and text drawn in it."""

import unicodedata
from functools import cache, lru_cache

from fontpkg_atkinson_hyperlegible import FAMILY, ROOT
from PIL import Image, ImageDraw, ImageFont

__all__ = ["FAMILY", "FONT_FILES", "drawable", "fitted", "lettered", "text_width", "wrapped"]

FONT_FILES = [str(ROOT / "files" / f"AtkinsonHyperlegible-{weight}.ttf") for weight in ("Regular", "Bold")]


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so text measures the same on every machine.
    return ImageFont.truetype(FONT_FILES[bold], size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = True) -> int:
    return round(_font(size, bold).getlength(text))


@lru_cache(maxsize=2048)
def lettered(text: str, size: int, bold: bool) -> Image.Image:
    """A mask of one line, whose capitals are centred from top to bottom."""
    mask = Image.new("L", (text_width(text, size, bold) + 2, size * 3 // 2))
    baseline = mask.height / 2 + size * 0.334
    ImageDraw.Draw(mask).text((1, baseline), text, fill=255, font=_font(size, bold), anchor="ls")
    return mask


def fitted(text: str, size: int, width: int, bold: bool = True) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1].rstrip()
    return text + "…"


def wrapped(text: str, size: int, width: int, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shape(character: str) -> bytes:
    return lettered.__wrapped__(character, 24, True).tobytes()


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    return _shape(character) != _shape("\U0010ffff")


@lru_cache(maxsize=2048)
def drawable(name: str) -> str:
    """A name without the ornaments that the typeface lacks, or "" if it lacks any of its letters."""
    name = unicodedata.normalize("NFKC", name)
    if any(character.isalnum() and not _has_glyph(character) for character in name):
        return ""
    return " ".join("".join(filter(_has_glyph, name)).split())
