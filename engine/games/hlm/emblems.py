"""The six emblems and the ring that joins three of them, as SVG in units of 100 by 100."""

from math import cos, radians, sin

from engine.games.hlm.cards import DYNAMITE, HAMMER, ICE_CUBE, LASER, MIRROR, NULL
from engine.kit import outlined, scaled, stroked

NIGHT = "#14122b"
WHITE = "#ffffff"
GOLD = "#ffd447"
STEEL = "#dfe6f5"
STEEL_SHADE = "#9aa7c7"
RED = "#f2384f"
FROST = "#a8e4ff"

COLOURS = {
    HAMMER: "#ffab2e",
    LASER: "#e82c62",
    MIRROR: "#1fb6e8",
    ICE_CUBE: "#e4f7ff",
    NULL: "#565b7d",
    DYNAMITE: "#2b1a2e",
}


def star(x: float, y: float, outer: float, inner: float, points: int, fill: str, stroke: str = "none") -> str:
    turns = ((radians(180 * step / points), inner if step % 2 else outer) for step in range(2 * points))
    corners = " ".join(f"{x + reach * sin(turn):.1f},{y - reach * cos(turn):.1f}" for turn, reach in turns)
    return f'<polygon points="{corners}" fill="{fill}" stroke="{stroke}"/>'


_HAMMER = f"""
<g transform="translate(-3 8) scale(.96) rotate(42 50 50)">
  <rect x="42.5" y="26" width="15" height="74" rx="6" fill="#a8552a"/>
  <path d="M41 73h18v23q0 7-7 7h-4q-7 0-7-7z" fill="{RED}"/>
  <path d="M42 83h16M42 92h16" stroke-width="2.5"/>
  <rect x="24" y="7" width="52" height="30" fill="{STEEL}"/>
  <path d="M26 27h48v8h-48z" fill="{STEEL_SHADE}" stroke="none"/>
  <path d="M35 15h22" stroke="{WHITE}"/>
  <rect x="13" y="3" width="14" height="38" rx="4" fill="{WHITE}"/>
  <rect x="73" y="3" width="14" height="38" rx="4" fill="{WHITE}"/>
</g>"""

_LASER = f"""
<g transform="translate(4 3) scale(.94) rotate(-30 50 50)">
  <path d="M78 43h20" stroke="{NIGHT}" stroke-width="11"/>
  <path d="M78 43h20" stroke="{WHITE}" stroke-width="5"/>
  {star(98, 43, 15, 7, 8, GOLD)}<circle cx="98" cy="43" r="5" fill="{WHITE}" stroke="none"/>
  <path d="M35 58v8q0 6-10 6" fill="none"/>
  <path d="M13 54h18l-7 30q-1 4-5 4h-11q-5 0-3-5z" fill="{GOLD}"/>
  <path d="M10 30l-3-15q16 0 27 12z" fill="{GOLD}"/>
  <rect x="48" y="38" width="30" height="10" rx="5" fill="{STEEL_SHADE}"/>
  <rect x="54" y="28" width="8" height="30" rx="4" fill="{FROST}"/>
  <rect x="65" y="32" width="8" height="22" rx="4" fill="{FROST}"/>
  <path d="M1 43q0-18 21-18q19 0 29 11v14q-10 11-29 11q-21 0-21-18z" fill="{WHITE}"/>
  <path d="M8 46l17-12v7l17-1l-17 12v-7z" fill="{RED}" stroke="none"/>
</g>"""

_SCALLOPS = "".join(
    f'<circle cx="{50 + 26 * sin(turn):.1f}" cy="{39 - 29 * cos(turn):.1f}" r="8" fill="{GOLD}"/>'
    for turn in map(radians, range(0, 360, 30))
)

