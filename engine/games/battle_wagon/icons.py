"""The tokens on buttons, and the game's badge."""

from collections.abc import Callable
from functools import partial

from engine.games.battle_wagon import tokens
from engine.games.battle_wagon.paper import AMBER, FLAME, FLASH, NAVY, PAPER, RED, WATER, WHITE
from engine.games.battle_wagon.sea import SIDES
from engine.games.battle_wagon.ships import KINDS, WAGON, Kind
from engine.games.battle_wagon.silhouettes import silhouette
from engine.kit import SEAT_COLOURS, Sprite, svg, svg_text

SIZE = 128
AIRCRAFT_ICON = "aircraft"


def ship_icon(seat: int, kind: Kind | None) -> str:
    return f"{SIDES[seat]}{kind or 'X'}".lower()


def _ship(seat: int, kind: Kind | None) -> Sprite:
    """Nothing but the silhouette, as large as it goes, and a rim that shows on a dark button."""
    ground, ink = tokens.LIVERIES[seat][:2]
    rim = f'stroke="{SEAT_COLOURS[seat]}" stroke-width="4"'
    tile = f'<rect x="2" y="4" width="104" height="100" rx="16" fill="{ground}" {rim}/>'
    if kind:
        face = f'<g transform="translate(6 14) scale(.96 1.45)">{silhouette(kind, ink, ground)}</g>'
    else:
        face = svg_text("?", 54, 82, 80, ink, "middle")
    return svg(tile + face, SIZE, SIZE, (108, 108))


ICONS: dict[str, Callable[[], Sprite]] = {
    ship_icon(seat, kind): partial(_ship, seat, kind) for seat in range(len(SIDES)) for kind in (*KINDS, None)
} | {AIRCRAFT_ICON: partial(tokens.aircraft, 0, SIZE, -45)}

_RAYS = "".join(f'<path d="M0 0L-9 -96H9Z" transform="rotate({turn})"/>' for turn in range(-90, 91, 20))
EMBLEM = (
    '<clipPath id="glass"><circle cx="100" cy="100" r="86"/></clipPath>'
    f'<circle cx="100" cy="100" r="98" fill="{PAPER}"/>'
    f'<circle cx="100" cy="100" r="91" fill="none" stroke="{NAVY}" stroke-width="5" '
    'stroke-dasharray="17.87"/>'
    f'<g clip-path="url(#glass)"><rect width="200" height="200" fill="{AMBER}"/>'
    f'<g transform="translate(100 112) scale(1.2)" fill="{FLASH}">{_RAYS}</g>'
    f'<path d="M153 71l2 -13l6 6l10 -11l-1 12l11 1l-11 7l4 8z" fill="{FLAME}" stroke="{RED}" '
    'stroke-width="2"/>'
    f'<g transform="translate(19 52) scale(1.62)">{silhouette(WAGON, NAVY, AMBER)}</g>'
    f'<path d="M0 127{"q10 9 20 0" * 10}V200H0Z" fill="{WATER}" stroke="{WHITE}" stroke-width="4"/>'
    f'<path d="M30 149{"q10 9 20 0" * 7}M60 168{"q10 9 20 0" * 4}" fill="none" stroke="{NAVY}" '
    'stroke-width="3"/></g>'
    f'<circle cx="100" cy="100" r="87" fill="none" stroke="{NAVY}" stroke-width="3"/>'
)
