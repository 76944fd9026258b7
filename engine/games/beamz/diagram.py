"""The board in fixed-width text."""

from collections.abc import Collection

from engine.games.beamz.board import Board
from engine.games.beamz.cards import EAST, GLYPHS, WEST, Card
from engine.games.beamz.grid import Cell, Window


def diagram(board: Board, window: Window, labelled: Collection[Cell] = ()) -> str:
    """Three characters to a cell, so that beams join up and a labelled cell has room for its name."""
    grid = board.grid
    lines = ["  " + "".join(f" {letter} " for letter in grid.letters[window.left :][: window.columns])]
    for number, row in enumerate(grid.within(window), window.top + 1):
        cells = (f" {grid.names[cell]}" if cell in labelled else _drawn(board.cards[cell]) for cell in row)
        lines.append(f"{number} {''.join(cells)}")
    return "\n".join(line.rstrip() for line in lines)


def _drawn(card: Card) -> str:
    return f"{'━' if card & WEST else ' '}{GLYPHS[card]}{'━' if card & EAST else ' '}"
