"""A line in any script: split into runs of one typeface and direction, which HarfBuzz shapes and draws.

Pillow shapes only if the system has FriBiDi. resvg cannot measure, and draws boxes where some scripts meet.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz as hb
from bidi import get_display
from PIL import Image

from engine.art.typefaces import EAST_ASIAN, EUROPEAN, HOUSE, Typeface, font, typeface_of
from engine.writing import END_ISOLATE, ISOLATE, graphemes, runs_right_to_left

_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
_ACCENT = regex.compile(r"[\p{M}--\p{Variation_Selector}]", regex.V1)
_LEVEL = regex.compile(r"Level\(\n\s*(\d+)")
_NEAR_END = 3
_HAN = regex.compile(r"\p{Han}")
_NATIONAL_SETS = {"ja": "cp932", "zh-Hans": "gb2312", "zh-Hant": "big5"}


class Run(NamedTuple):
    text: str
    typeface: Typeface
    level: int
    """Of Unicode's bidirectional algorithm. An odd one runs from right to left."""


class Glyph(NamedTuple):
    """Its place is in ems from the start of the baseline, and `scale` turns its font's units into ems."""

    font: hb.Font
    number: int
    scale: float
    x: float
    y: float

    @property
    def edges(self) -> tuple[float, float]:
        ink = self.font.get_glyph_extents(self.number)
        return self.x + ink.x_bearing * self.scale, self.x + (ink.x_bearing + ink.width) * self.scale


class Line(NamedTuple):
    glyphs: list[Glyph]
    left: float
    width: float

    def mask(self, size: int, width: int, height: int, origin: tuple[int, int]) -> Image.Image:
        raster, (left, baseline) = hb.RasterDraw(), origin
        raster.extents = hb.RasterExtents(-left, baseline - height, width, height)
        for glyph in self.glyphs:
            scale = glyph.scale * size
            raster.transform = (scale, 0, 0, scale, (glyph.x - self.left) * size, glyph.y * size)
            raster.draw_glyph(glyph.font, glyph.number)
        drawn = raster.render()
        return Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", drawn.extents.stride, -1)


def shaped(text: str, bold: bool) -> Line:
    """What no typeface has is left out."""
    glyphs, pen = [], 0.0
    for run in runs(text):
        face, buffer = font(run.typeface, bold), hb.Buffer()
        buffer.add_str(run.text)
        buffer.direction = "rtl" if run.level % 2 else "ltr"
        # Left unset, it would be the machine's.
        buffer.language = _han_language(text) if run.typeface is EAST_ASIAN else "und"
        buffer.guess_segment_properties()
        hb.shape(face, buffer)
        scale = run.typeface.scale / face.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if number := info.codepoint:
                glyphs.append(
                    Glyph(face, number, scale, pen + place.x_offset * scale, place.y_offset * scale)
                )
                pen += place.x_advance * scale
    # Accents and tails can reach past either end.
    edges = [0.0, pen, *(edge for glyph in glyphs[:_NEAR_END] + glyphs[-_NEAR_END:] for edge in glyph.edges)]
    return Line(glyphs, min(edges), max(edges) - min(edges))


def runs(text: str) -> list[Run]:
    """From left to right."""
    letters = [each for each in graphemes(text) if each[0] in (ISOLATE, END_ISOLATE) or typeface_of(each[0])]
    alike = groupby(zip(letters, _typefaces(letters), _levels(letters), strict=True), lambda each: each[1:])
    line = [Run("".join(each[0] for each in run), face, level) for (face, level), run in alike if face]
    for level in range(max((run.level for run in line), default=0), 0, -1):
        line = _turned(line, level)
    return line


def _turned(line: list[Run], level: int) -> list[Run]:
    """With each stretch of runs at that level or above reversed."""
    stretches = groupby(line, lambda run: run.level >= level)
    return [run for inside, stretch in stretches for run in list(stretch)[:: -1 if inside else 1]]


def _typefaces(letters: list[str]) -> list[Typeface | None]:
    """If one letter needs the European typeface, the line's Latin is all in it, so no word is a patchwork."""
    faces = [None if each[0] in (ISOLATE, END_ISOLATE) else typeface_of(each[0]) for each in letters]
    pairs = list(zip(letters, faces, strict=True))
    if any(_ACCENT.search(each) if face is HOUSE else face is EUROPEAN for each, face in pairs):
        return [EUROPEAN if face is HOUSE and EUROPEAN.has(each[0]) else face for each, face in pairs]
    return faces


def _levels(letters: list[str]) -> Iterator[int]:
    bases = "".join(each[0] for each in letters)
    if not runs_right_to_left(bases):
        yield from [0] * len(bases)
        return
    # A sentence that only starts with a right-to-left name still runs from left to right.
    direction = "L" if _LEFT_TO_RIGHT.search(bases) else None
    # The library gives its levels only in this report, one for each byte.
    levels, byte = _LEVEL.findall(str(get_display(bases, base_dir=direction, debug=True))), 0
    for base in bases:
        yield int(levels[byte])
        byte += len(base.encode())


def _han_language(text: str) -> str:
    """Each country draws some characters its own way. Text is from the first whose set has them all."""
    han = "".join(_HAN.findall(text))
    fits = (tag for tag, codec in _NATIONAL_SETS.items() if han.encode(codec, "ignore").decode(codec) == han)
    return next(fits, "ja")
