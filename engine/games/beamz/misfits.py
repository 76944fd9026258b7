"""Why a card cannot go in a cell, in words."""

from collections.abc import Iterable

from engine.games.beamz.board import Board
from engine.games.beamz.cards import COMPASS, EDGES, Card, called
from engine.games.beamz.grid import Cell, Grid
from engine.games.beamz.words import tr
from engine.kit import listed


def clash(board: Board, card: Card, cell: Cell) -> str:
    """What the card would run into, or "" if it touches the laid cards and matches them all."""
    grid, here = board.grid, board.grid.names[cell]
    if board.cards[cell]:
        return tr("{cell} already has a card.", cell=here)
    for edge in EDGES:
        if card & edge & grid.borders[cell]:
            return tr("At {cell} its {side} ray would point off the grid.", cell=here, side=tr(COMPASS[edge]))
    touching = [neighbour for neighbour in grid.neighbours[cell] if board.cards[neighbour.cell]]
    for edge, beside, facing in touching:
        ours, theirs = card & edge, board.cards[beside] & facing
        where = {"cell": here, "side": tr(COMPASS[edge]), "other": grid.names[beside]}
        if ours and not theirs:
            return tr("At {cell} its {side} ray would hit the blank edge of {other}.", **where)
        if theirs and not ours:
            return tr("At {cell} its blank {side} edge would block the ray from {other}.", **where)
    return "" if touching else tr("A card must go beside another, and {cell} touches none.", cell=here)


def joins_nothing(grid: Grid, cell: Cell) -> str:
    return tr("A card must join a ray, and none points at {cell}.", cell=grid.names[cell])


def either(grid: Grid, cells: Iterable[Cell]) -> str:
    return listed((grid.names[cell] for cell in cells), "or")


def fits(grid: Grid, card: Card, cells: Iterable[Cell]) -> str:
    if places := either(grid, cells):
        # To translators: {card} is a card's bare name, of any gender, so "the card {card}" may suit.
        return tr("The {card} fits {cells}.", card=called(card), cells=places)
    return tr("The {card} fits nowhere.", card=called(card))
