"""What is drawn over the chart: wakes, shell fire, splashes, and the marks of an order."""

from functools import cache
from math import atan2, cos, degrees, hypot, sin, tau

from engine.games.battle_wagon.paper import (
    ACROSS,
    DOWN,
    FLAME,
    FLASH,
    LINE,
    NAVY,
    NIGHT,
    PAPER,
    RED,
    WHITE,
    Point,
)
from engine.kit import Sprite, stroked, svg, svg_text

SMOKE, SCORCH, CORAL = "#4a5563", "#8f1a14", "#ff9478"


def _about(body: str, across: int, down: int) -> Sprite:
    """SVG round its origin, reaching so far each way."""
    return svg(f'<g transform="translate({across} {down})">{body}</g>', 2 * across, 2 * down)


def _spanning(body: str, end: Point) -> Sprite:
    """SVG that runs from its origin to `end`, to be centred half way between them."""
    moved = f'<g transform="translate({-(end[0] // 2)} {-(end[1] // 2)})">{body}</g>'
    return _about(moved, abs(end[0]) // 2 + 36, abs(end[1]) // 2 + 36)


def _text(text: str, size: int, colour: str) -> str:
    return svg_text(text, 0, size * 0.35, size, colour, "middle")


def _star(radius: float, points: int, turn: float = 0) -> str:
    reaches = [radius * (0.66 if n % 2 else 1 - 0.14 * (n % 3 == 1)) for n in range(2 * points)]
    angles = [turn + n * tau / (2 * points) for n in range(2 * points)]
    return " ".join(f"{r * cos(a):.1f},{r * sin(a):.1f}" for r, a in zip(reaches, angles, strict=True))


def along(bend: Point, end: Point, part: float) -> tuple[float, float]:
    """A point on the curve from the origin to `end` that leans towards `bend`."""
    lean, done = 2 * part * (1 - part), part * part
    return lean * bend[0] + done * end[0], lean * bend[1] + done * end[1]


def _ribbon(bend: Point, end: Point, part: float, widths: tuple[float, float]) -> str:
    """The outline of the first `part` of that curve, tapering from one half width to the other."""
    left, right = [], []
    for step in range(13):
        (x, y), (on_x, on_y) = (along(bend, end, part * step / 12 + ahead) for ahead in (0, 0.01))
        half = (widths[0] + (widths[1] - widths[0]) * step / 12) / hypot(on_x - x, on_y - y)
        left.append(f"{x - (on_y - y) * half:.1f},{y + (on_x - x) * half:.1f}")
        right.append(f"{x + (on_y - y) * half:.1f},{y - (on_x - x) * half:.1f}")
    return " ".join(left + right[::-1])


@cache
def wake(bend: Point, end: Point, part: float) -> Sprite:
    """Foam that spreads astern of a ship."""
    foam = f'<polygon points="{_ribbon(bend, end, part, (22, 7))}" fill="#8ccbd3"/>'
    for step in range(round(hypot(*end) * part / 17)):
        at = step * 17 / hypot(*end)
        (x, y), (on_x, on_y) = along(bend, end, at), along(bend, end, at + 0.01)
        spread = 25 - 15 * at / part
        chevron = f'd="M-11 {-spread}Q-2 {-spread / 3} 5 0Q-2 {spread / 3} -11 {spread}"'
        foam += (
            f'<g transform="translate({x} {y}) rotate({degrees(atan2(on_y - y, on_x - x))})" fill="none" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f'<path {chevron} stroke="{LINE}" stroke-width="7"/>'
            f'<path {chevron} stroke="{WHITE}" stroke-width="5"/></g>'
        )
    return _spanning(foam, end)


@cache
def course(bend: Point, end: Point) -> Sprite:
    """An order to sail that has not been carried out."""
    x, y = along(bend, end, 0.97)
    heading = degrees(atan2(end[1] - y, end[0] - x))
    line = f'd="M0 0Q{bend[0]} {bend[1]} {end[0]} {end[1]}" fill="none" stroke-linecap="round"'
    return _spanning(
        f'<path {line} stroke="{WHITE}" stroke-width="13"/>'
        f'<path {line} stroke="{NAVY}" stroke-width="7" stroke-dasharray="9 12"/>'
        f'<path d="M18 0L-14 -17L-8 0L-14 17Z" transform="translate({end[0]} {end[1]}) rotate({heading})" '
        f'fill="{NAVY}" stroke="{WHITE}" stroke-width="3" stroke-linejoin="round"/>',
        end,
    )


@cache
def tracer(to: Point, part: float) -> Sprite:
    """A shell on its way. It keeps to one side, clear of the reply."""
    far = hypot(*to)
    tail = far / 2 - 16 if far <= ACROSS else 30
    head = tail + 14 + (far - 2 * tail - 22) * part
    return _spanning(
        f'<g transform="rotate({degrees(atan2(to[1], to[0]))}) translate(0 10)" stroke-linejoin="round">'
        f'<path d="M{tail} 0L{head - 8} -7Q{head + 4} -6 {head + 8} 0Q{head + 4} 6 {head - 8} 7Z" '
        f'fill="{FLAME}" stroke="{SCORCH}" stroke-width="2"/>'
        f'<path d="M{(tail + head) / 2} 0L{head - 6} -3.5L{head + 4} 0L{head - 6} 3.5Z" fill="{FLASH}"/></g>',
        to,
    )


@cache
def blast(radius: int) -> Sprite:
    layers = ((1, RED), (0.78, FLAME), (0.52, FLASH), (0.26, WHITE))
    stars = (f'<polygon points="{_star(radius * size, 9, size)}" fill="{fill}"/>' for size, fill in layers)
    return _about("".join(stars), radius, radius)


@cache
def hit(damage: int) -> Sprite:
    star = f'<polygon points="{_star(23, 11)}" fill="{RED}" stroke="{FLASH}" stroke-width="2.5"/>'
    return _about(star + _text(f"-{damage}", 23, WHITE), 28, 28)


@cache
def point() -> Sprite:
    disc = f'<circle r="16.5" fill="{WHITE}" stroke="{NIGHT}" stroke-width="2.5"/>'
    return _about(disc + _text("+1", 22, NAVY), 20, 20)


@cache
def splash() -> Sprite:
    return _about(
        f'<ellipse cy="20" rx="32" ry="9" fill="none" stroke="{WHITE}" stroke-width="3"/>'
        '<path d="M-16 21Q-17 6 -29 -5Q-15 -2 -11 5Q-11 -12 -16 -23Q-6 -17 -4 -8Q-3 -22 1 -33Q6 -21 5 -7'
        f'Q9 -17 18 -21Q12 -9 12 5Q18 -2 29 -3Q17 7 16 21Q0 26 -16 21Z" fill="{WHITE}" stroke="{LINE}" '
        'stroke-width="2" stroke-linejoin="round"/>',
        36,
        36,
    )


@cache
def smoke(size: int) -> Sprite:
    """A burst of flak, or what hangs over a wreck."""
    puffs = "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}"/>'
        for x, y, r in ((11, 20, 8), (20, 12, 9), (28, 21, 9), (19, 26, 8))
    )
    spark = f'<polygon points="{_star(8, 5)}" transform="translate(20 20)" fill="{FLASH}"/>'
    body = (
        f'<g fill="{NIGHT}" stroke="{NIGHT}" stroke-width="3">{puffs}</g><g fill="{SMOKE}">{puffs}</g>{spark}'
    )
    return svg(body, size, size, (40, 40))


