"""The picture of a solitaire: the part of the table in use, and the deck, hand and discard below it."""

from collections.abc import Sequence

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas, grid
from engine.art.scene import Scene
from engine.art.sprites import Sprite
from engine.games.beamz import tiles
from engine.games.beamz.board import Board
from engine.games.beamz.board_art import GUTTER, BoardArt, meter
from engine.games.beamz.cards import NAMES, Card
from engine.games.beamz.grid import Cell, Window
from engine.games.beamz.solitaire.rules import GRID
from engine.games.beamz.tiles import RED, SPECTRUM, STEEL, THEME

SMALLEST_WINDOW = 5
CELL_SIZES = {5: 112, 6: 102, 7: 88, 8: 78, 9: 70}
"""By the longer side of the window."""
BOARD_TOP = 104 + GUTTER
TRAY_TILE = 100

_STEPS_OUT = [sum(abs(along - GRID.size // 2) for along in GRID.place(cell)) for cell in GRID.cells]
HUES = [SPECTRUM[steps % len(SPECTRUM)] for steps in _STEPS_OUT]
"""The light passes through the spectrum as it spreads from the centre."""


def in_use(board: Board) -> Window:
    """The laid cards and the open cells."""
    used = [cell for cell in GRID.cells if board.cards[cell]] + board.open
    (left, columns), (top, rows) = map(_span, zip(*map(GRID.place, used), strict=True))
    return Window(left, top, columns, rows)


def _span(places: Sequence[int]) -> tuple[int, int]:
    length = max(SMALLEST_WINDOW, max(places) - min(places) + 1)
    start = (min(places) + max(places) + 1 - length) // 2
    return max(0, min(start, GRID.size - length)), length


class Table(Scene, frozen=True, kw_only=True):
    note: str
    cards: tuple[Card, ...]
    window: Window
    latest: Cell
    offers: tuple[Cell, ...]
    target: int
    deck: int
    held: Card
    discard: Card

    def draw(self, names: Sequence[str]) -> Canvas:
        window = self.window
        size = CELL_SIZES[max(window.columns, window.rows)]
        tray_top = BOARD_TOP + window.rows * size + 2 * GAP
        canvas = Canvas(THEME, tray_top + TRAY_TILE + MARGIN, names)
        top = canvas.heading("Lazer Beamz Solitaire", self.note)
        laid = [cell for cell in GRID.cells if self.cards[cell]]
        taken = canvas.text(f"{len(laid)} of {self.target}", WIDTH - MARGIN, top + 10, 26, align="right")
        track = Box(MARGIN, top + 4, WIDTH - 2 * MARGIN - taken - GAP, 12)
        meter(canvas, track, len(laid), self.target, THEME.accent)

        board = BoardArt(
            canvas, GRID, window, (WIDTH - window.columns * size + GUTTER // 2) // 2, BOARD_TOP, size
        )
        board.coordinates()
        won = len(laid) == self.target
        board.cards(self.cards, HUES, lit=laid if won else ())
        self._walls(canvas, board.area)
        if self.offers:
            board.put(tiles.brackets(size), self.latest)
        for cell in self.offers:
            board.offer(cell)
        self._tray(canvas, tray_top)
        return canvas

    def _walls(self, canvas: Canvas, area: Box) -> None:
        """Tells the edge of the table from the edge of the picture."""
        left, top, columns, rows = self.window
        x, y, width, height = area.inset(-4)
        for reached, wall in (
            (top == 0, Box(x, y, width, 4)),
            (left == 0, Box(x, y, 4, height)),
            (top + rows == GRID.size, Box(x, area.bottom, width, 4)),
            (left + columns == GRID.size, Box(area.right, y, 4, height)),
        ):
            if reached:
                canvas.fill(wall, STEEL)

    def _tray(self, canvas: Canvas, top: int) -> None:
        deck, hand, discard = grid(3, 3, top, TRAY_TILE)
        _slot(canvas, deck, "Deck", str(self.deck), tiles.back(TRAY_TILE) if self.deck else None)
        waiting = self.held or not self.offers
        face = tiles.idle(self.discard, TRAY_TILE) if waiting else _burning(self.discard)
        _slot(canvas, discard, "Discard", NAMES[self.discard], face if self.discard else None)
        title = "No fit" if self.held and not self.offers else "In hand"
        _slot(canvas, hand, title, NAMES[self.held], _burning(self.held) if self.held else None)
        if self.offers:
            canvas.paste(tiles.frame(TRAY_TILE, THEME.accent), *(hand if self.held else discard)[:2])


def _burning(card: Card) -> Sprite:
    return tiles.tile(card, TRAY_TILE, RED, lit=True)


def _slot(canvas: Canvas, box: Box, title: str, detail: str, face: Sprite | None) -> None:
    canvas.paste(face or tiles.socket(TRAY_TILE), box.x, box.y)
    x, y = box.x + TRAY_TILE + GAP, box.centre[1]
    canvas.text(title, x, y - 19, 24, THEME.muted)
    canvas.text(detail or "–", x, y + 17, 34, "" if detail else THEME.muted)
