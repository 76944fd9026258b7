"""What a card scores: a set that it encloses, and a perimeter that it fills."""

from enum import StrEnum

from msgspec import Struct

from engine.games.beamz.board import Board
from engine.games.beamz.cards import RAYS, Card
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.placing import GRID
from engine.kit import later


class Feat(StrEnum):
    SET = "set"
    OUTER = "outer"
    SECOND = "second"
    CENTRE = "centre"


DEEDS = {
    # To translators: this and the next three are the {deed} of a player in the log, or of a move in a hint.
    Feat.SET: later("closes a set"),
    Feat.OUTER: later("fills the outer perimeter"),
    Feat.SECOND: later("fills the second perimeter"),
    Feat.CENTRE: later("fills the centre"),
}


class Score(Struct, frozen=True, array_like=True):
    feat: Feat
    points: int
    cells: tuple[Cell, ...]


PERIMETERS = {
    feat: tuple(cell for cell in GRID.cells if GRID.depth(cell) == depth)
    for depth, feat in enumerate((Feat.OUTER, Feat.SECOND, Feat.CENTRE))
}
_REST_OF_PERIMETER = {
    cell: (feat, tuple(other for other in cells if other != cell))
    for feat, cells in PERIMETERS.items()
    for cell in cells
}


def scores(board: Board, card: Card, cell: Cell) -> tuple[Score, ...]:
    """What a legal card is about to score. Each feat is worth every ray on its cards, and they add up."""
    found: tuple[Score, ...] = ()
    if len(board.open) == 1 and _opens_no_ray(board, card, cell):
        others = board.connected(card, cell)
        found = (Score(Feat.SET, RAYS[card] + board.rays(others), (cell, *others)),)
    cards, (feat, rest) = board.cards, _REST_OF_PERIMETER[cell]
    for other in rest:
        if not cards[other]:
            return found
    return (*found, Score(feat, RAYS[card] + board.rays(rest), PERIMETERS[feat]))


def points(board: Board, card: Card, cell: Cell) -> int:
    found = scores(board, card, cell)
    return sum([score.points for score in found]) if found else 0


def _opens_no_ray(board: Board, card: Card, cell: Cell) -> bool:
    """Only one set is ever open, so such a card in the last open cell encloses it."""
    cards = board.cards
    return all(cards[beside] for beside, _ in GRID.beyond[cell][card])
