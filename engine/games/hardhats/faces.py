"""A card's face in each size. Its name is always the tool and the rank, and its points always say so."""

from functools import cache

from engine import kit
from engine.games.hardhats.cards import DEFEATS, POINTS, RANK, TOOL, Card, Tool, name_of
from engine.games.hardhats.tools import LINE, STEEL, drawing, hardhat
from engine.games.hardhats.words import tr_n
from engine.kit import Sprite, icon_tile, is_plain, per_language, scaled, svg, svg_text

BRIGHT = {1: "#ffd23a", 2: "#4ec765", 3: "#4a9df8", 4: "#fa5a4b"}
PALE = {1: "#fff1b8", 2: "#cdf0c8", 3: "#cbe3ff", 4: "#ffd0c6"}
PAPER = "#fffaf0"

CARD = (148, kit.card_height(148))
TALL_TAG = (162, 144)
TAG = (162, 70)
TOKEN = (78, 70)
STRIP = (290, 64)
PRIZE = 32


def _nut(card: Card) -> str:
    """The number in the card's name, stamped on a hexagonal nut."""
    nut = f'<path d="M26 8H74L98 50L74 92H26L2 50Z" fill="{STEEL}" stroke="{LINE}" stroke-width="6"/>'
    return nut + svg_text(RANK[card], 49, 75, 76, LINE, "middle")


def narrowed(
    room: int, text: str, x: float, y: int, size: int, fill: str = LINE, anchor: str = "middle"
) -> str:
    return kit.narrowed(room, text, x, y, size, fill, anchor)


def _name(card: Card, width: int, y: int) -> str:
    return narrowed(width - 12, name_of(card), width / 2, y, 26)


def _worth(card: Card, x: int, y: int, size: int, fill: str = LINE, anchor: str = "end") -> str:
    # To translators: points, in at most 4 letters, on a card.
    return narrowed(74, tr_n("{n} pt", "{n} pts", POINTS[card]), x, y, size, fill, anchor)


def _hats(card: Card, x: int, y: int) -> str:
    return "".join(scaled(hardhat(BRIGHT[RANK[card]]), x + 13 * n, y, 22) for n in range(RANK[card]))


def _defeated(card: Card, x: int, y: int, size: int, step: int) -> str:
    return "".join(scaled(drawing(tool), x + step * n, y, size) for n, tool in enumerate(DEFEATS[TOOL[card]]))


def _plate(size: tuple[int, int], fill: str, face: str) -> Sprite:
    outline = f'x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="10"'
    return svg(
        f'<clipPath id="plate"><rect {outline}/></clipPath><rect {outline} fill="{fill}"/>'
        f'<g clip-path="url(#plate)">{face}</g>'
        f'<rect {outline} fill="none" stroke="{LINE}" stroke-width="3"/>',
        *size,
    )


@per_language(None)
def whole(card: Card) -> Sprite:
    """Hardhats and points on top, then the tool, and along the bottom the three tools that it defeats."""
    rank, (width, height) = RANK[card], CARD
    face = (
        f'<circle cx="74" cy="81" r="49" fill="{PALE[rank]}"/><path d="M0 0H{width}V33H0Z" fill="{LINE}"/>'
        f'<path d="M0 128H{width}V{height}H0Z" fill="{PAPER}"/>'
        f'<path d="M0 161H{width}V{height}H0Z" fill="{PALE[rank]}"/>'
        + _hats(card, 7, 7)
        + _worth(card, width - 8, 25, 23, PAPER)
        + scaled(drawing(TOOL[card]), 28, 35, 92)
        + _name(card, width, 153)
        + _defeated(card, 8, 163, 40, 46)
    )
    return kit.card(scaled(face, 0, 0, 100 * 100 / width), width, BRIGHT[rank], LINE)


