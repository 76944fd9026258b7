"""The sprites: card faces, the back, and the marks that a trick leaves on its cards."""

from enum import StrEnum
from functools import cache, partial
from math import cos, radians, sin

from PIL.Image import Resampling

from engine import kit
from engine.games.hlm.cards import (
    DYNAMITE,
    HAMMER,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    LASER,
    MIRROR,
    NULL,
    NUMBER,
    SPECIALS,
    Card,
    name,
)
from engine.games.hlm.emblems import COLOURS, EMBLEMS, FROST, GOLD, NIGHT, RED, WHITE, medallion, placed, star
from engine.kit import (
    Sprite,
    card_height,
    icon_tile,
    later,
    outlined,
    per_language,
    size_to_fit,
    stroked,
    svg,
    svg_text,
)

VIOLET = "#4a3aa8"
LILAC = "#6f5fd6"

_RAYS = {
    HAMMER: "#ffc25c",
    LASER: "#f5527f",
    MIRROR: "#52cdf5",
    ICE_CUBE: "#c4ecff",
    NULL: "#686e94",
    DYNAMITE: "#7a2a35",
}
_NAME_SIZES = {ICE_CUBE: 21, NULL: 33, DYNAMITE: 20}
_DARK_LETTERED = (HAMMER, MIRROR, ICE_CUBE)


class Fate(StrEnum):
    """What became of a card that did not take its trick."""

    # To translators: this and the next six are captions under a losing card, of at most 10 letters.
    SMASHED = later("smashed")
    MELTED = later("melted")
    REFLECTED = later("reflected")
    LOWER = later("too low")
    BLOWN_UP = later("blown up")
    FROZEN = later("frozen")
    CANCELLED = later("cancelled")


def rays(x: float, y: float, reach: float, count: int, fill: str) -> str:
    turns = [radians(180 * (step - 0.5) / count) for step in range(2 * count)]
    tips = [f"{x + reach * sin(turn):.1f} {y - reach * cos(turn):.1f}" for turn in turns]
    wedges = "".join(f"M{x} {y}L{one}L{other}z" for one, other in zip(tips[::2], tips[1::2], strict=True))
    return f'<path d="{wedges}" fill="{fill}"/>'


@per_language(None)
def face(card: Card, width: int) -> Sprite:
    kind = KIND[card]
    ink = NIGHT if kind in _DARK_LETTERED else WHITE
    if card in SPECIALS:
        size = size_to_fit(name(card), _NAME_SIZES[card], 90)
        index = svg_text(name(card), 50, 34, size, ink, "middle")
    else:
        index = f'<text x="10" y="42" font-size="46" letter-spacing="-1" fill="{ink}">{NUMBER[card]}</text>'
    body = rays(50, 90, 120, 10, _RAYS[kind]) + placed(EMBLEMS[kind], 50, 91, 82) + index
    return kit.card(body, width, COLOURS[kind], GOLD if card == DYNAMITE else WHITE)


@cache
def back(width: int) -> Sprite:
    blades = "".join(
        f'<path transform="rotate({120 * place} 50 70)" d="M50 70a14 14 0 0 1 0-28a28 28 0 0 1 24.2 42'
        f'a14 14 0 0 0-24.2-14z" fill="{COLOURS[kind]}"/>'
        for place, kind in enumerate((MIRROR, LASER, HAMMER))
    )
    body = (
        rays(50, 70, 100, 12, LILAC)
        + f'<circle cx="50" cy="70" r="34" fill="{NIGHT}" stroke="{WHITE}" stroke-width="3"/>{blades}'
    )
    return kit.card(body, width, VIOLET, WHITE)


@cache
def slot(width: int, colour: str) -> Sprite:
    """Where a card would lie."""
    outline = (
        f'<rect x="4" y="4" width="92" height="132" rx="12" fill="none" stroke="{colour}" '
        'stroke-width="5" stroke-dasharray="12 12.5" stroke-linecap="round"/>'
    )
    return svg(outline, width, card_height(width), (100, 140))


