"""The sections of the chart: water, shoals, islands and their landmarks."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import cos, sin, tau

from PIL import Image

from engine.games.battle_wagon.paper import (
    ACROSS,
    DEEP,
    DOWN,
    ENGRAVING,
    FOAM,
    LINE,
    NAVY,
    PAPER,
    RED,
    SEA,
    SHEET,
    WATER,
    WHITE,
    sheet,
)
from engine.games.battle_wagon.sea import CENTRES, FLANKS, ISLAND, Chart, as_seen, rows_of
from engine.games.battle_wagon.words import tr
from engine.kit import Canvas, QuickChance, Sprite, stroked, svg

SHOALS = {1.66: "#66b2c6", 1.4: "#8ccbd3", 1.18: FOAM}
"""By how much further than the shore each reaches."""
SAND, SHORE, GRASS, HILL, ROCK = "#f1dca4", "#6b5230", "#b5bd72", "#87a05a", "#b09a78"
DEPTHS = {246: "#4594b4", 172: "#3d8bad", 96: DEEP}
"""By how far each reaches north and south of the buoys."""
POINTS = 16


def lay_out(canvas: Canvas, chart: Chart, side: int) -> None:
    """The chart is the same from north and south, so the far side sees only its flanks swapped."""
    canvas.paste(sheet(side), SHEET.x, SHEET.y)
    left = SEA.x
    for place, name in enumerate(as_seen((chart.west, chart.centre, chart.east), side)):
        sprite = section(name, place)
        canvas.paste(sprite, left, SEA.y)
        title, middle = tr(name).upper(), left + sprite.width // 2
        canvas.text(title, middle, SHEET.y + 12, 19, NAVY, align="centre", width=sprite.width - 8)
        if place:
            canvas.centre(_seam(), left, SHEET.centre[1])
        left += sprite.width


@cache
def section(name: str, place: int) -> Sprite:
    """As it lies on the left, in the middle or on the right."""
    rows = [row[::-1] if place == 2 else row for row in rows_of((FLANKS | CENTRES)[name])]
    width = ACROSS * len(rows[0])
    islands = [
        ((across + 0.5) * ACROSS, (down + 0.5) * DOWN, _coast(len(name) * 49 + down * 7 + across))
        for down, row in enumerate(rows)
        for across, mark in enumerate(row)
        if mark == ISLAND
    ]
    middle = (SEA.width // 2, width // 2, width - SEA.width // 2)[place]
    parts = [f'<rect width="{width}" height="{SEA.height}" fill="{WATER}"/>']
    parts += [*_depths(middle), _rose(middle, SEA.height / 2), *_ripples(width, len(name))]
    for scale, colour in SHOALS.items():
        parts += [f'<path d="{_outline(*island, scale)}" fill="{colour}"/>' for island in islands]
    lines = [f"M{x} 0V{SEA.height}" for x in range(ACROSS, width, ACROSS)]
    lines += [f"M0 {y}H{width}" for y in range(DOWN, SEA.height, DOWN)]
    parts.append(f'<path d="{"".join(lines)}" stroke="{LINE}" stroke-width="2"/>')
    parts += [_island(name, *island) for island in islands]
    return svg("".join(parts), width, SEA.height)


def on_water(sprite: Sprite) -> Sprite:
    return Image.alpha_composite(Image.new("RGBA", sprite.size, WATER), sprite)


def _depths(middle: int) -> Iterator[str]:
    """Contours that meet at the seams, whichever sections lie there."""
    for reach, colour in DEPTHS.items():
        points = (
            f"{middle + x},{SEA.height / 2 + y + 14 * sin(x / 53 + y) + 7 * sin(x / 23 + reach):.1f}"
            for y, across in ((-reach, range(-340, 341, 5)), (reach, range(340, -341, -5)))
            for x in across
        )
        yield f'<polygon points="{" ".join(points)}" fill="{colour}" stroke="#5ba7c2" stroke-width="1.5"/>'


def _rose(x: float, y: float) -> str:
    """A compass rose round the middle buoy."""
    points = "".join(
        f'<g transform="rotate({turn * 45})"><path d="M0 0L20 -15L{reach} 0Z" fill="{LINE}"/>'
        f'<path d="M0 0L20 15L{reach} 0Z" fill="{ENGRAVING}"/></g>'
        for turn, reach in [(odd, 76) for odd in (1, 3, 5, 7)] + [(even, 112) for even in (0, 2, 4, 6)]
    )
    rings = '<circle r="70"/><circle r="84"/><circle r="77" stroke-width="8" stroke-dasharray="2 5.56"/>'
    return (
        f'<g transform="translate({x} {y})"><g fill="none" stroke="{ENGRAVING}" stroke-width="1.5">'
        f"{rings}</g>{points}</g>"
    )


def _ripples(width: int, seed: int) -> Iterator[str]:
    chance = QuickChance(seed)
    for left in range(0, width, ACROSS):
        for top in range(0, SEA.height, DOWN):
            if chance.below(5) < 2:
                x, y = left + chance.between(10, 48), top + chance.between(16, 58)
                yield stroked(f"M{x} {y}q6 6 12 0q6 6 12 0m-12 8q6 6 12 0q6 6 12 0", ENGRAVING, 2)


def _coast(seed: int) -> list[float]:
    """How far the shore is from the middle of its square, all the way round."""
    chance = QuickChance(seed)
    return [chance.between(72, 112) / 100 + 0.06 * (turn % 4 == 2) for turn in range(POINTS)]


def _outline(x: float, y: float, coast: Sequence[float], scale: float) -> str:
    corners = [
        (x + 42 * scale * far * cos(turn * tau / POINTS), y + 34 * scale * far * sin(turn * tau / POINTS))
        for turn, far in enumerate(coast)
    ]
    halves = [
        ((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(corners, corners[1:] + corners[:1], strict=True)
    ]
    curves = "".join(
        f"Q{a:.1f} {b:.1f} {c:.1f} {d:.1f}" for (a, b), (c, d) in zip(corners, halves, strict=True)
    )
    return f"M{halves[-1][0]:.1f} {halves[-1][1]:.1f}{curves}Z"


def _island(section: str, x: float, y: float, coast: Sequence[float]) -> str:
    ground, landmark = _LANDMARKS[section]
    return (
        f'<path d="{_outline(x, y + 3, coast, 1)}" fill="{SHORE}" stroke="{SHORE}" stroke-width="2"/>'
        f'<path d="{_outline(x, y, coast, 1)}" fill="{SAND}" stroke="{SHORE}" stroke-width="2"/>'
        f'<path d="{_outline(x, y, coast, 0.78)}" fill="{ground}"/>'
        f'<g transform="translate({x} {y})" stroke="{SHORE}" stroke-width="1.6" stroke-linejoin="round" '
        f'stroke-linecap="round">{landmark}</g>'
    )


def _peak(x: int, y: int, size: int, lit: str, shaded: str) -> str:
    return (
        f'<path d="M{x - size} {y}l{size} {-size * 1.3}l{size} {size * 1.3}" fill="{lit}"/>'
        f'<path d="M{x} {y - size * 1.3}l{size} {size * 1.3}h{-size * 0.8}z" fill="{shaded}" stroke="none"/>'
    )


def _palm(x: int, y: int) -> str:
    return (
        f'<g transform="translate({x} {y})"><path d="M0 0q3 -9 1 -19" fill="none" stroke-width="3"/>'
        '<path d="M1 -19q-10 -4 -14 6q7 -5 14 -6q-3 -11 -12 -8q8 2 12 8q4 -11 13 -8q-9 2 -13 8q11 -3 14 7'
        'q-6 -6 -14 -7" fill="#3f7040" stroke="#3f7040"/></g>'
    )


_HILLS = _peak(9, 4, 15, SAND, HILL) + _peak(-8, 13, 16, SAND, HILL)
_CRAGS = _peak(0, 4, 19, PAPER, SHORE) + _peak(-14, 14, 12, PAPER, SHORE) + _peak(13, 15, 11, PAPER, SHORE)
_LIGHT = (
    '<path d="M0 -22L-34 -31V-14ZM0 -22L34 -31V-14Z" fill="#ffe98a" stroke="none"/>'
    f'<path d="M-9 17L-5 -17H5L9 17Z" fill="{WHITE}"/><path d="M-8 9l1 -8h14l1 8zM-6 -6l.8 -7h10.4l.8 7z" '
    f'fill="{SHORE}" stroke="none"/><path d="M-4 -17v-8h8v8z" fill="#ffc43d"/>'
    f'<path d="M-6 -25l6 -6l6 6z" fill="{SHORE}"/>'
)
_FORT = (
    f'<path d="M-19 13v-17h5v4h5v-14h4.5v4h3v-4h3v4h3v-4h4.5v14h5v-4h5v17z" fill="{PAPER}"/>'
    f'<path d="M-4 13v-7a4 4 0 0 1 8 0v7z" fill="{SHORE}"/><path d="M0 -14v-13l10 3.5l-10 3.5" fill="{RED}"/>'
)
_LANDMARKS = {  # not words
    "The Cove": (GRASS, _palm(-9, 9) + _palm(10, 16)),
    "The Cliffs": (ROCK, _CRAGS),
    "The Skerries": (
        ROCK,
        "".join(_peak(x, y, 9, PAPER, SHORE) for x, y in ((-9, -3), (12, 1), (-15, 12), (4, 16))),
    ),
    "The Lagoon": (GRASS, f'<ellipse cx="-4" cy="4" rx="17" ry="11" fill="{SHOALS[1.4]}"/>{_palm(17, 3)}'),
    "Lighthouse": (GRASS, _LIGHT),
    "The Strait": (GRASS, _FORT),
    "Crossroads": (GRASS, _HILLS),
}


@cache
def _seam() -> Sprite:
    """Where two boards meet: a gap, and the light on the cut edge beside it."""
    return svg(
        f'<path d="M2.5 0V{SHEET.height}" stroke="{NAVY}" stroke-width="3"/>'
        f'<path d="M5 0V{SHEET.height}" stroke="{PAPER}" stroke-width="2"/>',
        6,
        SHEET.height,
    )
