"""The colours of a tabletop, and the theme of a game that has none of its own."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageColor

from engine.art.sprites import DARK, SEAT_COLOURS, Sprite
from engine.art.theme import Theme

GREEN = "#17563f"
PAPER, GOLD, BACK, SHADE = "#fdfaf1", "#ffd166", "#a8283c", "#b9b4a5"


class Mark(NamedTuple):
    """A suit or a colour. Each has its own shape, which tells it from the others in greyscale."""

    ink: str
    path: str
    """In units of 100 by 100."""


_RED, _BLACK = "#cf2337", "#1c2029"
MARKS = {  # not words
    "spades": Mark(
        _BLACK,
        "M50 2C38 24 6 38 6 60c0 22 28 27 40 10c-1 13-5 21-13 28h34c-8-7-12-15-13-28c12 17 40 12 40-10"
        "C94 38 62 24 50 2z",
    ),
    "hearts": Mark(_RED, "M50 96C36 74 4 58 4 32C4 4 42 -2 50 27C58 -2 96 4 96 32C96 58 64 74 50 96z"),
    "diamonds": Mark(_RED, "M50 1Q67 28 89 50Q67 72 50 99Q33 72 11 50Q33 28 50 1z"),
    "clubs": Mark(
        _BLACK,
        "M35 39a22 22 0 1 1 30 0a22 22 0 1 1-11 30c1 14 5 22 13 29H33c8-7 12-15 13-29a22 22 0 1 1-11-30z",
    ),
    "red": Mark(_RED, "M50 6a44 44 0 1 0 .01 0z"),
    "orange": Mark("#d4610b", "M50 8L97 90H3z"),
    "yellow": Mark("#a87e00", "M50 2l14 32l35 3l-26 24l8 35l-31-19l-31 19l8-35L1 37l35-3z"),
    "green": Mark("#1b8547", "M27 10h46l23 40l-23 40H27L4 50z"),
    "blue": Mark("#1d62d1", "M10 10h80v80H10z"),
    "purple": Mark("#7d3cc4", "M34 6h32v28h28v32H66v28H34V66H6V34h28z"),
    "black": Mark(_BLACK, "M50 3l47 47l-47 47L3 50zM50 31L31 50l19 19l19-19z"),
}
_INKS = tuple(dict.fromkeys(mark.ink for mark in MARKS.values()))


def mixed(colour: str, other: str, share: float) -> str:
    """The colour, moved this share of the way to the other."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other)[:3], strict=False)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


@cache
def felt(colour: str = GREEN, *, dice: bool = False) -> Theme:
    """A table with cards on its badge, or `dice`. A light colour is darkened until white text reads on it."""
    while Image.new("RGB", (1, 1), colour).convert("L").tobytes()[0] > 80:
        colour = mixed(colour, "black", 0.1)
    panel = mixed(colour, "black", 0.38)
    return Theme(
        ground=colour,
        panel=panel,
        ink=PAPER,
        muted=mixed(colour, "white", 0.74),
        accent=GOLD,
        emblem=_emblem(panel, _dice(panel) if dice else _cards(panel)),
        swatches=lambda: _edges(colour, panel),
        inks=(BACK, SHADE, *_INKS),
    )


def _edges(ground: str, panel: str) -> list[Sprite]:
    """A strip of the blends along each edge that can be drawn."""
    meetings = [(PAPER, other) for other in (*_INKS, BACK)]
    meetings += [(ground, panel), (ground, "white"), (GOLD, DARK)]
    strips = [[mixed(one, other, step / 9) for step in range(1, 9)] for one, other in meetings]
    strips += [[mixed(colour, panel, 0.5) for colour in SEAT_COLOURS]]
    return [Image.new("RGB", (24, 24), colour) for strip in strips for colour in strip]


def _emblem(panel: str, pieces: str) -> str:
    plate = 'x="4" y="4" width="192" height="192" rx="36" stroke-width="6"'
    return f'<rect {plate} fill="{panel}" stroke="{GOLD}"/>{pieces}'


def _dice(panel: str) -> str:
    def die(x: int, y: int, turn: int, fill: str, ink: str, pips: list[tuple[int, int]]) -> str:
        spots = "".join(f'<circle cx="{20 * a}" cy="{20 * b}" r="7.5" fill="{ink}"/>' for a, b in pips)
        cube = f'<rect x="-40" y="-40" width="80" height="80" rx="16" fill="{fill}" stroke="{panel}"/>'
        return f'<g transform="translate({x} {y}) rotate({turn})" stroke-width="3">{cube}{spots}</g>'

    three = [(-1, 1), (0, 0), (1, -1)]
    return die(130, 72, 16, BACK, PAPER, three) + die(74, 124, -14, PAPER, DARK, [*three, (-1, -1), (1, 1)])


def _cards(panel: str) -> str:
    return "".join(
        f'<g transform="rotate({turn} 100 190)"><rect x="62" y="40" width="76" height="106" rx="9" '
        f'fill="{PAPER if suit else BACK}" stroke="{panel}" stroke-width="3"/>{suit}</g>'
        for turn, suit in ((-17, ""), (0, _pip("spades", 68, 46, 0.22)), (17, _pip("hearts", 76, 69, 0.48)))
    )


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    ink, path = MARKS[suit]
    return f'<path transform="translate({x} {y}) scale({scale})" d="{path}" fill="{ink}"/>'


FELT = felt(GREEN)
