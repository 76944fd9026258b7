"""The geometry of a square table. Cells are numbered in reading order, and named like `B2`."""

from collections.abc import Iterable
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from engine.games.beamz.cards import CROSS, EAST, NAMES, NORTH, OPPOSITE, PATTERNS, SOUTH, WEST, Edge
from engine.kit import Move

Cell: TypeAlias = int

_STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}


class Neighbour(NamedTuple):
    edge: Edge
    """Our edge that touches it."""
    cell: Cell
    facing: Edge
    """Its edge that touches us."""


class Window(NamedTuple):
    """The part of a grid that is shown."""

    left: int
    top: int
    columns: int
    rows: int


class Grid:
    """Everything that depends only on the size, worked out once.

    >>> grid_of(5).moves[6][NORTH | EAST]
    'NE B2'
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = range(size * size)
        self.centre = len(self.cells) // 2
        self.letters = ascii_uppercase[:size]
        self.whole = Window(0, 0, size, size)
        self.names = [f"{letter}{row + 1}" for row in range(size) for letter in self.letters]
        self.neighbours = [self._neighbours(cell) for cell in self.cells]
        self.borders = [CROSS - sum(edge for edge, _, _ in beside) for beside in self.neighbours]
        self.beyond = [[_along(card, beside) for card in range(CROSS + 1)] for beside in self.neighbours]
        """By a cell and some edges: the cells beyond those edges, each with its edge that faces back."""
        self.moves: list[list[Move]] = [[f"{card} {cell}" for card in NAMES] for cell in self.names]
        self.placements = {self.moves[cell][card]: (card, cell) for cell in self.cells for card in PATTERNS}

    def place(self, cell: Cell) -> tuple[int, int]:
        """The column and the row."""
        return cell % self.size, cell // self.size

    def depth(self, cell: Cell) -> int:
        """How many cells lie between this one and the border."""
        column, row = self.place(cell)
        return min(column, row, self.size - 1 - column, self.size - 1 - row)

    def within(self, window: Window) -> list[list[Cell]]:
        """The cells that a window shows, row by row."""
        columns = range(window.left, window.left + window.columns)
        rows = range(window.top, window.top + window.rows)
        return [[row * self.size + column for column in columns] for row in rows]

    def _neighbours(self, cell: Cell) -> tuple[Neighbour, ...]:
        column, row = self.place(cell)
        return tuple(
            Neighbour(edge, cell + across + down * self.size, OPPOSITE[edge])
            for edge, (across, down) in _STEPS.items()
            if 0 <= column + across < self.size and 0 <= row + down < self.size
        )


def _along(edges: int, neighbours: Iterable[Neighbour]) -> tuple[tuple[Cell, Edge], ...]:
    return tuple((cell, facing) for edge, cell, facing in neighbours if edges & edge)


@cache
def grid_of(size: int) -> Grid:
    return Grid(size)
