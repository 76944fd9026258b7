"""The picture of a deal: the grid and the players, above a hand or, at its end, everyone's."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.games.beamz import tiles
from engine.games.beamz.board_art import GUTTER, BoardArt, meter
from engine.games.beamz.cards import Card
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.events import Laid, Summary
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import GOAL, HAND
from engine.games.beamz.multiplayer.scoring import PERIMETERS, Feat, Score
from engine.games.beamz.tiles import RED, SEAT_HUES, THEME
from engine.games.beamz.words import tr
from engine.kit import (
    DARK,
    GAP,
    MARGIN,
    SEAT_COLOURS,
    WIDTH,
    Box,
    Canvas,
    Scene,
    later,
    seat_mark,
    text_width,
)

CELL = 88
BOARD = Box(MARGIN + GUTTER - 8, 90, CELL * GRID.size, CELL * GRID.size)
PLAYERS = Box(BOARD.right + GAP, BOARD.y + 2, WIDTH - MARGIN - BOARD.right - GAP, BOARD.height - 4)
SEATS_BESIDE_DECK = 3
PERIMETERS_HEIGHT = 52
SHOWN_TILE, SHOWN_PITCH = 36, 46
HELD_WIDTH = 142
HAND_TILE, HAND_ROW, HAND_COLUMNS = 70, 108, 9
HANDS = Box(MARGIN, BOARD.bottom + GAP + PERIMETERS_HEIGHT, WIDTH - 2 * MARGIN, HAND_ROW)

_TITLES = {
    # To translators: this and the next two are perimeters, in a picture. At most 8 letters.
    Feat.OUTER: later("Outer"),
    Feat.SECOND: later("Second"),
    Feat.CENTRE: later("Centre"),
}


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
    """If the deal is over."""
    seated: bool = False
    """An empty hand keeps its room, so that a player's picture is always the same height."""

    def draw(self, names: Sequence[str]) -> Canvas:
        canvas = Canvas(THEME, (HANDS.bottom if self.seated or self.recap else HANDS.y) + GAP, names)
        if self.recap:
            canvas.heading("Lazer Beamz", tr("End of deal {deal}", deal=self.deal))
            _left_over(canvas, self.recap)
        else:
            deck = "" if len(self.totals) <= SEATS_BESIDE_DECK else " · " + tr("{n} in the deck", n=self.deck)
            canvas.heading("Lazer Beamz", tr("Deal {deal}", deal=self.deal) + deck)
            self._hand(canvas)
        self._board(BoardArt(canvas, GRID, GRID.whole, BOARD.x, BOARD.y, CELL))
        self._players(canvas)
        self._perimeters(canvas)
        return canvas

    def _board(self, board: BoardArt) -> None:
        board.coordinates()
        _light_up(board, self.cards, self.scoring)
        if self.latest is not None:
            board.put(tiles.brackets(CELL), self.latest)
        for cell, points in self.offers:
            board.offer(cell, f"+{points}" if points else "")
        for laid, score in _sets(self.scoring):
            _prize(board.canvas, laid.seat, score.points, board.box(laid.cell))

    def _players(self, canvas: Canvas) -> None:
        seats = len(self.totals)
        pitch = min(114, (PLAYERS.height + 4) // seats)
        for seat, total in enumerate(self.totals):
            box = PLAYERS._replace(y=PLAYERS.y + seat * pitch, height=pitch - 4)
            roomy = box.height >= 100
            canvas.panel(box, edge=THEME.accent if seat == self.turn else "")
            y = box.y + (25 if roomy else box.height * 3 // 10)
            canvas.centre(seat_mark(seat, 28), box.x + 24, y)
            canvas.text(canvas.name(seat), box.x + 44, y, 26, width=box.width - 54)
            y = box.y + (63 if roomy else box.height * 7 // 10)
            canvas.text(_figure(total), box.x + 12, y, 36 if roomy else 30)
            self._beside_total(canvas, seat, box.right - 12, y)
            if roomy:
                meter(
                    canvas, Box(box.x + 13, box.bottom - 20, box.width - 26, 8), total, GOAL, SEAT_HUES[seat]
                )
        if seats <= SEATS_BESIDE_DECK and not self.recap:
            y = PLAYERS.bottom - CELL // 2 + 2
            canvas.centre(tiles.back(CELL) if self.deck else tiles.socket(CELL), PLAYERS.x + CELL // 2, y)
            x = PLAYERS.x + CELL + GAP
            # To translators: in a picture, at most 8 letters.
            canvas.text(tr("Deck"), x, y - 18, 26, THEME.muted, width=PLAYERS.right - x)
            canvas.text(str(self.deck), x, y + 16, 36)

    def _beside_total(self, canvas: Canvas, seat: int, right: int, y: int) -> None:
        """The cards held, or what the finished deal was worth."""
        if self.recap:
            gain = self.recap.scored(seat) - self.held[seat]
            canvas.text(f"{gain:+}".replace("-", "−"), right, y, 28, SEAT_COLOURS[seat], align="right")
        else:
            taken = canvas.text(str(self.held[seat]), right, y, 26, THEME.muted, align="right")
            canvas.centre(tiles.back(26), right - taken - 17, y)

    def _perimeters(self, canvas: Canvas) -> None:
        taken = {score.feat: (laid.seat, score.points) for laid in self.scoring for score in laid.scores}
        width = (WIDTH - 2 * MARGIN - 2 * GAP) // 3
        for place, (feat, cells) in enumerate(PERIMETERS.items()):
            box = Box(MARGIN + place * (width + GAP), BOARD.bottom + GAP, width, PERIMETERS_HEIGHT - GAP)
            y = box.centre[1]
            canvas.panel(box)
            if feat in taken:
                seat, points = taken[feat]
                wide = canvas.text(f"+{points}", box.right - 12, y, 28, SEAT_COLOURS[seat], align="right")
                canvas.centre(seat_mark(seat, 28), box.right - wide - 30, y)
                wide += 32
            else:
                filled = sum(1 for cell in cells if self.cards[cell])
                wide = canvas.text(f"{filled}/{len(cells)}", box.right - 12, y, 26, align="right")
            canvas.text(tr(_TITLES[feat]), box.x + 12, y, 26, THEME.muted, width=box.width - wide - 24)

    def _hand(self, canvas: Canvas) -> None:
        crowded = len(self.hand) > HAND_COLUMNS
        columns = -(-len(self.hand) // 2) if crowded else len(self.hand)
        size = HANDS.height // 2 - 2 if crowded else HAND_TILE if columns > HAND else CELL
        pitch = min(size + 2 * GAP, HANDS.width // max(1, columns))
        for place, stack in enumerate(self.hand):
            row, column = divmod(place, columns)
            x = (WIDTH - (columns - 1) * pitch) // 2 + column * pitch
            y = HANDS.y + (HANDS.height * (2 * row + 1) // 4 if crowded else HANDS.height // 2)
            lit = tiles.tile(stack.card, size, RED, lit=stack.picked)
            canvas.centre(tiles.idle(stack.card, size) if stack.dimmed else lit, x, y)
            if stack.picked:
                canvas.centre(tiles.frame(size, THEME.accent), x, y)
            if stack.copies > 1:
                right = x + size // 2 + (16 if crowded else 4)
                _tag(canvas, f"×{stack.copies}", right, y - size // 2 + 10)
            if stack.fresh:
                canvas.panel(Box(x - size // 2 + 7, y - size // 2 + 7, 14, 14), THEME.accent)


def _sets(scoring: Sequence[Laid]) -> Iterator[tuple[Laid, Score]]:
    return ((laid, score) for laid in scoring for score in laid.scores if score.feat is Feat.SET)


def _light_up(board: BoardArt, cards: Sequence[Card], scoring: Sequence[Laid]) -> None:
    """The open set burns red. A closed one glows in the colour of whoever closed it."""
    closed = {cell: SEAT_HUES[laid.seat] for laid, score in _sets(scoring) for cell in score.cells}
    board.cards(cards, [closed.get(cell, RED) for cell in GRID.cells], lit=closed)


def _prize(canvas: Canvas, seat: int, points: int, cell: Box) -> None:
    """Who closed a set and for how much, on the card that closed it."""
    width = text_width(f"+{points}", 26) + 38
    box = Box(cell.centre[0] - width // 2, cell.y - 6, width, 32)
    canvas.panel(box, radius=16)
    canvas.centre(seat_mark(seat, 28), box.x + 16, box.centre[1])
    canvas.text(f"+{points}", box.x + 31, box.centre[1], 26)


def _tag(canvas: Canvas, text: str, right: int, y: int) -> None:
    width = text_width(text, 24) + 8
    canvas.panel(Box(right - width, y - 13, width, 26), THEME.muted, radius=9)
    canvas.text(text, right - width // 2, y, 24, DARK, align="centre")


def _figure(number: int) -> str:
    return str(number).replace("-", "−")


def _left_over(canvas: Canvas, recap: Summary) -> None:
    """What each player's cards cost them, and as many of the cards as there is room for."""
    holders = [(seat, cards) for seat, cards in enumerate(recap.shown) if cards]
    lines, pitch = HANDS.height // SHOWN_TILE, SHOWN_TILE + 2
    width = HANDS.width // (1 if len(holders) <= lines else 2)
    across = (width - HELD_WIDTH) // SHOWN_PITCH
    room = across * (lines if len(holders) == 1 else 1)
    for place, (seat, cards) in enumerate(holders):
        column, line = divmod(place, lines)
        x, y = HANDS.x + column * width, HANDS.y + line * pitch + SHOWN_TILE // 2
        canvas.centre(seat_mark(seat, 28), x + 14, y)
        # To translators: points lost for cards in hand. In a picture, at most 6 letters after the number.
        canvas.text(tr("−{n} held", n=len(cards)), x + 32, y, 24, THEME.muted, width=HELD_WIDTH - 32)
        for at, card in enumerate(cards[:room]):
            spot = x + HELD_WIDTH + at % across * SHOWN_PITCH + SHOWN_TILE // 2, y + at // across * pitch
            if at == room - 1 and len(cards) > room:
                canvas.text("…", *spot, 26, THEME.muted, align="centre")
            else:
                canvas.centre(tiles.tile(card, SHOWN_TILE, SEAT_HUES[seat], lit=True), *spot)
