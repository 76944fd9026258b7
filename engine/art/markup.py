"""The pieces of SVG that games' own art is made of. `sprites.svg` draws them."""

from html import escape

from engine.art.lettering import text_width
from engine.art.sprites import Sprite, svg

ICON = 128
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def svg_text(
    text: object, x: float, y: float, size: float, fill: str, anchor: str = "start", *, bold: bool = True
) -> str:
    """One line, standing on `y`."""
    style = f'text-anchor="{anchor}" fill="{fill}" font-weight="{"bold" if bold else "normal"}"'
    return f'<text x="{x}" y="{y}" font-size="{size}" {style}>{escape(str(text), quote=False)}</text>'


def narrowed(
    room: float,
    text: str,
    x: float,
    y: float,
    size: float,
    fill: str,
    anchor: str = "start",
    *,
    bold: bool = True,
) -> str:
    """A long line is narrowed rather than shrunk, which keeps it tall enough to read on a phone."""
    # Measured large, since small letters are rounded to whole pixels and SVG's are not.
    share = min(1, room * 100 / size / max(1, text_width(text, 100, bold)))
    line = svg_text(text, 0, 0, size, fill, anchor, bold=bold)
    return f'<g transform="translate({x} {y}) scale({share} 1)">{line}</g>'


def scaled(body: str, x: float, y: float, size: float) -> str:
    """A drawing of 100 by 100 at another size, with its top left corner on a point."""
    return f'<g transform="translate({x} {y}) scale({size / 100})">{body}</g>'


def outlined(body: str, colour: str, width: float) -> str:
    """Every shape gets an outline with round ends and corners, unless it has its own."""
    return f'<g stroke="{colour}" stroke-width="{width}" {_ROUND}>{body}</g>'


def stroked(path: str, colour: str, width: float) -> str:
    return outlined(f'<path d="{path}" fill="none"/>', colour, width)


def icon_tile(body: str, fill: str) -> Sprite:
    """For a button: a drawing of 100 by 100 on its own ground, which shows on a light theme and a dark."""
    return svg(f'<rect width="100" height="100" rx="22" fill="{fill}"/>{body}', ICON, ICON, (100, 100))
