"""The chart's colours, where its squares lie, and the border that is printed round them."""

from functools import cache
from typing import TypeAlias

from engine.games.battle_wagon.sea import COLUMNS, ROWS, Square, as_seen
from engine.kit import SEAT_COLOURS, WIDTH, Box, Sprite, svg, svg_text

Point: TypeAlias = tuple[int, int]

NIGHT, STEEL, NAVY = "#0c1a2b", "#1a3049", "#12294a"
PAPER, FADED, WHITE = "#f4ead0", "#9db3c7", "#ffffff"
WATER, DEEP, LINE, ENGRAVING, FOAM = "#4c9cba", "#3683a7", "#2c6f92", "#6fb4ca", "#c4e6e6"
AMBER, SKY = SEAT_COLOURS[:2]
RED, FLAME, FLASH = "#c8271d", "#ff7a1a", "#ffe98a"

HEIGHT = 654
ACROSS, DOWN = 94, 77
"""The size of a square. Ships are long, and a phone is short."""
SHEET = Box(0, 60, WIDTH, HEIGHT - 60)
SEA = Box(31, 87, ACROSS * len(COLUMNS), DOWN * len(ROWS))


def box(square: Square, side: int) -> Box:
    column, row = as_seen(COLUMNS, side).index(square[0]), as_seen(ROWS[::-1], side).index(square[1])
    return Box(SEA.x + column * ACROSS, SEA.y + row * DOWN, ACROSS, DOWN)


def between(start: Point, end: Point, part: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * part), round(start[1] + (end[1] - start[1]) * part)


@cache
def sheet(side: int) -> Sprite:
    """Blank paper, with a chequered scale and the names of the rows and columns round the sea."""
    top = SEA.y - SHEET.y
    rule = f'x="{SEA.x - 2.5}" y="{top - 2.5}" width="{SEA.width + 5}" height="{SEA.height + 5}" fill="none"'
    parts = [
        f'<rect width="{WIDTH}" height="{SHEET.height}" fill="{PAPER}"/>',
        f'<rect {rule} stroke="{NAVY}" stroke-width="5"/>',
    ]
    for place, column in enumerate(as_seen(COLUMNS, side)):
        x = SEA.x + place * ACROSS
        parts.append(svg_text(column, x + ACROSS // 2, SHEET.height - 4, 25, NAVY, "middle"))
        parts += [_bar(x, y, ACROSS // 2, 2) for y in (top - 4, top + SEA.height + 2)]
    for place, row in enumerate(as_seen(ROWS[::-1], side)):
        y = top + place * DOWN
        parts += [svg_text(row, x, y + DOWN // 2 + 9, 25, NAVY, "middle") for x in (13, WIDTH - 13)]
        parts += [_bar(x, y, 2, DOWN // 2) for x in (SEA.x - 4, SEA.right + 2)]
    return svg("".join(parts), WIDTH, SHEET.height)


def _bar(x: int, y: int, width: int, height: int) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{PAPER}"/>'
