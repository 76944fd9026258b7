"""The deck. A card is the edges that its rays reach, one bit each. A stored move calls it `NE`."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

Edge: TypeAlias = int
Card: TypeAlias = int

NORTH, EAST, SOUTH, WEST = EDGES = (1, 2, 4, 8)
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
COMPASS = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
WAYS = {NORTH: "up", SOUTH: "down", WEST: "left", EAST: "right"}

NO_CARD = 0
CROSS = NORTH | EAST | SOUTH | WEST

NAMES = tuple("".join(COMPASS[edge][0].upper() for edge in EDGES if card & edge) for card in range(CROSS + 1))
GLYPHS = "·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
RAYS = tuple(card.bit_count() for card in range(CROSS + 1))

SINGLES, CORNERS, STRAIGHTS, TEES = (
    tuple(NAMES.index(name) for name in kind.split())
    for kind in ("N E S W", "NE ES SW NW", "NS EW", "NES ESW NSW NEW")
)
PATTERNS = (*SINGLES, *CORNERS, *STRAIGHTS, *TEES, CROSS)
COPIES = 4
DECK = PATTERNS * COPIES
KINDS = {"single": SINGLES, "corner": CORNERS, "straight": STRAIGHTS, "tee": TEES, "cross": (CROSS,)}


def ways(edges: int) -> list[str]:
    return [way for edge, way in WAYS.items() if edges & edge]


def called(card: Card) -> str:
    """A card's shape in words. A tee goes by its middle ray.

    >>> [called(card) for card in (WEST, NORTH | EAST, NORTH | SOUTH, CROSS - SOUTH, CROSS)]
    ['left single', 'up-right corner', 'vertical straight', 'up tee', 'cross']
    """
    if card in STRAIGHTS:
        return "vertical straight" if card & NORTH else "horizontal straight"
    if card in TEES:
        return f"{WAYS[OPPOSITE[CROSS - card]]} tee"
    if card == CROSS:
        return "cross"
    return f"{'-'.join(ways(card))} {'single' if card in SINGLES else 'corner'}"


def one(card: Card) -> str:
    """
    >>> one(NORTH), one(CROSS)
    ('an up single', 'a cross')
    """
    name = called(card)
    return f"{'an' if name.startswith('up') else 'a'} {name}"


def label(card: Card) -> str:
    """
    >>> label(NORTH | EAST)
    '┗ up-right corner'
    """
    return f"{GLYPHS[card]} {called(card)}"


def tally(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """Each pattern among the cards and how many there are of it, simplest first."""
    counts = Counter(cards)
    return [(card, counts[card]) for card in PATTERNS if counts[card]]


def besides(seen: Iterable[Card]) -> list[Card]:
    """The rest of the deck."""
    left = [COPIES] * (CROSS + 1)
    for card in seen:
        left[card] -= 1
    return [card for card in PATTERNS for _ in range(left[card])]