_MIRROR = f"""
<g transform="rotate(12 50 50)">
  <path d="M46 70h8q-1 10 4 19q2 11-8 12q-10-1-8-12q5-9 4-19z" fill="{GOLD}"/>
  {_SCALLOPS}<ellipse cx="50" cy="39" rx="28.5" ry="31.5" fill="{GOLD}" stroke="none"/>
  <clipPath id="glass"><ellipse cx="50" cy="39" rx="22" ry="25.5"/></clipPath>
  <g clip-path="url(#glass)" stroke="none">
    <rect x="20" y="10" width="60" height="60" fill="{STEEL}"/>
    <path d="M30 80L84 26V80z" fill="{STEEL_SHADE}"/>
    <path d="M20 52L66 6h14L20 66zM20 72L84 8v5L20 77z" fill="{WHITE}"/>
  </g>
  <ellipse cx="50" cy="39" rx="22" ry="25.5" fill="none" stroke-width="3"/>
</g>
<g stroke-width="2.5">{star(73, 21, 17, 4.5, 4, WHITE, NIGHT)}</g>{star(17, 79, 10, 3, 4, WHITE)}"""

_ICE_CUBE = f"""
<path d="M50 8l38 19l-38 20l-38-20z" fill="{WHITE}"/>
<path d="M12 27l38 20v47l-38-21z" fill="{FROST}"/>
<path d="M88 27l-38 20v47l38-21z" fill="#4aa8ee"/>
<path d="M21 43v17M30 48v7M79 56v11l-10 6" stroke="{WHITE}" fill="none"/>
<path d="M40 25l11-5" stroke="{FROST}"/>"""

_NULL = f"""
<g fill="none">
  <circle cx="50" cy="50" r="34" stroke-width="20"/><path d="M27 27l46 46" stroke-width="20"/>
  <g stroke="{WHITE}" stroke-width="12"><circle cx="50" cy="50" r="34"/><path d="M27 27l46 46"/></g>
</g>"""

_DYNAMITE = f"""
<g transform="translate(-6 2) rotate(20 50 50)">
  <path d="M50 28q-4-17 15-17" fill="none" stroke-width="9"/>
  <path d="M50 28q-4-17 15-17" fill="none" stroke="{WHITE}"/>
  <rect x="23" y="31" width="20" height="60" rx="6" fill="{RED}"/>
  <rect x="57" y="31" width="20" height="60" rx="6" fill="{RED}"/>
  <rect x="40" y="27" width="20" height="68" rx="6" fill="{RED}"/>
  <path d="M30 39v8M47 35v12M66 39v8" stroke="{WHITE}" stroke-width="3"/>
  <rect x="21" y="55" width="58" height="14" rx="3" fill="{GOLD}"/>
  {star(72, 11, 16, 7, 8, GOLD)}<circle cx="72" cy="11" r="5" fill="{WHITE}" stroke="none"/>
</g>"""

EMBLEMS = {
    HAMMER: outlined(_HAMMER, NIGHT, 4),
    LASER: outlined(_LASER, NIGHT, 4),
    MIRROR: outlined(_MIRROR, NIGHT, 4),
    ICE_CUBE: outlined(_ICE_CUBE, NIGHT, 4),
    NULL: outlined(_NULL, NIGHT, 4),
    DYNAMITE: outlined(_DYNAMITE, NIGHT, 4),
}


def placed(body: str, x: float, y: float, size: float) -> str:
    """A drawing of 100 by 100, centred on a point and scaled to a size."""
    return scaled(body, x - size / 2, y - size / 2, size)


def medallion(kind: str) -> str:
    disc = f'<circle cx="50" cy="50" r="47.5" fill="{COLOURS[kind]}" stroke="{WHITE}" stroke-width="4"/>'
    return disc + placed(EMBLEMS[kind], 50, 50, 72)


def ring() -> str:
    """The three objects, each with an arrow to the one that it beats."""
    arrow = stroked("M74 25.5A36 36 0 0 1 83.5 41", GOLD, 3.5)
    arrow += f'<path d="M85.5 49l-8-7.5l11.5-3.5z" fill="{GOLD}"/>'
    body = ""
    for place, kind in enumerate((MIRROR, LASER, HAMMER)):
        turn = radians(120 * place)
        body += f'<g transform="rotate({120 * place} 50 55)">{arrow}</g>'
        body += placed(medallion(kind), 50 + 33 * sin(turn), 55 - 33 * cos(turn), 43)
    return body
