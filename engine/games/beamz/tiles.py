"""The cards as glowing tiles.

Each is drawn once in shades of grey, as an amount of light, and then tinted: black becomes the table,
mid grey the beam's colour, and white its core. One drawing serves every colour, and every glow lies on a
single ramp of the palette.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

from PIL import Image, ImageOps

from engine.games.beamz.cards import (
    CORNERS,
    CROSS,
    EAST,
    EDGES,
    NAMES,
    NORTH,
    PATTERNS,
    RAYS,
    SOUTH,
    STRAIGHTS,
    WEST,
    Card,
)
from engine.kit import Sprite, Theme, stroked, svg

GROUND = "#04050a"
RED, ORANGE, GOLD, GREEN, BLUE, VIOLET, PINK = SPECTRUM = (
    "#ff2436", "#ff8426", "#ffc21f", "#2cf06e", "#19c3ff", "#a06bff", "#ff4fa8",
)  # fmt: skip
SEAT_HUES = (GOLD, BLUE, PINK, GREEN, VIOLET, ORANGE)
"""The seats' own colours, deepened so that they glow."""
STEEL = "#6b7799"
UNLIT = "#2c3247"

_ANGLES = {NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270}
_FACE = 'x="3" y="3" width="94" height="94" rx="11"'
_BLUR = (
    '<filter id="blur" filterUnits="userSpaceOnUse" x="-40" y="-40" width="180" height="180" '
    'color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{}"/></filter>'
)


def _grey(light: int) -> str:
    return f"rgb({light},{light},{light})"


def _turned(edges: int, shape: str) -> str:
    """A shape that points north, once for each edge."""
    return "".join(f'<g transform="rotate({_ANGLES[e]} 50 50)">{shape}</g>' for e in EDGES if edges & e)


def _beams(card: Card, width: float, light: int) -> str:
    # They overshoot the tile so that the glow is as bright at the edge, where the next tile takes it up.
    return _turned(card, stroked("M50 50V-40", _grey(light), width))


def _optics(card: Card) -> str:
    """What sits in the middle: an emitter, a mirror, a lens or a prism."""
    metal = f'fill="{_grey(22)}" stroke="{_grey(175)}" stroke-width="2.5" stroke-linejoin="round"'
    if RAYS[card] == 1:
        return _turned(
            card,
            f'<path d="M43 37h14v6l7 6v19a4 4 0 0 1-4 4H40a4 4 0 0 1-4-4V49l7-6z" {metal}/>'
            '<circle cx="50" cy="57" r="6" fill="#fff"/><path d="M42 37h16" stroke="#fff" stroke-width="4"/>',
        )
    if card in CORNERS:
        mirror = (
            f'<g transform="rotate(45 50 50)"><path d="M31 54h38l-6 10H37z" {metal}/>'
            '<path d="M31 54h38" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/></g>'
        )
        return _turned(EDGES[CORNERS.index(card)], mirror)
    if card in STRAIGHTS:
        lens = (
            f'<path d="M32 50q18-13 36 0q-18 13-36 0z" {metal}/><circle cx="50" cy="50" r="3" fill="#fff"/>'
        )
        return _turned(card & (NORTH | EAST), lens)
    return f'<path d="M50 33l17 17-17 17-17-17z" {metal}/><path d="M50 42l8 8-8 8-8-8z" fill="#fff"/>'


def _light(body: str, size: int) -> Sprite:
    return svg(f'<rect width="100" height="100"/>{body}', size, size, (100, 100)).convert("L")


def _tinted(light: Sprite, hue: str) -> Sprite:
    tinted = light.copy()
    tinted.putpalette(_ramp(hue))
    return tinted


@cache
def _ramp(hue: str) -> bytes:
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    return ImageOps.colorize(greys, black=GROUND, mid=hue, white="#ffffff").tobytes()


@lru_cache(maxsize=384)
def _card_light(card: Card, size: int, lit: bool) -> Sprite:
    face, rim, halo = (26, 66, 30) if lit else (13, 50, 19)
    return _light(
        f'{_BLUR.format(7)}<rect {_FACE} fill="{_grey(face)}" stroke="{_grey(rim)}" stroke-width="2"/>'
        f'<g filter="url(#blur)">{_beams(card, halo, 105)}</g>'
        f"{_beams(card, 11, 127)}{_beams(card, 6.5, 180)}{_beams(card, 3.5, 255)}{_optics(card)}",
        size,
    )


@lru_cache(maxsize=1024)
def tile(card: Card, size: int, hue: str, *, lit: bool = False) -> Sprite:
    return _tinted(_card_light(card, size, lit), hue)


