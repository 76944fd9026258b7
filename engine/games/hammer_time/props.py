"""The mine and what stands in it: the box, its spots, the hammer, wagons and task cards."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

from engine.games.hammer_time import knock
from engine.games.hammer_time.bands import DEPTH, NEAR
from engine.games.hammer_time.dragon import FIRE
from engine.games.hammer_time.gems import COLOUR, Colour
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.jewels import OUTLINE, shape
from engine.games.hammer_time.knock import SPOTS, Layout, Point, Side
from engine.kit import WIDTH, Box, Canvas, QuickChance, Sprite, card, outlined, scaled, svg, svg_text

GROUND, PANEL, INK, MUTED, GOLD = "#18141c", "#302838", "#fcf4e4", "#b8acc0", "#ffc440"
ROCKS = ("#201c28", "#282030", "#1c1820")
WOOD, DARK_WOOD, IRON, DARK_IRON = "#b87838", "#784820", "#a8b0c0", "#585c70"
BANDS = {Force.TAP: "#e8d0a0", Force.KNOCK: "#b89468", Force.THUMP: "#846448", Force.SMASH: "#584034"}
MIDDLE = "#342828"

SCALE = 5
LID = Box(56, 48, knock.WIDTH // SCALE, knock.HEIGHT // SCALE)
RIM = 8
GEM = 32
CAVE_HEIGHT = 456
ICON = 128


def pixel(point: Point) -> Point:
    return LID.x + point[0] // SCALE, LID.y + point[1] // SCALE


def beside(spot: int, away: int) -> Point:
    """The pixel that is `away` pixels out from the edge of the box, at a spot."""
    side, mark = SPOTS[spot]
    return pixel(side.point(mark, -away * SCALE))


@cache
def cave() -> Sprite:
    """A wall of rock, in flat facets that compress well."""
    chance, step = QuickChance(5), 124
    mesh = [
        [(x * step + chance.between(-40, 40), y * step + chance.between(-40, 40)) for x in range(-1, 8)]
        for y in range(-1, 6)
    ]
    facets = []
    for upper, lower in pairwise(mesh):
        for left in range(len(upper) - 1):
            for third in (upper[left + 1], lower[left]):
                corners = " ".join(f"{x},{y}" for x, y in (upper[left], lower[left + 1], third))
                facets.append(f'<polygon points="{corners}" fill="{chance.pick((*ROCKS, GROUND))}"/>')
    wall = _rect(Box(0, 0, WIDTH, CAVE_HEIGHT), f'fill="{GROUND}"') + "".join(facets)
    return svg(f'<g shape-rendering="crispEdges">{wall}</g>', WIDTH, CAVE_HEIGHT)


def _rect(box: Box, style: str) -> str:
    return f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" {style}/>'


@cache
def lid() -> Sprite:
    """The top of the box in its wooden rim, with the four bands and the lanes between spots."""
    whole = Box(0, 0, LID.width + 2 * RIM, LID.height + 2 * RIM)
    top, reach = whole.inset(RIM), DEPTH[Force.SMASH] // SCALE
    parts = [_rect(whole, f'fill="{DARK_WOOD}"'), _rect(top.inset(-2), f'fill="{OUTLINE}"')]
    for depth, colour in zip((0, *DEPTH.values()), (*BANDS.values(), MIDDLE), strict=True):
        parts.append(_rect(top.inset(depth // SCALE), f'fill="{colour}"'))
    for third in (1, 2):
        x, y = top.x + top.width * third // 3, top.y + top.height * third // 3
        path = f"M{x} {top.y}v{reach}M{x} {top.bottom}v-{reach}M{top.x} {y}h{reach}M{top.right} {y}h-{reach}"
        parts.append(f'<path d="{path}" stroke="{MIDDLE}" stroke-width="2" stroke-dasharray="8 6"/>')
    for x, across in ((0, 1), (whole.width, -1)):
        for y, down in ((0, 1), (whole.height, -1)):
            bracket = f'<path d="M0 0H40V6H6V40H0Z" fill="{IRON}"/>'
            parts.append(f'<g transform="translate({x} {y}) scale({across} {down})">{bracket}</g>')
    return svg("".join(parts), whole.width, whole.height).convert("RGB")


def lay_out(canvas: Canvas, box: Layout, cut: Callable[[Colour, int], Sprite], jump: Point = (0, 0)) -> None:
    """The box, and the gems that are on it."""
    canvas.paste(lid(), LID.x - RIM + jump[0], LID.y - RIM + jump[1])
    for gem, point in enumerate(box):
        if point and knock.holds(*point):
            canvas.centre(cut(COLOUR[gem], GEM), *pixel(point))


@cache
def shaded_lid() -> Sprite:
    return lid().point(lambda part: part * 3 // 8)


def lane(spot: int) -> Box:
    """The pixels near a spot."""
    side, mark = SPOTS[spot]
    ends = side.point(max(mark - NEAR, 0), 0), side.point(min(mark + NEAR, side.length), DEPTH[Force.SMASH])
    (left, right), (top, bottom) = map(sorted, zip(*map(pixel, ends), strict=True))
    return Box(left, top, right - left, bottom - top)


@cache
def lid_near(spot: int) -> Sprite:
    x, y, width, height = lane(spot)
    left, top = x - LID.x + RIM, y - LID.y + RIM
    return lid().crop((left, top, left + width, top + height))


@lru_cache(maxsize=48)
def stud(spot: int, fill: str, ink: str) -> Sprite:
    """A spot's number, on a plate that points at the box."""
    turn = f'transform="rotate({_TURN[SPOTS[spot][0]]})" stroke="{OUTLINE}" stroke-width="2"'
    plate = f'<path d="M0 25-12 16A20 20 0 1 1 12 16Z" fill="{fill}" {turn}/>'
    return svg(scaled(plate + svg_text(spot, 0, 9, 26, ink, "middle"), 30, 30, 100), 60, 60)


