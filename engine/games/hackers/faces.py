"""The cards as neon signs: as a strip to choose from, a line of FILES, a tile, upright, and on a button."""

from functools import cache
from typing import NamedTuple

from engine import kit
from engine.games.hackers.cards import (
    BAUD,
    DATA,
    HACKERS_300,
    HACKERS_1200,
    HANGOUTS,
    LASTING,
    MALWARE,
    Card,
    lasting_effect,
    name_of,
)
from engine.games.hackers.icons import ICONS
from engine.games.hackers.words import tr
from engine.kit import (
    Sprite,
    later,
    narrowed,
    outlined,
    per_language,
    scaled,
    size_to_fit,
    svg,
    text_width,
    wrapped,
)
from engine.kit import svg_text as words

BLACK = "#04080c"
WHITE = "#ecfcf8"
PANEL = "#101c28"
DASHES = "#284050"
EDGE = 8
"""Narrower than the usual margin, since three FILES stand side by side."""
CARD_WIDTH = 204
TILE_WIDTH, TILE_HEIGHT = 335, 92
LINE_WIDTH, LINE_HEIGHT = 220, 56
STRIP_WIDTH, STRIP_HEIGHT = 668, 72
UPRIGHT_TEXT, TILE_TEXT, STRIP_TEXT = (22, 180), (20, 250), (28, 580)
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
    **dict.fromkeys(MALWARE, later("Draw 1, may add it. Starts the last round.")),
    "icons": later("Draw 1, then play another card."),
    "dive": later("Draw 3, then remove 1 from the game."),
    "tap": later("In FILES: you may draw from the bottom."),
    **dict.fromkeys(HACKERS_300, later("In FILES: give it up to block an attack.")),
    "agent": later("In FILES: safe from Burn and Dade."),
    **dict.fromkeys(HANGOUTS, later("In FILES: worth 6 beside a 300-baud card.")),
    "diskette": later("Take Garbage File from a rival or SNOOP."),
    **dict.fromkeys(HACKERS_1200, later("Rivals' FILES lose all 2400-baud cards.")),
    "curtis": later("No effect."),
    "garbage": later("In FILES: draw 3 cards instead of 1."),
    "scapegoat": later("Swap it for a rival's “Security Officer”."),
    "officer": later("Your FILES lose all 300-baud cards."),
    "gibson": later("Your FILES lose 1200s. A later 1200 sinks it."),
}
# To translators: what a card does, or makes its owner, in at most 7 letters.
_GUARDS = {**dict.fromkeys(HACKERS_300, later("blocks")), "agent": later("safe")}
"""What an attacker needs to know of a card in someone's FILES."""


def caption(card: Card, played: bool) -> str:
    """A card that is not going to be played shows only what it does from FILES."""
    return tr(CAPTIONS[card]) if played or card in LASTING else lasting_effect(card)


def glowing(shape: str, x: float, y: float, size: float, neon: Neon, stroke: float = 5) -> str:
    """A line drawing as a lit tube. The halo is flat, since a blur would band in 256 colours."""
    tube = outlined(shape, neon.halo, stroke + 7) + outlined(shape, neon.tube, stroke)
    return scaled(f'<g fill="none">{tube}</g>', x, y, size)


def words_within(
    room: int,
    text: str,
    x: float,
    y: float,
    size: int,
    fill: str,
    anchor: str = "start",
    *,
    bold: bool = True,
) -> str:
    """Shrunk to fit, and then narrowed if that is not enough."""
    return narrowed(room, text, x, y, size_to_fit(text, size, room, bold), fill, anchor, bold=bold)


def _paragraph(text: str, size: int, width: int, most: int) -> tuple[list[str], float]:
    """No more than `most` lines, and how much smaller they must be for that."""
    fit = next(each for each in range(size, 0, -1) if len(wrapped(text, each, width)) <= most)
    return wrapped(text, fit, width), fit / size


def floppy(value: int, x: float, y: float, size: float, colour: str) -> str:
    """A disk with a card's data written on its label."""
    disk = (
        f'<path d="M8 0H84L100 16V92Q100 100 92 100H8Q0 100 0 92V8Q0 0 8 0Z" fill="{colour}"/>'
        f'<path d="M26 0H72V21H26Z" fill="{BLACK}"/><path d="M55 4H65V17H55Z" fill="{colour}"/>'
        f'<rect x="13" y="29" width="74" height="66" rx="5" fill="{WHITE}"/>'
    )
    return scaled(disk + words(value, 50, 88, 76, BLACK, "middle"), x, y, size)


def _signal(baud: int, x: float, y: float, size: float) -> str:
    """One, two or three bars standing on `y`, so that bauds differ without colour."""
    neon, lit = NEON[baud], list(NEON).index(baud)
    return "".join(
        f'<rect x="{x + bar * size * 0.4}" y="{y - size * (bar + 1) / 3}" width="{size * 0.28}" '
        f'height="{size * (bar + 1) / 3}" fill="{neon.tube if bar <= lit else neon.halo}"/>'
        for bar in range(3)
    )