@per_language(None)
def tall_tag(card: Card) -> Sprite:
    """A card on the table takes nothing more, so a tag leaves out what it defeats."""
    rank, (width, height) = RANK[card], TALL_TAG
    face = (
        f'<circle cx="81" cy="72" r="44" fill="{PALE[rank]}"/><path d="M0 0H{width}V31H0Z" fill="{LINE}"/>'
        f'<path d="M0 112H{width}V{height}H0Z" fill="{PAPER}"/>'
        + _hats(card, 7, 6)
        + _worth(card, width - 8, 24, 24, PAPER)
        + scaled(drawing(TOOL[card]), 42, 33, 78)
        + _name(card, width, 135)
    )
    return _plate(TALL_TAG, BRIGHT[rank], face)


@per_language(None)
def tag(card: Card) -> Sprite:
    rank, (width, height) = RANK[card], TAG
    face = (
        f'<circle cx="106" cy="22" r="24" fill="{PALE[rank]}"/>'
        f'<path d="M0 40H{width}V{height}H0Z" fill="{PAPER}"/>'
        + _worth(card, 7, 29, 24, anchor="start")
        + scaled(drawing(TOOL[card]), 86, 2, 40)
        + _name(card, width, 62)
    )
    return _plate(TAG, BRIGHT[rank], face)


@per_language(None)
def strip(card: Card) -> Sprite:
    """A card in hand, in the shape of its button: the name, and under it the tools that it defeats."""
    rank, (width, height) = RANK[card], STRIP
    baseline = 24 if is_plain(name_of(card)) else 26  # Japanese stands taller than capitals do.
    face = (
        f'<circle cx="35" cy="32" r="28" fill="{PALE[rank]}"/>'
        f'<path d="M70 0H{width}V{height}H70Z" fill="{PAPER}"/>'
        f'<path d="M70 30H{width}V{height}H70Z" fill="{PALE[rank]}"/>'
        + scaled(drawing(TOOL[card]), 7, 4, 56)
        + narrowed(width - 84, name_of(card), 78, baseline, 26, anchor="start")
        + f'<path d="M78 39l10 7l-10 7Z" fill="{LINE}"/>'
        + _defeated(card, 92, 29, 33, 38)
        + _worth(card, width - 8, 54, 24)
    )
    return _plate(STRIP, BRIGHT[rank], face)


@cache
def token(card: Card) -> Sprite:
    rank = RANK[card]
    face = (
        f'<path d="M0 44H78V70H0Z" fill="{BRIGHT[rank]}"/>'
        + scaled(drawing(TOOL[card]), 17, 6, 58)
        + scaled(_nut(card), 0, 0, 34)
    )
    return _plate(TOKEN, PALE[rank], face)


@cache
def stack(tool: Tool, ranks: tuple[int, ...]) -> Sprite:
    """Every card of one tool that is on the table."""
    face = f'<path d="M0 45H78V70H0Z" fill="{LINE}"/>' + scaled(drawing(tool), 17, 2, 44)
    left = 39 - 8.5 * (len(ranks) - 1)
    digits = (svg_text(rank, left + 17 * n, 66, 24, PALE[rank], "middle") for n, rank in enumerate(ranks))
    return _plate(TOKEN, PAPER, face + "".join(digits))


@cache
def prize(card: Card) -> Sprite:
    """A table card in miniature, shown beside each card in hand that would take it."""
    tile = (
        f'<rect x="4" y="4" width="92" height="92" rx="9" fill="{PAPER}" stroke="{LINE}" stroke-width="6"/>'
    )
    return svg(tile + scaled(drawing(TOOL[card]), 9, 9, 82), PRIZE, PRIZE, (100, 100))


def icon(tool: Tool) -> Sprite:
    """On a pale tile, since a tool's dark outline is lost on a dark button."""
    return icon_tile(scaled(drawing(tool), 3, 3, 94), PAPER)


@cache
def silhouette(tool: Tool) -> Sprite:
    """A mask of the tool's outline, like those painted on a pegboard to show what hangs where."""
    return svg(drawing(tool), 128, 128, (100, 100)).getchannel("A")
