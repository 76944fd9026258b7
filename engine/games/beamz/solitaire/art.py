"""The picture of a solitaire: the part of the table in use, and the deck, hand and discard beside it."""

from collections.abc import Sequence

from engine.games.beamz import tiles
from engine.games.beamz.board import Board
from engine.games.beamz.board_art import GUTTER, BoardArt, meter
from engine.games.beamz.cards import Card
from engine.games.beamz.grid import Cell, Window
from engine.games.beamz.solitaire.rules import GRID
from engine.games.beamz.tiles import RED, SPECTRUM, STEEL, THEME
from engine.games.beamz.words import tr, tr_as
from engine.kit import DARK, GAP, MARGIN, SEAT_COLOURS, WIDTH, Box, Canvas, Scene, Sprite, text_width

SMALLEST_WINDOW = 5
CELL_SIZES = {5: 100, 6: 84, 7: 72, 8: 63, 9: 56}
"""By the longer side of the window."""
BOARD_TOP = 88 + GUTTER
TRAY_TILE = 100
BOARD = Box(MARGIN + GUTTER, BOARD_TOP, 504, 504)
TRAY = Box(BOARD.right + GAP, BOARD.y - GUTTER, WIDTH - BOARD.right - 2 * GAP, BOARD.height + GUTTER)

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
    exposed: bool = False
    """Whether the next card that fits nowhere ends the game."""

    def draw(self, names: Sequence[str]) -> Canvas:
        window = self.window
        size = CELL_SIZES[max(window.columns, window.rows)]
        canvas = Canvas(THEME, BOARD.bottom + GAP, names)
        top = canvas.heading("Lazer Beamz Solitaire", self.note)
        laid = [cell for cell in GRID.cells if self.cards[cell]]
        progress = tr("{n} of {target} cards", n=len(laid), target=self.target)
        taken = canvas.text(progress, WIDTH - MARGIN, top, 28, align="right", width=WIDTH // 2)
        track = Box(MARGIN, top - 6, WIDTH - 2 * MARGIN - taken - GAP, 12)
        meter(canvas, track, len(laid), self.target, THEME.accent)

        x, y = BOARD.centre
        board = BoardArt(
            canvas, GRID, window, x - window.columns * size // 2, y - window.rows * size // 2, size
        )
        board.coordinates()
        won = len(laid) == self.target
        board.cards(self.cards, HUES, lit=laid if won else ())
        self._walls(canvas, board.area)
        if self.offers:
            board.put(tiles.brackets(size), self.latest)
        for cell in self.offers:
            board.offer(cell)
        self._tray(canvas)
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

    def _tray(self, canvas: Canvas) -> None:
        pitch = TRAY.height // 3
        deck, discard, hand = (TRAY._replace(y=TRAY.y + place * pitch, height=pitch) for place in range(3))
        # To translators: in a picture, at most 11 letters with the number.
        _slot(canvas, deck, tr("Deck {n}", n=self.deck), tiles.back(TRAY_TILE) if self.deck else None)
        waiting = self.held or not self.offers
        face = tiles.idle(self.discard, TRAY_TILE) if waiting else _burning(self.discard)
        # To translators: in a picture, at most 11 letters.
        _slot(canvas, discard, tr_as("pile", "Discard"), face if self.discard else None, framed=not waiting)
        if self.exposed:
            # To translators: the discard is full. In a picture, at most 8 letters.
            _warning(canvas, tr("Full!"), discard.centre[0], discard.bottom - 24)
        # To translators: in a picture, at most 11 letters.
        title = tr("No fit") if self.held and not self.offers else tr("In hand")
        face_up = _burning(self.held) if self.held else None
        _slot(canvas, hand, title, face_up, framed=bool(self.held and self.offers))


def _burning(card: Card) -> Sprite:
    return tiles.tile(card, TRAY_TILE, RED, lit=True)


def _warning(canvas: Canvas, text: str, x: int, y: int) -> None:
    width = min(TRAY.width, max(84, text_width(text, 26) + GAP))
    canvas.panel(Box(x - width // 2, y - 16, width, 32), SEAT_COLOURS[0], radius=10)
    canvas.text(text, x, y, 26, DARK, align="centre", width=width - GAP)


def _slot(canvas: Canvas, box: Box, title: str, face: Sprite | None, *, framed: bool = False) -> None:
    x, y = box.centre
    canvas.text(title, x, y - TRAY_TILE // 2 - 18, 28, THEME.muted, align="centre", width=box.width)
    canvas.centre(face or tiles.socket(TRAY_TILE), x, y)
    if framed:
        canvas.centre(tiles.frame(TRAY_TILE, THEME.accent), x, y)
