"""Cards on a grid, and the rule of both games: ray meets ray, and blank meets blank."""

from bisect import insort
from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from engine.games.beamz.cards import CROSS, NO_CARD, PATTERNS, RAYS, Card
from engine.games.beamz.grid import Cell, Grid, grid_of

BLANK = 4
"""A cell's needs are the edges that must have a ray and, shifted this far, those that must be blank."""

FITTING = tuple(
    tuple(card for card in PATTERNS if card & needs == needs & CROSS and not card & needs >> BLANK)
    for needs in range(1 << 2 * BLANK)
)
"""The patterns that meet a cell's needs."""


class Board(Struct):
    size: int
    cards: list[Card]
    needs: list[int]
    """Kept up as cards are laid, so that finding the legal moves is a look-up."""
    open: list[Cell]
    """The empty cells that a ray points at, in reading order."""

    @classmethod
    def empty(cls, grid: Grid) -> Self:
        """No ray may point off the grid, so the border is as good as a blank edge."""
        return cls(grid.size, [NO_CARD] * len(grid.cells), [edges << BLANK for edges in grid.borders], [])

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    def copy(self) -> Self:
        return type(self)(self.size, self.cards[:], self.needs[:], self.open[:])

    def lay(self, card: Card, cell: Cell) -> None:
        cards, needs, open_cells = self.cards, self.needs, self.open
        cards[cell] = card
        if cell in open_cells:
            open_cells.remove(cell)
        beyond = grid_of(self.size).beyond[cell]
        for beside, facing in beyond[card]:
            if not cards[beside]:
                needs[beside] |= facing
                if beside not in open_cells:
                    insort(open_cells, beside)
        for beside, facing in beyond[CROSS - card]:
            if not cards[beside]:
                needs[beside] |= facing << BLANK

    def joins(self, card: Card) -> list[Cell]:
        """The cells where a card matches every edge that it touches, and joins a ray."""
        needs = self.needs
        return [cell for cell in self.open if card in FITTING[needs[cell]]]

    def connected(self, card: Card, cell: Cell) -> list[Cell]:
        """The other cards that rays lead to from this one, whether or not it has been laid yet."""
        cards, beyond = self.cards, self.grid.beyond
        found = [cell]
        for here in found:
            for beside, _ in beyond[here][cards[here] or card]:
                if cards[beside] and beside not in found:
                    found.append(beside)
        return found[1:]

    def rays(self, cells: Iterable[Cell]) -> int:
        cards = self.cards
        return sum([RAYS[cards[cell]] for cell in cells])
