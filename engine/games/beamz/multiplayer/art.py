"""The picture of a deal: the grid, the players, a hand, and for a while the deal before."""

from collections.abc import Sequence

from msgspec import Struct

from engine.art.canvas import GAP, MARGIN, WIDTH, Box, Canvas
from engine.art.lettering import text_width
from engine.art.scene import Scene
from engine.art.sprites import DARK, SEAT_COLOURS, seat_mark
from engine.games.beamz import tiles
from engine.games.beamz.board_art import GUTTER, BoardArt, meter
from engine.games.beamz.cards import NAMES, Card
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.events import Laid, Summary
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import GOAL
from engine.games.beamz.multiplayer.scoring import PERIMETERS, Feat
from engine.games.beamz.tiles import RED, SEAT_HUES, THEME

CELL = 90
BOARD = Box(MARGIN + GUTTER - 8, 90, CELL * GRID.size, CELL * GRID.size)
PLAYERS = Box(BOARD.right + GAP, BOARD.y + 2, WIDTH - MARGIN - BOARD.right - GAP, BOARD.height - 4)
SEATS_BESIDE_DECK = 3
PERIMETERS_HEIGHT = 52
SHOWN_TILE, SHOWN_PITCH = 32, 38
HAND_TILE, HAND_ROW, HAND_COLUMNS = 70, 108, 9


class Stack(Struct, frozen=True):
    """The copies of one pattern in a hand."""

    card: Card
    copies: int
    dimmed: bool
    picked: bool
    fresh: bool


