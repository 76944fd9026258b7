"""The deck. A card is the edges that its rays reach, one bit each. A stored move calls it `NE`."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from engine.games.beamz.words import tr
from engine.kit import later

Edge: TypeAlias = int
Card: TypeAlias = int

NORTH, EAST, SOUTH, WEST = EDGES = (1, 2, 4, 8)
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
# To translators: a side of a card, as in "its north ray".
COMPASS = {NORTH: later("north"), EAST: later("east"), SOUTH: later("south"), WEST: later("west")}
# To translators: the way that a ray points. Players type these to name a card.
WAYS = {NORTH: later("up"), SOUTH: later("down"), WEST: later("left"), EAST: later("right")}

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

_CALLED = {
    # To translators: the cards. A single has one ray, a corner or a straight two, and a tee three.
    NORTH: later("up single"),
    EAST: later("right single"),
    SOUTH: later("down single"),
    WEST: later("left single"),
    NORTH | EAST: later("up-right corner"),
    SOUTH | EAST: later("down-right corner"),
    SOUTH | WEST: later("down-left corner"),
    NORTH | WEST: later("up-left corner"),
    NORTH | SOUTH: later("vertical straight"),
    EAST | WEST: later("horizontal straight"),
    CROSS - WEST: later("right tee"),
    CROSS - NORTH: later("down tee"),
    CROSS - EAST: later("left tee"),
    CROSS - SOUTH: later("up tee"),
    CROSS: later("cross"),
}


def ways(edges: int) -> list[str]:
    return [tr(way) for edge, way in WAYS.items() if edges & edge]


def called(card: Card) -> str:
    """A card's shape in words. A tee goes by its middle ray.

    >>> [called(card) for card in (WEST, NORTH | EAST, NORTH | SOUTH, CROSS - SOUTH, CROSS)]
    ['left single', 'up-right corner', 'vertical straight', 'up tee', 'cross']
    """
    return tr(_CALLED[card])


def one(card: Card) -> str:
    """
    >>> one(NORTH), one(CROSS)
    ('an up single', 'a cross')
    """
    if _CALLED[card].startswith("up"):
        return tr("an {card}", card=called(card))
    # To translators: {card} is any card's name. Leave out an article that would have to agree with it.
    return tr("a {card}", card=called(card))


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