@cache
def dot(colour: str) -> Sprite:
    return _about(f'<circle r="4.5" fill="{colour}" stroke="{NIGHT}" stroke-width="2"/>', 6, 6)


@cache
def hatching() -> Sprite:
    """Water that the enemy's guns cover."""
    lines = "".join(f"M{x} 0l{-DOWN} {DOWN}" for x in range(0, ACROSS + DOWN + 1, 16))
    return svg(f'<path d="{lines}" stroke="{CORAL}" stroke-width="4"/>', ACROSS, DOWN)


@cache
def berth(name: str) -> Sprite:
    """A square that can be chosen."""
    plate = f'x="-33" y="-21" width="66" height="42" rx="21" stroke="{NAVY}"'
    body = f'<rect {plate} fill="{PAPER}" stroke-width="3"/>{_text(name, 32, NAVY)}'
    return _about(body, 36, 25)


@cache
def sights() -> Sprite:
    """Brackets, which leave the target's hull to be read."""
    corners = "".join(f"M{23 * x} {38 * y}H{44 * x}V{19 * y}" for x in (-1, 1) for y in (-1, 1))
    return _about(stroked(corners, WHITE, 12) + stroked(corners, RED, 7), 52, 46)


@cache
def halo() -> Sprite:
    """Round the ship that is being given an order."""
    plate = f'x="{-ACROSS / 2 - 3}" y="{-DOWN / 2 - 4}" width="{ACROSS + 6}" height="{DOWN + 8}" rx="18"'
    return _about(
        f'<rect {plate} fill="{WHITE}" stroke="{NAVY}" stroke-width="3"/>', ACROSS // 2 + 6, DOWN // 2 + 7
    )
