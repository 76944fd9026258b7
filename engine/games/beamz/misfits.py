"""Why a card cannot go in a cell, in words."""

from collections.abc import Iterable

from engine.games.beamz.board import Board
from engine.games.beamz.cards import COMPASS, EDGES, Card, called
from engine.games.beamz.grid import Cell, Grid
from engine.wording import listed


def clash(board: Board, card: Card, cell: Cell) -> str:
    """What the card would run into, or "" if it touches the laid cards and matches them all."""
    grid, here = board.grid, board.grid.names[cell]
    if board.cards[cell]:
        return f"{here} already has a card."
    for edge in EDGES:
        if card & edge & grid.borders[cell]:
            return f"At {here} its {COMPASS[edge]} ray would point off the grid."
    touching = [neighbour for neighbour in grid.neighbours[cell] if board.cards[neighbour.cell]]
    for edge, beside, facing in touching:
        ours, theirs = card & edge, board.cards[beside] & facing
        if ours and not theirs:
            return f"At {here} its {COMPASS[edge]} ray would hit the blank edge of {grid.names[beside]}."
        if theirs and not ours:
            return f"At {here} its blank {COMPASS[edge]} edge would block the ray from {grid.names[beside]}."
    return "" if touching else f"A card must go beside another, and {here} touches none."


def joins_nothing(grid: Grid, cell: Cell) -> str:
    return f"A card must join a ray, and none points at {grid.names[cell]}."


def either(grid: Grid, cells: Iterable[Cell]) -> str:
    return listed((grid.names[cell] for cell in cells), "or")


def fits(grid: Grid, card: Card, cells: Iterable[Cell]) -> str:
    return f"The {called(card)} fits {either(grid, cells) or 'nowhere'}."