def _name(card: Card, x: float, y: float, size: float, room: float, anchor: str = "start") -> str:
    return narrowed(room, name_of(card), x, y, size, WHITE, anchor)


def _frame(width: int, height: int, neon: Neon) -> str:
    return (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="8" fill="{neon.shade}" '
        f'stroke="{neon.halo}" stroke-width="2"/>'
    )


@per_language()
def upright(card: Card, worth: int | None = None) -> Sprite:
    baud = BAUD[card]
    neon = NEON[baud]
    floor = "".join(f"M{50 + ray * 9} 58L{50 + ray * 24} 77" for ray in range(-5, 6))
    floor += "M0 58H100M0 62H100M0 68H100"
    lines, scale = _paragraph(tr(CAPTIONS[card]), *UPRIGHT_TEXT, most=3)
    top = 120 - 5.8 * (len(lines) - 1)
    face = (
        f'<path d="{floor}" stroke="{neon.halo}" stroke-width=".8" fill="none"/>'
        + glowing(ICONS[card], 26, 23, 50, neon, 4.5)
        + floppy(worth or DATA[card], 6, 6, 23, neon.tube)
        + _signal(baud, 83, 15.5, 9)
        + words(str(baud), 80, 15.5, 11, neon.tube, "end")
        + f'<rect y="77" width="100" height="63" fill="{BLACK}"/>'
        + f'<rect y="77" width="100" height="18" fill="{neon.halo}"/>'
        + _name(card, 50, 90.5, 13, 87, "middle")
        + "".join(
            words(line, 50, top + row * 11.6, 10.6 * scale, WHITE, "middle", bold=False)
            for row, line in enumerate(lines)
        )
    )
    return kit.card(face, CARD_WIDTH, neon.shade, neon.tube)


@per_language()
def tile(card: Card, played: bool = True) -> Sprite:
    baud = BAUD[card]
    neon = NEON[baud]
    lines, scale = _paragraph(caption(card, played), *TILE_TEXT, most=2)
    body = (
        _frame(TILE_WIDTH, TILE_HEIGHT, neon._replace(halo=neon.tube))
        + glowing(ICONS[card], 11, 8, 54, neon)
        + words(str(baud), 38, 83, 20, neon.tube, "middle")
        + _name(card, 76, 31, 24, 208)
        + floppy(DATA[card], TILE_WIDTH - 42, 6, 35, neon.tube)
        + "".join(
            words(line, 76, 59 + row * 23, 20 * scale, WHITE, bold=False) for row, line in enumerate(lines)
        )
    )
    return svg(body, TILE_WIDTH, TILE_HEIGHT)


@per_language()
def strip(card: Card, played: bool = True) -> Sprite:
    """The whole width of the picture, so that a phone can read the effect."""
    baud = BAUD[card]
    neon, (size, room) = NEON[baud], STRIP_TEXT
    after_name = 92 + min(text_width(name_of(card), 29), 190)
    body = (
        _frame(STRIP_WIDTH, STRIP_HEIGHT, neon._replace(halo=neon.tube))
        + floppy(DATA[card], 9, 8, 56, neon.tube)
        + _name(card, 78, 30, 29, 190)
        + _signal(baud, after_name, 30, 20)
        + words(tr("{n} baud", n=baud), after_name + 28, 30, 24, neon.tube)
        + glowing(ICONS[card], STRIP_WIDTH - 47, 6, 35, neon, 6)
        + words_within(room, caption(card, played), 78, 62, size, WHITE, bold=False)
    )
    return svg(body, STRIP_WIDTH, STRIP_HEIGHT)


@per_language(96)
def line(card: Card, worth: int, height: int = LINE_HEIGHT) -> Sprite:
    """FILES that are over the limit squeeze their lines, which then show the baud by its bars alone."""
    baud = BAUD[card]
    neon, side = NEON[baud], min(height - 4, 44)
    body = _frame(LINE_WIDTH, height, neon) + floppy(
        worth, 27 - side / 2, (height - side) / 2, side, neon.tube
    )
    if height == LINE_HEIGHT:
        note = "×2" if worth > DATA[card] else tr(_GUARDS.get(card, ""))
        body += _name(card, 55, 24, 25, 160) + _signal(baud, 56, 49, 16)
        body += words_within(112, f"{baud} {note}", 77, 49, 22, neon.tube, bold=False)
        body += glowing(ICONS[card], LINE_WIDTH - 31, 27, 26, neon, 7)
    else:
        body += _name(card, 51, height / 2 + 8, 23, 140) + _signal(baud, 196, height / 2 + 8, 17)
    return svg(body, LINE_WIDTH, height)


@cache
def empty_slot(width: int, height: int) -> Sprite:
    return svg(
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="8" '
        f'fill="none" stroke="{DASHES}" stroke-width="2" stroke-dasharray="6 6"/>',
        width,
        height,
    )


def badge(shape: str, neon: Neon) -> Sprite:
    """A button's icon. It brings its own dark, since neon is lost on Discord's light theme."""
    ground = f'<rect width="128" height="128" rx="26" fill="{BLACK}"/>'
    return svg(ground + glowing(shape, 10, 10, 108, neon, 8), 128, 128)
