"""Shapes that every game shares, and the drawing of SVG.

Sprites are cached and shared: paste them, and never draw on them.
"""

import re
from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from engine.art.lettering import FAMILY, FONT_FILES
from engine.art.typefaces import HOUSE, typeface_of

Sprite = Image.Image

DARK = "#10141c"
SEAT_COLOURS = (
    "#ffc43d", "#4cc9f0", "#ff7096", "#80ed99", "#c8a2ff", "#ff9e5e",
    "#f1f1e6", "#5eead4", "#8da9ff", "#d4e157", "#f0a6e0", "#c9a888",
)  # fmt: skip

_SIZED_TEXT = re.compile(r'(?<=font-size=")([\d.]+)(?="[^<>]*>([^<]+)</text>)')


class _Packed(PngImageFile):
    """A sprite that stays a PNG file, a tenth of the size, until its pixels are asked for."""

    def __init__(self, file: bytes) -> None:
        super().__init__(BytesIO(file))
        self.file = file


def packed(sprite: Sprite) -> Sprite:
    """The same sprite in less memory, for one that is large and cached. Those from `svg` already are."""
    sprite.save(file := BytesIO(), "PNG", compress_level=1)
    return _Packed(file.getvalue())


def unpacked(sprite: Sprite) -> Sprite:
    """To read a sprite's pixels from, without its keeping them afterwards."""
    return _Packed(sprite.file) if isinstance(sprite, _Packed) and sprite.tile else sprite


def svg(body: str, width: int, height: int, box: tuple[int, int] | None = None) -> Sprite:
    """Draw SVG elements, given in units of `box` if there is one. It takes milliseconds: cache the result.

    No player's text may go into `body`; `Canvas.text` is for that.
    """
    across, down = box or (width, height)
    body = _SIZED_TEXT.sub(_as_measured, body)
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {across} {down}" font-family="{FAMILY}" font-weight="bold">{body}</svg>'
    )
    others = {typeface_of(each) for each in body if not each.isascii()} - {HOUSE}
    fonts = [*FONT_FILES, *sorted(face.file(True) for face in others if face)] if "<text" in body else None
    return _Packed(resvg_py.svg_to_bytes(svg_string=source, skip_system_fonts=True, font_files=fonts))


def _as_measured(found: re.Match[str]) -> str:
    """A font size, scaled for its typeface, so that the line is as wide as `text_width` says."""
    size, text = found.groups()
    scale = min((face.scale for face in map(typeface_of, text) if face), default=1)
    return f"{float(size) * scale:g}"


def card_height(width: int) -> int:
    return width * 7 // 5


def card(face: str, width: int, fill: str, edge: str) -> Sprite:
    """A card in the family's shape. `face` is SVG in units of 100 by 140, clipped to the card."""
    outline = 'x="1.5" y="1.5" width="97" height="137" rx="10"'
    body = (
        f'<clipPath id="card"><rect {outline}/></clipPath><rect {outline} fill="{fill}"/>'
        f'<g clip-path="url(#card)">{face}</g><rect {outline} fill="none" stroke="{edge}" stroke-width="3"/>'
    )
    return svg(body, width, card_height(width), (100, 140))


@lru_cache(maxsize=128)
def seat_mark(seat: int, size: int) -> Sprite:
    """A seat's colour and number. The number tells seats apart in greyscale."""
    return svg(
        f'<circle cx="50" cy="50" r="48" fill="{SEAT_COLOURS[seat]}"/>'
        f'<text x="50" y="{72 if seat < 9 else 69}" font-size="{66 if seat < 9 else 56}" '
        f'text-anchor="middle" fill="{DARK}">{seat + 1}</text>',
        size,
        size,
        (100, 100),
    )


@lru_cache(maxsize=512)
def rounded(width: int, height: int, radius: int) -> Sprite:
    """A mask of a rectangle with round corners."""
    mask, disc = Image.new("L", (width, height), 255), _disc(radius)
    for x, across in ((0, 0), (width - radius, radius)):
        for y, down in ((0, 0), (height - radius, radius)):
            mask.paste(disc.crop((across, down, across + radius, down + radius)), (x, y))
    return packed(mask)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Sprite:
    return svg(f'<circle cx="{radius}" cy="{radius}" r="{radius}"/>', 2 * radius, 2 * radius).getchannel("A")
