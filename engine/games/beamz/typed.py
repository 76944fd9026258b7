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
    WEST,
    Card,
)
from engine.games.beamz.grid import Cell, Grid
from engine.refusals import Unreadable

_RAYS = {word: edge for edge, name in COMPASS.items() for word in (name, name[0])}
_RAYS |= {"up": NORTH, "top": NORTH, "right": EAST, "down": SOUTH, "bottom": SOUTH, "left": WEST}
_RAYS |= {"vertical": NORTH | SOUTH, "horizontal": EAST | WEST, "cross": CROSS, "plus": CROSS}
_RAYS |= {GLYPHS[card]: card for card in PATTERNS}
_RAY = re.compile("|".join(sorted(_RAYS, key=len, reverse=True)))
_FILLER = re.compile(
    r"\b(play|lay|put|place|the|an|my|it|card|single|corner|straight|tee|and|at|on|in|to)\b"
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
        raise Unreadable(f"I can't read that as a move. {advice}")
    if not cells:
        return card, None
    name = "".join(cells[0]).upper()
    if name not in grid.names:
        raise Unreadable(f"Cells run from {grid.names[0]} to {grid.names[-1]}. {advice}")
    return card, grid.names.index(name)
