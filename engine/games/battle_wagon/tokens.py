"""The die-cut tokens. South's are light and round-cornered, and North's dark and cut square."""

from functools import cache
from typing import NamedTuple

from engine.games.battle_wagon.paper import (
    ACROSS,
    AMBER,
    DEEP,
    DOWN,
    ENGRAVING,
    NAVY,
    NIGHT,
    PAPER,
    RED,
    SKY,
    WHITE,
)
from engine.games.battle_wagon.ships import HULL, WAGON, Kind, Token
from engine.games.battle_wagon.silhouettes import AIRCRAFT, silhouette
from engine.kit import SEAT_COLOURS, Sprite, outlined, scaled, stroked, svg, svg_text


class Livery(NamedTuple):
    ground: str
    ink: str
    trim: str
    braid: str
    """Round the Battle Wagon."""
    cut: str


LIVERIES = (
    Livery(AMBER, NAVY, "#e09a1a", RED, "M21 3H73Q89 3 89 19V55Q89 71 73 71H21Q5 71 5 55V19Q5 3 21 3Z"),
    Livery(NAVY, WHITE, "#2f6396", SKY, "M16 3H78L89 14V60L78 71H16L5 60V14Z"),
)
CARDBOARD, WRECKED = "#b98d52", "#1f5577"
_INSET = 'transform="translate(3 3) scale(.936 .92)"'


def token(seat: int, ship: Token) -> Sprite:
    return _face(seat, ship.kind, ship.hull, ship.face_up) if ship.kind else back(seat)


def _blank(seat: int, printed: str) -> str:
    livery = LIVERIES[seat]
    edge = f'<path d="{livery.cut}" transform="translate(0 5)" fill="{CARDBOARD}"/>'
    return outlined(f'{edge}<path d="{livery.cut}" fill="{livery.ground}"/>', NIGHT, 2) + printed


@cache
def _face(seat: int, kind: Kind, hull: int, face_up: bool) -> Sprite:
    return svg(_printed(seat, kind, hull, face_up), ACROSS, DOWN)


def _printed(seat: int, kind: Kind, hull: int, face_up: bool) -> str:
    """A ship that only its owner knows wears the question mark that the enemy sees."""
    livery = LIVERIES[seat]
    ship = scaled(silhouette(kind, livery.ink, livery.ground), 8, 6, 78)
    number = svg_text(hull, 23, 65, 24, livery.ink, "middle")
    pitch = min(15, 47 / HULL[kind])
    plates = "".join(
        f'<rect x="{34 + plate * pitch}" y="{51 if plate < hull else 59}" width="{pitch - 2}" '
        f'height="{11 if plate < hull else 3}" rx="1" fill="{livery.ink if plate < hull else RED}"/>'
        for plate in range(HULL[kind])
    )
    secret = outlined(f'<circle cx="14" cy="13" r="11.5" fill="{PAPER}"/>', NIGHT, 2)
    secret += svg_text("?", 14, 20, 20, NAVY, "middle")
    flagship = f'<path d="{livery.cut}" {_INSET} fill="none" stroke="{livery.braid}" stroke-width="4.5"/>'
    printed = flagship * (kind == WAGON) + ship + number + plates + secret * (not face_up)
    return _blank(seat, printed)


@cache
def back(seat: int) -> Sprite:
    livery = LIVERIES[seat]
    waves = "".join(f"M-2 {y}" + "q7 7 14 0" * 7 for y in range(8, 72, 10))
    printed = (
        f'<clipPath id="cut"><path d="{livery.cut}" {_INSET}/></clipPath>'
        f'<path d="{waves}" clip-path="url(#cut)" fill="none" stroke="{livery.trim}" stroke-width="2.5"/>'
        f'<circle cx="47" cy="37" r="23" fill="{livery.ground}" stroke="{(NAVY, SKY)[seat]}" '
        'stroke-width="3"/>'
    )
    return svg(_blank(seat, printed + svg_text("?", 47, 50, 38, livery.ink, "middle")), ACROSS, DOWN)


@cache
def edge_on(seat: int) -> Sprite:
    """Half way through being turned over."""
    return back(seat).resize((ACROSS // 4, DOWN))


@cache
def aircraft(seat: int, size: int, degrees: int = -90) -> Sprite:
    return svg(
        f'<g transform="translate(30 30) rotate({degrees})" stroke-linejoin="round">'
        f'<path d="{AIRCRAFT}" fill="{SEAT_COLOURS[seat]}" stroke="{NIGHT}" stroke-width="2.5"/>'
        f'<path d="M7 -15v.1M7 15v.1M6 0h7" stroke="{NAVY}" stroke-width="4" stroke-linecap="round"/></g>',
        size,
        size,
        (60, 60),
    )


@cache
def buoy() -> Sprite:
    return svg(
        f'<g fill="none" stroke="{WHITE}" stroke-width="2.5"><ellipse cx="47" cy="58" rx="24" ry="8"/>'
        '<ellipse cx="47" cy="58" rx="36" ry="13" stroke-dasharray="16 7"/></g>'
        f'<g stroke="{NIGHT}" stroke-width="2" stroke-linejoin="round">'
        f'<path d="M37 52L43 22H51L57 52Z" fill="{WHITE}"/><path d="M39 42l2 -10h12l2 10z" fill="{RED}"/>'
        f'<path d="M31 51h32l-4 9q-12 4 -24 0z" fill="{RED}"/>'
        f'<circle cx="47" cy="17" r="6" fill="{AMBER}"/></g>'
        + stroked("M35 17h-6M59 17h6M38 8l-4 -3M56 8l4 -3", WHITE, 2.5),
        ACROSS,
        DOWN,
    )


@cache
def mooring() -> Sprite:
    """The red and white border of a buoy's square, which shows round a ship that covers the buoy."""
    border = f'x="1" y="1" width="{ACROSS + 2}" height="{DOWN + 2}" rx="4" fill="none" stroke-width="5"'
    return svg(
        f'<g transform="translate(2 2)"><rect {border} stroke="{WHITE}"/>'
        f'<rect {border} stroke="{RED}" stroke-dasharray="11 10.7"/></g>',
        ACROSS + 8,
        DOWN + 8,
    )


@cache
def sinking(seat: int, kind: Kind) -> Sprite:
    """The token itself, going down by the stern."""
    return _awash(_printed(seat, kind, 0, True), WHITE)


@cache
def wreck(kind: Kind) -> Sprite:
    return _awash(f'<g transform="translate(0 8)">{silhouette(kind, WRECKED, WRECKED)}</g>', ENGRAVING)


def _awash(body: str, foam: str) -> Sprite:
    return svg(
        f'<ellipse cx="47" cy="63" rx="44" ry="13" fill="{DEEP}" stroke="{foam}" stroke-width="2.5"/>'
        f'<clipPath id="air"><path d="M0 0H{ACROSS}V64H0Z"/></clipPath><g clip-path="url(#air)">'
        f'<g transform="translate(47 52) rotate(-30) scale(.9) translate(-47 -37)">{body}</g></g>'
        f'<path d="M12 62{"q5 6 10 0" * 7}" fill="none" stroke="{foam}" stroke-width="4" '
        'stroke-linecap="round"/>',
        ACROSS,
        DOWN,
    )