@lru_cache(maxsize=64)
def idle(card: Card, size: int) -> Sprite:
    """A card that cannot be laid just now."""
    return _tinted(_card_light(card, size, True).point(lambda amount: amount * 2 // 3), STEEL)


@lru_cache(maxsize=16)
def socket(size: int) -> Sprite:
    """An empty cell."""
    outline = f'<rect {_FACE} fill="{_grey(7)}" stroke="{_grey(38)}" stroke-width="1.5"/>'
    return _tinted(_light(outline, size), STEEL)


@lru_cache(maxsize=96)
def spill(edges: int, size: int, hue: str) -> Sprite:
    """The ends of open rays, fading into an empty cell."""
    fade = (
        '<linearGradient id="fade" x2="0" y2="1"><stop stop-color="{0}"/>'
        '<stop offset="1" stop-color="{0}" stop-opacity="0"/></linearGradient>'
    )
    ray = (
        f'<ellipse cx="50" rx="10" ry="14" fill="{hue}" opacity=".7" filter="url(#blur)"/>'
        '<path d="M44.5 0h11L50 33z" fill="url(#fade)"/><path d="M48 0h4L50 20z" fill="#fff"/>'
    )
    return svg(_BLUR.format(6) + fade.format(hue) + _turned(edges, ray), size, size, (100, 100))


@lru_cache(maxsize=32)
def frame(size: int, colour: str, *, dashed: bool = False) -> Sprite:
    dashes = 'stroke-dasharray="8 6.28"' if dashed else ""
    outline = f'<rect {_FACE} fill="none" stroke="{colour}" stroke-width="3.5" {dashes}/>'
    return svg(outline, size, size, (100, 100))


@lru_cache(maxsize=8)
def brackets(size: int) -> Sprite:
    """Marks the latest card."""
    corner = '<path d="M4 24v-10a10 10 0 0 1 10-10h10" fill="none" stroke="#fff" stroke-width="4"/>'
    return svg(_turned(CROSS, corner), size, size, (100, 100))


@lru_cache(maxsize=8)
def back(size: int) -> Sprite:
    rings = "".join(
        f'<path d="M50 {50 - r}l{r} {r}-{r} {r}-{r}-{r}z" '
        f'fill="none" stroke="{_grey(light)}" stroke-width="3"/>'
        for r, light in ((38, 60), (27, 95), (16, 135), (5, 255))
    )
    face = f'<rect {_FACE} fill="{_grey(20)}" stroke="{_grey(110)}" stroke-width="3"/>'
    return _tinted(_light(face + rings, size), VIOLET)


def _icon(card: Card) -> Sprite:
    """Bolder than a tile and without its optics, which blur at the size of a letter."""
    face = 'x="2" y="2" width="96" height="96" rx="18"'
    beams = _turned(card, stroked("M50 50V0", RED, 30)) + _turned(card, stroked("M50 50V0", "#fff", 13))
    return svg(
        f'<clipPath id="face"><rect {face}/></clipPath>'
        f'<rect {face} fill="{GROUND}" stroke="{STEEL}" stroke-width="4"/>'
        f'<g clip-path="url(#face)">{beams}</g>',
        128,
        128,
        (100, 100),
    )


def icon_of(card: Card) -> str:
    return NAMES[card].lower()


ICONS = {icon_of(card): partial(_icon, card) for card in PATTERNS}


def _swatches() -> Iterator[Sprite]:
    """Each colour's ramp, with more of the palette for the glow than for the thin core."""
    ramp = Image.linear_gradient("L")
    for hue in (*SPECTRUM, STEEL):
        yield _tinted(ramp.resize((8, 256)), hue)
        yield _tinted(ramp.point(lambda amount: amount // 2), hue)


def _emblem() -> str:
    """A white beam enters a prism and leaves in three colours."""
    rays = [("M100 100H12", STEEL), ("M100 100V12", RED), ("M100 100H188", GREEN), ("M100 100V188", BLUE)]
    strokes = "".join(
        f'<path d="{path}" stroke="{colour or hue}" stroke-width="{width}" {extra}/>'
        for colour, width, extra in (("", 24, 'filter="url(#glow)"'), ("", 14, ""), ("#fff", 5, ""))
        for path, hue in rays
    )
    plate = 'x="12" y="12" width="176" height="176" rx="28"'
    return (
        '<filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="200" height="200">'
        f'<feGaussianBlur stdDeviation="9"/></filter><clipPath id="plate"><rect {plate}/></clipPath>'
        f'<rect {plate} fill="{GROUND}"/><g clip-path="url(#plate)">{strokes}</g>'
        f'<rect {plate} fill="none" stroke="{STEEL}" stroke-width="5"/>'
        f'<path d="M100 60l40 40-40 40-40-40z" fill="{GROUND}" stroke="#fff" stroke-width="6" '
        'stroke-linejoin="round"/><path d="M100 82l18 18-18 18-18-18z" fill="#fff"/>'
    )


THEME = Theme(
    ground=GROUND,
    panel="#141828",
    ink="#ffffff",
    muted="#98a3c4",
    accent="#5ff5e0",
    emblem=_emblem(),
    swatches=_swatches,
    inks=(UNLIT,),
)
