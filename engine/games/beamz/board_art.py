"""A board, or a window on one, drawn onto a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.games.beamz import tiles
from engine.games.beamz.cards import Card
from engine.games.beamz.grid import Cell, Grid, Window
from engine.games.beamz.tiles import THEME
from engine.kit import Box, Canvas, Sprite

GUTTER = 28
"""The room for the letters above a board and the numbers to its left."""


@dataclass(frozen=True)
class BoardArt:
    canvas: Canvas
    grid: Grid
    window: Window
    x: int
    y: int
    size: int
    """Of one cell, in pixels."""

    @property
    def area(self) -> Box:
        return Box(self.x, self.y, self.window.columns * self.size, self.window.rows * self.size)

    def box(self, cell: Cell) -> Box:
        column, row = self.grid.place(cell)
        x, y = self.x + (column - self.window.left) * self.size, self.y + (row - self.window.top) * self.size
        return Box(x, y, self.size, self.size)

    def put(self, sprite: Sprite, cell: Cell) -> None:
        self.canvas.paste(sprite, *self.box(cell)[:2])

    def coordinates(self) -> None:
        rows = self.grid.within(self.window)
        for cell in rows[0]:
            x, y = self.box(cell).centre[0], self.y - GUTTER // 2 - 4
            self.canvas.text(self.grid.names[cell][0], x, y, 26, THEME.muted, align="centre")
        for cell, *_ in rows:
            x, y = self.x - GUTTER // 2 - 4, self.box(cell).centre[1]
            self.canvas.text(self.grid.names[cell][1], x, y, 26, THEME.muted, align="centre")

    def cards(self, cards: Sequence[Card], hues: Sequence[str], lit: Iterable[Cell] = ()) -> None:
        """Every cell, with open rays spilling into the empty ones. `hues` is by cell."""
        bright = set(lit)
        for row in self.grid.within(self.window):
            for cell in row:
                if cards[cell]:
                    self.put(tiles.tile(cards[cell], self.size, hues[cell], lit=cell in bright), cell)
                    continue
                self.put(tiles.socket(self.size), cell)
                for edge, beside, facing in self.grid.neighbours[cell]:
                    if cards[beside] & facing:
                        self.put(tiles.spill(edge, self.size, hues[beside]), cell)

    def offer(self, cell: Cell, note: str = "") -> None:
        """Label a cell where a card may go."""
        self.put(tiles.frame(self.size, THEME.accent, dashed=True), cell)
        x, y = self.box(cell).centre
        size = max(28, self.size // 3)
        self.canvas.text(
            self.grid.names[cell], x, y - (14 if note else 0), size, THEME.accent, align="centre"
        )
        if note:
            self.canvas.text(note, x, y + 16, 28, align="centre")


def meter(canvas: Canvas, box: Box, reached: int, goal: int, hue: str) -> None:
    """A beam on its way to a goal."""
    canvas.panel(box, tiles.UNLIT)
    if reached > 0:
        canvas.panel(box._replace(width=max(box.height, box.width * min(reached, goal) // goal)), hue)
