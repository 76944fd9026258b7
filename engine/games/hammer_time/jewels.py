"""The gems as sprites: a cut for each colour, so that they differ in greyscale too."""

from functools import lru_cache
from math import cos, dist, radians, sin
from typing import NamedTuple

from engine.games.hammer_time.gems import Colour
from engine.kit import Sprite, svg

Corners = list[tuple[float, float]]

OUTLINE = "#140d0c"


class Cut(NamedTuple):
    corners: Corners
    """Clockwise, within 50 of the centre."""
    tones: tuple[str, str, str, str]
    """From the facet that catches the light to the one in shadow."""
    table: float = 0.55
    """The size of the flat top. With none, the facets meet at a point."""
    rim: str = OUTLINE


def _ring(*radii: int, times: int) -> Corners:
    """Corners evenly spaced from twelve o'clock, at each radius in turn."""
    step = 360 / (len(radii) * times)
    return [
        (radius * sin(radians(step * corner)), -radius * cos(radians(step * corner)))
        for corner, radius in enumerate(radii * times)
    ]


CUTS = {
    Colour.RED: Cut(
        [(-6, -45), (6, -45), (46, 27), (40, 38), (-40, 38), (-46, 27)],
        ("#ffa9a0", "#ff4048", "#d81c34", "#961028"),
        table=0.5,
    ),
    Colour.BLUE: Cut(_ring(47, 41, times=2), ("#b4e0ff", "#40a0ff", "#2070e8", "#1848b0")),
    Colour.GREEN: Cut(
        [(-26, -36), (26, -36), (36, -26), (36, 26), (26, 36), (-26, 36), (-36, 26), (-36, -26)],
        ("#b8f8c8", "#38d878", "#18a858", "#0c7440"),
    ),
    Colour.YELLOW: Cut(_ring(48, 26, times=5), ("#fff8b8", "#ffdc38", "#f8b818", "#d08808"), table=0),
    Colour.BLACK: Cut(
        _ring(39, 41, 38, times=3), ("#585868", "#24242c", "#18181c", "#08080c"), rim="#9898a8"
    ),
    Colour.CLEAR: Cut(
        [(-26, -34), (26, -34), (46, -9), (0, 45), (-46, -9)], ("#ffffff", "#f0fcff", "#c8e8f4", "#98c0d8")
    ),
}


def shape(colour: Colour) -> str:
    """A gem as SVG, 100 across and centred on the origin."""
    corners, tones, table, rim = CUTS[colour]
    top = [(x * table, y * table) for x, y in corners]
    parts = [_polygon(corners, f'fill="{tones[2]}" stroke="{rim}" stroke-width="8" stroke-linejoin="round"')]
    for end in range(len(corners)):
        one, other = corners[end - 1], corners[end]
        light = ((one[1] - other[1]) * 0.6 + (other[0] - one[0]) * 0.8) / dist(one, other)
        tone = tones[0 if light > 0.45 else 1 if light > 0.25 else 2 if light > -0.65 else 3]
        parts.append(_polygon([one, other, top[end], top[end - 1]], f'fill="{tone}"'))
    return "".join([*parts, _polygon(top, f'fill="{tones[1]}"')])


def _polygon(corners: Corners, style: str) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return f'<polygon points="{points}" {style}/>'


def _sprite(body: str, size: int) -> Sprite:
    return svg(f'<g transform="translate(52 52)">{body}</g>', size, size, (104, 104))


@lru_cache(maxsize=64)
def jewel(colour: Colour, size: int) -> Sprite:
    return _sprite(shape(colour), size)


@lru_cache(maxsize=32)
def moving(colour: Colour, size: int) -> Sprite:
    """Without facets or smoothed edges: they blur on a sliding gem, and double the size of a frame."""
    corners, tones, _, rim = CUTS[colour]
    style = f'fill="{tones[1]}" stroke="{rim}" stroke-width="8" stroke-linejoin="round" paint-order="stroke"'
    return _sprite(f'<g shape-rendering="crispEdges">{_polygon(corners, style)}</g>', size)


@lru_cache(maxsize=8)
def shaded(colour: Colour, size: int) -> Sprite:
    return _sprite(f'<g opacity=".6">{shape(colour)}</g>', size)


@lru_cache(maxsize=16)
def socket(colour: Colour, size: int) -> Sprite:
    """An empty space in a wagon: the hollow shape of the gem that it waits for."""
    corners, tones, *_ = CUTS[colour]
    style = f'fill="{OUTLINE}" stroke="{tones[1]}" stroke-width="9" stroke-linejoin="round"'
    return _sprite(f'<g transform="scale(.84)">{_polygon(corners, style)}</g>', size)