@lru_cache(maxsize=16)
def gauge(safe: tuple[bool, ...]) -> Sprite:
    """A rising bar for each force, lit if it should let the dragon sleep."""
    lit, unlit = f'fill="{INK}"', f'fill="{OUTLINE}" stroke="{FIRE[0]}" stroke-width="2"'
    bars = [Box(11 * place, 18 - 6 * place, 9, 10 + 6 * place) for place in range(len(safe))]
    drawn = (
        _rect(bar, lit) if ok else _rect(bar.inset(1), unlit) for bar, ok in zip(bars, safe, strict=True)
    )
    return svg("".join(drawn), bars[-1].right, bars[-1].bottom)


def locator(spot: int | None) -> Sprite:
    """For a button: the box, with a blow landing at one spot or else a gem at rest."""
    top, mark = Box(14, 24, 100, 80), _placed(Colour.RED, ICON // 2, ICON // 2, 0.55, 0)
    if spot:
        side, along = SPOTS[spot]
        x, y = side.point(along, 200)
        x, y = top.x + x * top.width // knock.WIDTH, top.y + y * top.height // knock.HEIGHT
        mark = f'<circle cx="{x}" cy="{y}" r="20" fill="{FIRE[2]}" stroke="{OUTLINE}" stroke-width="4"/>'
    return svg(_rect(top, f'rx="6" fill="{MIDDLE}" stroke="{WOOD}" stroke-width="12"') + mark, ICON, ICON)


_TURN = {Side.TOP: 0, Side.RIGHT: 90, Side.BOTTOM: 180, Side.LEFT: 270}

_HAMMER = (
    f'<g stroke="{OUTLINE}" stroke-width="2.5" stroke-linejoin="round">'
    f'<rect x="-24" y="-33" width="128" height="14" rx="6" fill="{WOOD}"/>'
    f'<rect x="66" y="-34" width="40" height="16" rx="6" fill="#d81c34"/>'
    f'<path d="M-19 0V-10L-15-14V-38L-19-42V-52H19V-42L15-38V-14L19-10V0Z" fill="{IRON}"/>'
    f'<path d="M6-38h8v24H6Z" fill="{DARK_IRON}" stroke="none"/>'
    f'<path d="M-9-36v20M-13-47H6M-13-5H6" stroke="{INK}" stroke-width="3"/></g>'
)
"""Striking downward, with its face on the origin."""
_SPARKS = (
    '<path d="M-58-2-34-10-54-34-26-24 0-30 26-20 50-26 34-10 58-2 28 4 34 20 12 10 0 26-12 10-34 20-28 4Z" '
    f'fill="{GOLD}" stroke="{INK}" stroke-width="2"/>'
)


@lru_cache(maxsize=8)
def hammer(side: Side, raised: bool) -> Sprite:
    """The hammer at one side of the box. The sprite's centre is where it lands."""
    pose = f'<g transform="rotate(9 100 -26)">{_HAMMER}</g>' if raised else _SPARKS + _HAMMER
    return svg(f'<g transform="translate(110 110) rotate({_TURN[side]})">{pose}</g>', 220, 220)


@lru_cache(maxsize=8)
def wagon(width: int, body: str = WOOD, hold: str = MIDDLE) -> Sprite:
    wheels = "".join(
        f'<circle cx="{x}" cy="92" r="10" fill="{DARK_IRON}"/><circle cx="{x}" cy="92" r="3" fill="{IRON}"/>'
        for x in (40, 108)
    )
    cart = (
        f'<path d="M4 6H144L136 90H12Z" fill="{body}"/>'
        f'<path d="M11 9H137L130 84H18Z" fill="{hold}" stroke="none"/>'
        f'<rect x="1" y="1" width="146" height="8" rx="3" fill="{IRON}"/>{wheels}'
    )
    return svg(outlined(cart, OUTLINE, 2), width, width * 104 // 148, (148, 104))


@cache
def task_card() -> Sprite:
    tick = f'<path d="M24 72 44 94 78 44" fill="none" stroke="{DARK_WOOD}" stroke-width="16"/>'
    return card(tick, 20, BANDS[Force.TAP], DARK_WOOD)


def _placed(colour: Colour, x: int, y: int, size: float, angle: int) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({size})">{shape(colour)}</g>'


EMBLEM = (
    f'<circle cx="100" cy="100" r="94" fill="{PANEL}" stroke="{GOLD}" stroke-width="6"/>'
    + _placed(Colour.YELLOW, 100, 36, 0.36, -15)
    + _placed(Colour.GREEN, 146, 140, 0.36, 20)
    + _placed(Colour.RED, 56, 153, 0.36, -20)
    + _placed(Colour.CLEAR, 102, 163, 0.48, 0)
    + _placed(Colour.BLUE, 160, 98, 0.34, 15)
    + f'<g transform="translate(80 112) rotate(-24) scale(.92)">{_SPARKS}{_HAMMER}</g>'
)