@cache
def pile(cards: int) -> Sprite:
    """The pot, as a fan of backs."""
    fan = svg("", 132, 76)
    for place in range(cards):
        spread = place - (cards - 1) / 2
        tilted = back(66).rotate(-spread * 11, Resampling.BICUBIC, expand=True).reduce(2)
        fan.alpha_composite(tilted, (round(66 + spread * 11 - tilted.width / 2), 38 - tilted.height // 2))
    return fan


def _veil(colour: str, opacity: float) -> str:
    return f'<rect width="100" height="140" fill="{colour}" opacity="{opacity}"/>'


_SHADE = _veil(NIGHT, 0.36)
_CRACKS = (
    "M48 80l14-20l-2-12l20-22l2-26M48 80l24 2l10-9l18 3M48 80l14 24l-3 12l14 24M48 80l-18 20l1 14l-17 26"
    "M48 80l-22-8l-9 5l-17-12M62 60l12 5M62 104l16 2M30 100l-15-2"
)
_BOUNCE = "M104 50L18 104L74 144"
_SCARS = {
    Fate.SMASHED: _SHADE + stroked(_CRACKS, WHITE, 2) + star(48, 80, 11, 4, 6, WHITE),
    Fate.MELTED: _SHADE
    + stroked("M-4 108L104 56", RED, 9)
    + star(52, 81, 21, 11, 9, RED)
    + stroked("M-4 108L104 56", WHITE, 3)
    + star(52, 81, 13, 7, 9, GOLD),
    Fate.REFLECTED: _SHADE
    + stroked(_BOUNCE, COLOURS[MIRROR], 8)
    + stroked(_BOUNCE, WHITE, 3)
    + star(18, 104, 17, 5, 4, WHITE),
    Fate.LOWER: _SHADE,
    Fate.BLOWN_UP: _SHADE + star(78, 120, 46, 24, 9, RED) + star(78, 120, 30, 15, 9, GOLD),
    Fate.FROZEN: _veil(FROST, 0.36)
    + f'<path d="M0 0h100v8l-5 26l-6-24l-6 14l-6-16l-7 9l-6-11l-14-1l-50 2z" fill="{WHITE}"/>'
    + f'<path d="M0 140v-26l9 12l7-8l8 14l12-6l12 8l14-9l10 6l9-15l7 8l12-16v32z" fill="{WHITE}"/>',
    Fate.CANCELLED: _SHADE + stroked("M18 56l64 66M82 56l-64 66", WHITE, 6),
}


@cache
def scar(fate: Fate, width: int) -> Sprite:
    """Goes over a face, and leaves its number readable."""
    return kit.card(_SCARS[fate], width, "none", WHITE if fate is Fate.FROZEN else "#b0acdc")


@cache
def token(kind: str, size: int) -> Sprite:
    return svg(medallion(kind), size, size, (100, 100))


def _icon(kind: str) -> Sprite:
    """On a square, which leaves the emblem more of a button's few pixels than a medallion does."""
    return icon_tile(placed(EMBLEMS[kind], 50, 50, 92), GOLD if kind == DYNAMITE else COLOURS[kind])


def icon_name(card: Card) -> str:
    return KIND_NAMES[KIND[card]].replace(" ", "").lower()


ICONS = {icon_name(card): partial(_icon, kind) for card, kind in KIND.items()}


@cache
def arrow(width: int) -> Sprite:
    return svg(stroked("M6 25h86M76 8l17 17l-17 17", GOLD, 10), width, width // 2, (100, 50))


@cache
def crown(size: int) -> Sprite:
    shape = outlined(f'<path d="M14 82l-8-54l26 20l18-32l18 32l26-20l-8 54z" fill="{GOLD}"/>', NIGHT, 6)
    return svg(shape, size, size, (100, 100))


@cache
def turning(width: int) -> Sprite:
    """Goes over the card in hand that is face down: a corner folded over to show the back."""
    fold = "M-4 116L104 46V144H-4z"
    body = (
        f'<clipPath id="fold"><path d="{fold}"/></clipPath><path d="{fold}" fill="{VIOLET}"/>'
        f'<g clip-path="url(#fold)">{rays(68, 110, 100, 12, LILAC)}</g>'
        f'<path d="{fold}" fill="none" stroke="{WHITE}" stroke-width="4"/>'
        f'<circle cx="68" cy="110" r="20" fill="{NIGHT}"/>{stroked("M57 110l8 8l14-16", GOLD, 6)}'
    )
    return kit.card(body, width, "none", WHITE)
