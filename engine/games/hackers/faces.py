"""The cards as neon signs, in three shapes: upright in a hand, as a tile, and as a line of FILES."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.art import sprites
from engine.art.lettering import text_width, wrapped
from engine.art.sprites import Sprite, svg
from engine.games.hackers.cards import (
    BAUD,
    DATA,
    HACKERS_300,
    HACKERS_1200,
    HANGOUTS,
    MALWARE,
    NAME,
    Card,
)
from engine.games.hackers.icons import ICONS

BLACK = "#04080c"
WHITE = "#ecfcf8"
PANEL = "#101c28"
CARD_WIDTH = 204
TILE_WIDTH, TILE_HEIGHT = 335, 92
LINE_WIDTH, LINE_HEIGHT = 319, 48
UPRIGHT_TEXT, TILE_TEXT = (22, 180), (20, 250)
"""The size of a caption, and the width that it wraps to."""


class Neon(NamedTuple):
    tube: str
    halo: str
    shade: str


NEON = {
    300: Neon("#48f890", "#14583c", "#082018"),
    1200: Neon("#40d4fc", "#104c6c", "#081c2c"),
    2400: Neon("#fc74dc", "#68205c", "#240c28"),
}

CAPTIONS = {
    **dict.fromkeys(MALWARE, "Draw 1, maybe file it, HACK THE PLANET!"),
    "icons": "Draw 1, then play another card.",
    "dive": "Draw 3, then remove 1 from the game.",
    "tap": "Held: you may draw from the bottom.",
    **dict.fromkeys(HACKERS_300, "Hacker. Held: put it under to block a card."),
    "agent": "Held: safe from Burn and Dade.",
    **dict.fromkeys(HANGOUTS, "Held: worth double with a 300-baud file."),
    "diskette": "Take Garbage File from a rival or SNOOP.",
    **dict.fromkeys(HACKERS_1200, "Hacker. Rivals' 2400-baud files go under."),
    "curtis": "No effect.",
    "garbage": "Held: draw 3 from the deck instead of 1.",
    "scapegoat": "Swap it for a rival's “Security Officer”.",
    "officer": "Your 300-baud files go under.",
    "gibson": "Your 1200s go under. A new 1200 sinks it.",
}
_WHILE_HELD = {
    "tap": "bottom draw",
    **dict.fromkeys(HACKERS_300, "can block"),
    "agent": "stops Burn, Dade",
    **dict.fromkeys(HANGOUTS, "×2 with a 300"),
    "garbage": "draws 3",
    "gibson": "lost to a 1200",
}


def glowing(shape: str, x: float, y: float, size: float, neon: Neon, stroke: float = 5) -> str:
    """A line drawing as a lit tube. The halo is flat, since a blur would band in 256 colours."""
    return (
        f'<g transform="translate({x} {y}) scale({size / 100})" fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round"><g stroke="{neon.halo}" stroke-width="{stroke + 7}">{shape}</g>'
        f'<g stroke="{neon.tube}" stroke-width="{stroke}">{shape}</g></g>'
    )


def words(
    text: str, x: float, y: float, size: float, fill: str, anchor: str = "start", *, bold: bool = True
) -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}" '
        f'font-weight="{"bold" if bold else "normal"}">{text}</text>'
    )


def floppy(value: int, x: float, y: float, size: float, colour: str) -> str:
    """A disk with a card's data written on its label."""
    return (
        f'<g transform="translate({x} {y}) scale({size / 100})">'
        f'<path d="M8 0H84L100 16V92Q100 100 92 100H8Q0 100 0 92V8Q0 0 8 0Z" fill="{colour}"/>'
        f'<path d="M26 0H72V21H26Z" fill="{BLACK}"/><path d="M55 4H65V17H55Z" fill="{colour}"/>'
        f'<rect x="13" y="29" width="74" height="66" rx="5" fill="{WHITE}"/>'
        f"{words(str(value), 50, 88, 76, BLACK, 'middle')}</g>"
    )