class Table(Scene, frozen=True, kw_only=True):
    deal: int
    cards: tuple[Card, ...]
    scoring: tuple[Laid, ...]
    latest: Cell | None
    offers: tuple[tuple[Cell, int], ...]
    """The cells to label, and what the picked card would score in each."""
    totals: tuple[int, ...]
    held: tuple[int, ...]
    deck: int
    turn: int | None
    hand: tuple[Stack, ...]
    recap: Summary | None

    def draw(self, names: Sequence[str]) -> Canvas:
        over, hand_rows = self.turn is None, -(-len(self.hand) // HAND_COLUMNS)
        # A recap is shown as a deal starts, when the perimeters have nothing to tell.
        perimeters = over or not self.recap
        hand_top = BOARD.bottom + GAP + (PERIMETERS_HEIGHT if perimeters else 0)
        recap_top = hand_top + hand_rows * HAND_ROW
        recap_cell = 0 if over else 44 if self.hand else 60
        recap_height = (recap_cell * GRID.size or _tally_height(len(self.totals))) if self.recap else 0
        canvas = Canvas(THEME, recap_top + recap_height + (MARGIN if self.recap else GAP), names)
        deck = "" if len(self.totals) <= SEATS_BESIDE_DECK else f" · {self.deck} in the deck"
        canvas.heading("Lazer Beamz", f"Deal {self.deal}{deck}")
        self._board(BoardArt(canvas, GRID, GRID.whole, BOARD.x, BOARD.y, CELL))
        self._players(canvas)
        if perimeters:
            self._perimeters(canvas)
        self._hand(canvas, hand_top)
        if self.recap:
            _recap(canvas, self.recap, Box(MARGIN, recap_top, WIDTH - 2 * MARGIN, recap_height), recap_cell)
        return canvas

    def _board(self, board: BoardArt) -> None:
        board.coordinates()
        _light_up(board, self.cards, self.scoring)
        if self.latest is not None:
            board.put(tiles.brackets(CELL), self.latest)
        for cell, points in self.offers:
            board.offer(cell, f"+{points}" if points else "")
        for laid in self.scoring:
            box = board.box(laid.cell)
            _tag(board.canvas, f"+{laid.points}", box.right + 9, box.y + 14, SEAT_COLOURS[laid.seat])

    def _players(self, canvas: Canvas) -> None:
        seats = len(self.totals)
        pitch = min(114, (PLAYERS.height + 4) // seats)
        for seat, total in enumerate(self.totals):
            box = PLAYERS._replace(y=PLAYERS.y + seat * pitch, height=pitch - 4)
            roomy = box.height >= 100
            canvas.panel(box, edge=THEME.accent if seat == self.turn else "")
            y = box.y + (25 if roomy else box.height * 3 // 10)
            canvas.centre(seat_mark(seat, 28), box.x + 24, y)
            canvas.text(canvas.name(seat), box.x + 44, y, 24, width=box.width - 54)
            y = box.y + (63 if roomy else box.height * 7 // 10)
            canvas.text(_figure(total), box.x + 12, y, 36 if roomy else 28)
            taken = canvas.text(str(self.held[seat]), box.right - 12, y, 24, THEME.muted, align="right")
            canvas.centre(tiles.back(24), box.right - taken - 28, y)
            if roomy:
                meter(
                    canvas, Box(box.x + 13, box.bottom - 20, box.width - 26, 8), total, GOAL, SEAT_HUES[seat]
                )
        if seats <= SEATS_BESIDE_DECK:
            y = PLAYERS.bottom - CELL // 2 + 2
            canvas.centre(tiles.back(CELL) if self.deck else tiles.socket(CELL), PLAYERS.x + CELL // 2, y)
            canvas.text("Deck", PLAYERS.x + CELL + GAP, y - 18, 22, THEME.muted)
            canvas.text(str(self.deck), PLAYERS.x + CELL + GAP, y + 14, 36)

    def _perimeters(self, canvas: Canvas) -> None:
        taken = {score.feat: (laid.seat, score.points) for laid in self.scoring for score in laid.scores}
        width = (WIDTH - 2 * MARGIN - 2 * GAP) // 3
        for place, (feat, cells) in enumerate(PERIMETERS.items()):
            box = Box(MARGIN + place * (width + GAP), BOARD.bottom + GAP, width, PERIMETERS_HEIGHT - GAP)
            y = box.centre[1]
            canvas.panel(box)
            canvas.text(feat.title(), box.x + 14, y, 22, THEME.muted)
            if feat in taken:
                seat, points = taken[feat]
                wide = canvas.text(f"+{points}", box.right - 14, y, 24, SEAT_COLOURS[seat], align="right")
                canvas.centre(seat_mark(seat, 28), box.right - wide - 34, y)
            else:
                filled = sum(1 for cell in cells if self.cards[cell])
                canvas.text(f"{filled} of {len(cells)}", box.right - 14, y, 22, align="right")

    def _hand(self, canvas: Canvas, top: int) -> None:
        columns = -(-len(self.hand) // 2) if len(self.hand) > HAND_COLUMNS else max(1, len(self.hand))
        pitch = min(88, (WIDTH - 2 * MARGIN) // columns)
        for place, stack in enumerate(self.hand):
            x = (WIDTH - (columns - 1) * pitch) // 2 + place % columns * pitch
            y = top + place // columns * HAND_ROW + HAND_TILE // 2 + 6
            lit = tiles.tile(stack.card, HAND_TILE, RED, lit=stack.picked)
            canvas.centre(tiles.idle(stack.card, HAND_TILE) if stack.dimmed else lit, x, y)
            if stack.picked:
                canvas.centre(tiles.frame(HAND_TILE, THEME.accent), x, y)
            colour = THEME.accent if stack.picked else THEME.muted if stack.dimmed else THEME.ink
            canvas.text(NAMES[stack.card], x, y + HAND_TILE // 2 + 14, 22, colour, align="centre")
            if stack.copies > 1:
                _tag(canvas, f"×{stack.copies}", x + HAND_TILE // 2 + 4, y - HAND_TILE // 2 + 8, THEME.muted)
            if stack.fresh:
                canvas.panel(Box(x - HAND_TILE // 2 + 8, y - HAND_TILE // 2 + 8, 12, 12), THEME.accent)


def _light_up(board: BoardArt, cards: Sequence[Card], scoring: Sequence[Laid]) -> None:
    """The open set burns red. A closed one glows in the colour of whoever closed it."""
    closed = {
        cell: SEAT_HUES[laid.seat]
        for laid in scoring
        for score in laid.scores
        if score.feat is Feat.SET
        for cell in score.cells
    }
    board.cards(cards, [closed.get(cell, RED) for cell in GRID.cells], lit=closed)


def _tag(canvas: Canvas, text: str, right: int, y: int, colour: str) -> None:
    width = text_width(text, 22) + 12
    canvas.panel(Box(right - width, y - 13, width, 26), colour, radius=9)
    canvas.text(text, right - width // 2, y, 22, DARK, align="centre")


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _tally_height(seats: int) -> int:
    return 56 + seats * (88 if seats <= 2 else 36)


def _recap(canvas: Canvas, recap: Summary, box: Box, cell: int) -> None:
    """A finished deal's sums, beside its grid unless that is still the one on the table."""
    if cell:
        _light_up(BoardArt(canvas, GRID, GRID.whole, box.x, box.y, cell), recap.cards, recap.scoring)
        box = box._replace(x=box.x + box.height + GAP, width=box.width - box.height - GAP)
    canvas.panel(box)
    canvas.text(f"Deal {recap.deal}", box.x + 14, box.y + 24, 24, THEME.accent)
    columns = (box.right - 164, box.right - 90, box.right - 16)
    for title, right in zip(("Rays", "Held", "Total"), columns, strict=True):
        canvas.text(title, right, box.y + 24, 22, THEME.muted, align="right", bold=False)
    pitch = (box.height - 48) // len(recap.totals)
    line = min(pitch, 44)
    for seat, total in enumerate(recap.totals):
        y = box.y + 42 + seat * pitch + line // 2
        canvas.centre(seat_mark(seat, 26), box.x + 27, y)
        canvas.text(canvas.name(seat), box.x + 48, y, 22, width=columns[0] - box.x - 104)
        held = len(recap.shown[seat])
        figures = (f"+{recap.scored(seat)}", _figure(-held), _figure(total))
        for figure, right, colour in zip(
            figures, columns, (SEAT_COLOURS[seat], THEME.muted, ""), strict=True
        ):
            canvas.text(figure, right, y, 24, colour, align="right")
        below = Box(box.x + 14, y + line // 2, box.width - 28, pitch - line)
        _shown(canvas, recap.shown[seat], below, SEAT_HUES[seat])


def _shown(canvas: Canvas, cards: Sequence[Card], box: Box, hue: str) -> None:
    """The cards that a player was left with, if there is room for them all."""
    columns = box.width // SHOWN_PITCH
    if len(cards) <= columns * (box.height // SHOWN_PITCH):
        for place, card in enumerate(cards):
            row, column = divmod(place, columns)
            x, y = box.x + column * SHOWN_PITCH, box.y + row * SHOWN_PITCH
            canvas.paste(tiles.tile(card, SHOWN_TILE, hue), x, y)
