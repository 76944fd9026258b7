"""Reads a card and a cell from what someone typed: `up right b2`, `B2 NE`, `┗ b2`, `left tee at c3`."""

import re

from engine.games.beamz.cards import (
    COMPASS,
    CROSS,
    EAST,
    GLYPHS,
    NO_CARD,
    NORTH,
    OPPOSITE,
    PATTERNS,
    SOUTH,
    WAYS,
    WEST,
    Card,
)
from engine.games.beamz.grid import Cell, Grid
from engine.games.beamz.words import tr
from engine.kit import Unreadable, later_as

_RAYS = {word: edge for edge, name in COMPASS.items() for word in (name, name[0])}
_RAYS |= {way: edge for edge, way in WAYS.items()}
_RAYS |= {later_as("typed", "top"): NORTH, later_as("typed", "bottom"): SOUTH, "cross": CROSS, "plus": CROSS}
_RAYS |= {later_as("typed", "vertical"): NORTH | SOUTH, later_as("typed", "horizontal"): EAST | WEST}
_RAYS |= {GLYPHS[card]: card for card in PATTERNS}
_RAY = re.compile("|".join(sorted(_RAYS, key=len, reverse=True)))
_SMALL_WORDS = (
    later_as("typed", "play"),
    later_as("typed", "card"),
    later_as("typed", "single"),
    later_as("typed", "corner"),
    later_as("typed", "straight"),
    # To translators: the T-shaped card.
    later_as("typed", "tee"),
    # To translators: give no form that is one Latin letter, which would be taken from a cell such as A1.
    later_as("typed", "the"),
    # To translators: give no form that is one Latin letter.
    later_as("typed", "and"),
    # To translators: give no form that is one Latin letter.
    later_as("typed", "at"),
)
_FILLER = re.compile(
    rf"\b({'|'.join(_SMALL_WORDS)}|lay|put|place|an|my|it|on|in|to)\b"
    r"|\ba\b(?! ?[0-9])|[@,:>→/-]|\+[0-9]+|\bfor [0-9]+ points?|\(closes the last ray\)|\.\.\."
)
_TEE = re.compile(r"\btee\b")
_CELL = re.compile(r"([a-z]) ?([0-9]+)")


def read(grid: Grid, text: str, advice: str) -> tuple[Card, Cell | None]:
    """The card and the cell. Either may be missing, but not both."""
    tee, text = _TEE.search(text), _FILLER.sub(" ", text)
    cells = _CELL.findall(text)
    rest = _CELL.sub(" ", text)
    card = NO_CARD
    for word in _RAY.findall(rest):
        card |= _RAYS[word]
    if tee and card in OPPOSITE:
        card = CROSS - OPPOSITE[card]
    if _RAY.sub("", rest).strip() or len(cells) > 1 or not (card or cells):
        raise Unreadable(tr("I can't read that as a move. {advice}", advice=advice))
    if not cells:
        return card, None
    name = "".join(cells[0]).upper()
    if name not in grid.names:
        span = tr("Cells run from {first} to {last}.", first=grid.names[0], last=grid.names[-1])
        raise Unreadable(f"{span} {advice}")
    return card, grid.names.index(name)