def _signal(baud: int, x: float, y: float, size: float) -> str:
    """One, two or three bars standing on `y`, so that bauds differ without colour."""
    neon, lit = NEON[baud], list(NEON).index(baud)
    return "".join(
        f'<rect x="{x + bar * size * 0.4}" y="{y - size * (bar + 1) / 3}" width="{size * 0.28}" '
        f'height="{size * (bar + 1) / 3}" fill="{neon.tube if bar <= lit else neon.halo}"/>'
        for bar in range(3)
    )


def _name(card: Card, x: float, y: float, size: float, room: float, anchor: str = "start") -> str:
    return words(NAME[card], x, y, min(size, room * 100 / text_width(NAME[card], 100)), WHITE, anchor)


def _frame(width: int, height: int, neon: Neon) -> str:
    return (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="8" fill="{neon.shade}" '
        f'stroke="{neon.halo}" stroke-width="2"/>'
    )


@cache
def upright(card: Card) -> Sprite:
    baud = BAUD[card]
    neon = NEON[baud]
    floor = "".join(f"M{50 + ray * 9} 58L{50 + ray * 24} 77" for ray in range(-5, 6))
    floor += "M0 58H100M0 62H100M0 68H100"
    lines = wrapped(CAPTIONS[card], *UPRIGHT_TEXT)
    top = 120 - 5.8 * (len(lines) - 1)
    face = (
        f'<path d="{floor}" stroke="{neon.halo}" stroke-width=".8" fill="none"/>'
        + glowing(ICONS[card], 26, 23, 50, neon, 4.5)
        + floppy(DATA[card], 6, 6, 23, neon.tube)
        + _signal(baud, 83, 15.5, 9)
        + words(str(baud), 80, 15.5, 11, neon.tube, "end")
        + f'<rect y="77" width="100" height="63" fill="{BLACK}"/>'
        + f'<rect y="77" width="100" height="18" fill="{neon.halo}"/>'
        + _name(card, 50, 90.5, 13, 87, "middle")
        + "".join(
            words(line, 50, top + row * 11.6, 10.6, WHITE, "middle", bold=False)
            for row, line in enumerate(lines)
        )
    )
    return sprites.card(face, CARD_WIDTH, neon.shade, neon.tube)


@cache
def tile(card: Card) -> Sprite:
    baud = BAUD[card]
    neon = NEON[baud]
    lines = wrapped(CAPTIONS[card], *TILE_TEXT)
    body = (
        _frame(TILE_WIDTH, TILE_HEIGHT, neon._replace(halo=neon.tube))
        + glowing(ICONS[card], 11, 8, 54, neon)
        + words(str(baud), 38, 83, 20, neon.tube, "middle")
        + _name(card, 76, 31, 24, 208)
        + floppy(DATA[card], TILE_WIDTH - 42, 6, 35, neon.tube)
        + "".join(words(line, 76, 59 + row * 23, 20, WHITE, bold=False) for row, line in enumerate(lines))
    )
    return svg(body, TILE_WIDTH, TILE_HEIGHT)


@lru_cache(maxsize=96)
def line(card: Card, worth: int, height: int = LINE_HEIGHT) -> Sprite:
    """FILES that are over the limit squeeze their lines, which then lose the small print."""
    baud = BAUD[card]
    neon, side = NEON[baud], height - 8
    body = _frame(LINE_WIDTH, height, neon) + glowing(ICONS[card], 28 - side / 2, 4, side, neon, 6)
    body += floppy(worth, LINE_WIDTH - 25 - side / 2, 4, side, neon.tube)
    if height == LINE_HEIGHT:
        note = f" · {_WHILE_HELD[card]}" if card in _WHILE_HELD else " baud"
        body += _name(card, 56, 22, 23, 212) + _signal(baud, 57, 41, 13)
        body += words(f"{baud}{note}", 76, 41, 18, neon.tube, bold=False)
    else:
        size = min(22, height - 4)
        body += _name(card, 56, height / 2 + size / 3, size, 190) + _signal(baud, 252, height / 2 + 7, 14)
    return svg(body, LINE_WIDTH, height)
