"""A card's face, in three sizes: whole, as a tag for a busy table, and as a token for a heaped one."""

from functools import cache

from engine.art import sprites
from engine.art.sprites import Sprite, svg
from engine.games.hardhats.cards import DEFEATS, POINTS, RANK, TOOL, Card, Tool
from engine.games.hardhats.tools import LINE, STEEL, drawing, hardhat

BRIGHT = {1: "#ffd23a", 2: "#4ec765", 3: "#4a9df8", 4: "#fa5a4b"}
PALE = {1: "#fff1b8", 2: "#cdf0c8", 3: "#cbe3ff", 4: "#ffd0c6"}
PAPER = "#fffaf0"

CARD = (128, sprites.card_height(128))
TAG = (128, 98)
TOKEN = (78, 70)


def _placed(shape: str, x: float, y: float, size: float) -> str:
    return f'<g transform="translate({x} {y}) scale({size / 100})">{shape}</g>'


def _words(text: object, x: float, y: float, size: float) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{LINE}" text-anchor="middle">{text}</text>'


def _nut(card: Card) -> str:
    """The card's points, stamped on a hexagonal nut."""
    nut = f'<path d="M26 8H74L98 50L74 92H26L2 50Z" fill="{STEEL}" stroke="{LINE}" stroke-width="6"/>'
    size = 66 if POINTS[card] < 10 else 56
    return nut + _words(POINTS[card], 49, 50 + size / 3, size)


def _name(card: Card, y: int) -> str:
    return _words(TOOL[card], 64, y, 22 if len(TOOL[card]) < 11 else 20)


def _hats(card: Card, places: list[tuple[int, int]], size: int) -> str:
    hat = hardhat(BRIGHT[RANK[card]])
    return "".join(_placed(hat, x, y, size) for x, y in places[: RANK[card]])


def _plate(size: tuple[int, int], fill: str, face: str) -> Sprite:
    outline = f'x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="10"'
    return svg(
        f'<clipPath id="plate"><rect {outline}/></clipPath><rect {outline} fill="{fill}"/>'
        f'<g clip-path="url(#plate)">{face}</g>'
        f'<rect {outline} fill="none" stroke="{LINE}" stroke-width="3"/>',
        *size,
    )


@cache
def whole(card: Card) -> Sprite:
    """Rank and points on top, then the tool, and along the bottom the three tools that it defeats."""
    rank = RANK[card]
    defeated = (_placed(drawing(tool), 7 + 39 * n, 139, 36) for n, tool in enumerate(DEFEATS[TOOL[card]]))
    face = (
        f'<circle cx="64" cy="74" r="43" fill="{PALE[rank]}"/><path d="M0 0H128V31H0Z" fill="{LINE}"/>'
        f'<path d="M0 114H128V180H0Z" fill="{PAPER}"/><path d="M0 138H128V180H0Z" fill="{PALE[rank]}"/>'
        + _hats(card, [(6 + 20 * n, 6) for n in range(4)], 22)
        + _placed(drawing(TOOL[card]), 23, 32, 82)
        + _placed(_nut(card), 86, 1, 41)
        + _name(card, 133)
        + "".join(defeated)
    )
    return sprites.card(_placed(face, 0, 0, 100 * 100 / CARD[0]), CARD[0], BRIGHT[rank], LINE)


@cache
def tag(card: Card) -> Sprite:
    rank = RANK[card]
    face = (
        f'<circle cx="76" cy="37" r="38" fill="{PALE[rank]}"/><path d="M0 0H42V72H0Z" fill="{LINE}"/>'
        f'<path d="M0 72H128V98H0Z" fill="{PAPER}"/>'
        + _placed(_nut(card), 1, 0, 42)
        + _hats(card, [(3, 38), (22, 38), (3, 54), (22, 54)], 18)
        + _placed(drawing(TOOL[card]), 43, 4, 68)
        + _name(card, 91)
    )
    return _plate(TAG, BRIGHT[rank], face)


@cache
def token(card: Card) -> Sprite:
    rank = RANK[card]
    face = (
        f'<path d="M0 44H78V70H0Z" fill="{BRIGHT[rank]}"/>'
        + _placed(drawing(TOOL[card]), 17, 6, 58)
        + _placed(_nut(card), 0, 0, 34)
    )
    return _plate(TOKEN, PALE[rank], face)


@cache
def prize(card: Card) -> Sprite:
    """A table card in miniature, shown beside each card in hand that would take it."""
    disc = f'<circle cx="50" cy="50" r="45" fill="{PAPER}" stroke="{BRIGHT[RANK[card]]}" stroke-width="10"/>'
    return svg(disc + _placed(drawing(TOOL[card]), 9, 9, 82), 38, 38, (100, 100))


@cache
def silhouette(tool: Tool) -> Sprite:
    """A mask of the tool's outline, like those painted on a pegboard to show what hangs where."""
    return svg(drawing(tool), CARD[0], CARD[0], (100, 100)).getchannel("A")
