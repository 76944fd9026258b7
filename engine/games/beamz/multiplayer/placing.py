"""Where a card may be laid on the 5×5 grid."""

from collections.abc import Sequence
from functools import lru_cache

from engine.games.beamz import misfits, sentences
from engine.games.beamz.board import BLANK, FITTING, Board
from engine.games.beamz.cards import COMPASS, CORNERS, CROSS, PATTERNS, RAYS, Card
from engine.games.beamz.grid import Cell, grid_of
from engine.games.beamz.words import tr
from engine.kit import Move, listed

GRID = grid_of(5)

OPENINGS = [(CROSS - border, cell) for cell, border in enumerate(GRID.borders) if RAYS[border] == 2]
"""A deal opens with a corner card in a corner, both of its rays pointing along the border."""

_FITTING = [sum(1 << card for card in cards) for cards in FITTING]
"""As one bit for each pattern."""
_LAST_WAY_IN = [{CROSS - way.edge: way for way in ways} for ways in GRID.neighbours]
"""For each cell, by three edges that are blank: the neighbour on the fourth."""


def placements(board: Board) -> list[tuple[Card, Cell]]:
    """Every pattern that could be laid now, and where."""
    needs, cells = board.needs, board.open or _beside_a_card(board)
    return [(card, cell) for cell in cells for card in FITTING[needs[cell]]] if cells else OPENINGS


def moves(board: Board, hand: Sequence[Card]) -> list[Move]:
    """The placements of a hand's cards. Searches spend their time here, so it builds nothing else."""
    needs, cells, found = board.needs, board.open or _beside_a_card(board), []
    for cell in cells:
        for card in FITTING[needs[cell]]:
            if card in hand:
                found.append(GRID.moves[cell][card])
    return found if cells else [GRID.moves[cell][card] for card, cell in OPENINGS if card in hand]


def wanted(board: Board) -> frozenset[Card]:
    """The patterns that could be laid somewhere."""
    needs, cells, bits = board.needs, board.open or _beside_a_card(board), 0
    for cell in cells:
        bits |= _FITTING[needs[cell]]
    return _patterns(bits) if cells else frozenset(CORNERS)


@lru_cache(maxsize=1024)
def _patterns(bits: int) -> frozenset[Card]:
    return frozenset(card for card in PATTERNS if bits >> card & 1)


def cells_for(board: Board, card: Card) -> list[Cell]:
    return [cell for pattern, cell in placements(board) if pattern == card]


def _beside_a_card(board: Board) -> Sequence[Cell]:
    """Once a set is closed and no ray is open, a card may go blank side to blank side."""
    cards, needs, borders = board.cards, board.needs, GRID.borders
    if not any(cards):
        return ()
    return [cell for cell in GRID.cells if not cards[cell] and needs[cell] >> BLANK != borders[cell]]


def lay(board: Board, card: Card, cell: Cell) -> None:
    """No cell may be left dead: once three of its sides are blank, the fourth has to bring it a ray."""
    board.lay(card, cell)
    cards, needs = board.cards, board.needs
    for beside, _ in GRID.beyond[cell][CROSS - card]:
        if not cards[beside] and (way := _LAST_WAY_IN[beside].get(needs[beside] >> BLANK)):
            needs[way.cell] |= way.facing


def fault(board: Board, card: Card, cell: Cell) -> str:
    """The rule that an illegal placement breaks."""
    if not any(board.cards):
        openings = listed((sentences.placed(GRID, card, cell) for card, cell in OPENINGS), "or")
        return tr("A deal opens with a corner card in its corner: {moves}.", moves=openings)
    if clash := misfits.clash(board, card, cell):
        return clash
    if board.open and cell not in board.open:
        rule = tr("Blank may meet blank alone only once the set is closed.")
        return f"{misfits.joins_nothing(GRID, cell)} {rule}"
    edge, dead, _ = next(way for way in GRID.neighbours[cell] if board.needs[cell] & way.edge & ~card)
    return tr(
        "At {cell} its blank {side} edge would leave {other} dead, with no way in for a ray.",
        cell=GRID.names[cell],
        side=tr(COMPASS[edge]),
        other=GRID.names[dead],
    )
