"""The picture of a game: the crew's scores, the table as a pegboard, and your hand on the workbench."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from engine.games.hardhats import faces
from engine.games.hardhats.cards import POINTS, RANK, RANKS, TOOL, TOOLS, Card, Tool, points
from engine.games.hardhats.rules import captures
from engine.games.hardhats.tools import LINE, drawing, hardhat
from engine.games.hardhats.words import tr
from engine.kit import MARGIN, WIDTH, Box, Canvas, Scene, Sprite, Theme, grid, per_language, seat_mark, svg

HAZARD = "#ffc81e"
BOARD, PAINT, HOLE = "#cfa56e", "#b98d57", "#8a6238"
BENCH, GRAIN, BENCH_EDGE = "#6b4426", "#57361d", "#96643a"
PEG_PITCH = 24
STRIPE = 10
PLANK = 64
BENCH_TOP = 12
TAB = 52
PRIZE_PITCH = 13
TALLEST = 564
"""With a hand. Any taller, and its buttons would not be on the same screen of a phone."""
OPEN_BOARD = 256
"""The pegboard's height where there is no hand to make room for."""
PAINTED = ("Hammer", "Saw", "Wrench", "Drill")  # not words
"""The outlines on the pegboard, where no card is hanging."""

EMBLEM = (  # not words
    f'<rect x="4" y="4" width="192" height="192" rx="36" fill="{BOARD}" stroke="{LINE}" stroke-width="6"/>'
    + "".join(
        f'<circle cx="{x}" cy="{y}" r="3" fill="{HOLE}"/>'
        for x in range(28, 180, 24)
        for y in range(28, 180, 24)
    )
    + f'<g transform="translate(156 78) scale(-1.1 1.1)">{drawing("Screwdriver")}</g>'
    + f'<g transform="translate(44 78) scale(1.1)">{drawing("Wrench")}</g>'
    + f'<g transform="translate(48 -3) scale(1.04)">{hardhat(HAZARD)}</g>'
)


def _swatches() -> list[Sprite]:
    cards = (f"{tool} {RANKS[place % len(RANKS)]}" for place, tool in enumerate(TOOLS))
    return [_stripe(), _pegboard(120), *map(faces.whole, cards)]


THEME = Theme(
    ground="#23272e",
    panel="#363c46",
    ink=faces.PAPER,
    muted="#b9c0ca",
    accent=HAZARD,
    emblem=EMBLEM,
    swatches=_swatches,
    inks=(LINE, BOARD, PAINT, BENCH, GRAIN, BENCH_EDGE),
)


class Layout(NamedTuple):
    """One size of card, and how it is set out."""

    face: Callable[[Card], Sprite]
    size: tuple[int, int]
    columns: int
    pitch: int
    """The height of a row, with the gap or the owner's name under it."""

    def height(self, cards: int) -> int:
        return max(1, ceil(cards / self.columns)) * self.pitch

    def places(self, cards: int, left: int, right: int, top: int) -> list[Box]:
        step = (right - left - self.size[0]) // (self.columns - 1)
        cells = (divmod(place, self.columns) for place in range(cards))
        return [Box(left + column * step, top + row * self.pitch, *self.size) for row, column in cells]


HUNG_WHOLE = Layout(faces.whole, faces.CARD, columns=4, pitch=245)
HUNG_TALL = Layout(faces.tall_tag, faces.TALL_TAG, columns=4, pitch=182)
HUNG_TAGS = Layout(faces.tag, faces.TAG, columns=4, pitch=74)
HUNG_TOKENS = Layout(faces.token, faces.TOKEN, columns=8, pitch=74)
HUNG_STACKS = HUNG_TOKENS._replace(columns=len(TOOLS) // 2)
HELD_WHOLE = Layout(faces.whole, faces.CARD, columns=2, pitch=211)
HELD_TAGS = Layout(faces.strip, faces.STRIP, columns=2, pitch=68)


class Workshop(Scene, frozen=True):
    note: str
    """For the heading, which gives up its room to a hand."""
    scores: tuple[int, ...]
    active: tuple[int, ...]
    """The seat to play, or at the end the winners."""
    table: tuple[tuple[Card, int], ...]
    hand: tuple[Card, ...] = ()
    """In the order of its buttons."""
    drawn: Card | None = None
    slots: int = 0
    """How many cards the bench has room for, so that it keeps its size as the hand shrinks."""

    def draw(self, names: Sequence[str]) -> Canvas:
        """The cards shrink as the table fills, so that the picture never grows."""
        crew = _crew(len(self.scores), top=6 if self.hand else 62)
        top = crew[-1].bottom + 6 + STRIPE
        bench = BENCH_TOP + HELD_TAGS.height(max(self.slots, len(self.hand))) if self.hand else 0
        board = Box(0, top, WIDTH, TALLEST - bench - top if self.hand else OPEN_BOARD)

        canvas = Canvas(THEME, board.bottom + bench, names)
        if not self.hand:
            canvas.heading("Hardhats", self.note)
        for seat, box in enumerate(crew):
            self._worker(canvas, seat, box)
        canvas.paste(_stripe(), 0, board.y - STRIPE)
        canvas.paste(_pegboard(board.height), 0, board.y)
        self._hang_table(canvas, board)
        if self.hand:
            _bench(canvas, board.bottom)
            self._lay_hand(canvas, board.bottom + BENCH_TOP)
        return canvas

    def _worker(self, canvas: Canvas, seat: int, box: Box) -> None:
        """The active seat is filled in, since a thin edge would be lost among twelve."""
        fill, ink = (HAZARD, LINE) if seat in self.active else (THEME.panel, THEME.ink)
        y = box.centre[1]
        canvas.panel(box, fill, radius=10)
        canvas.centre(_peg(seat), box.x + 18, y)
        score = canvas.text(str(self.scores[seat]), box.right - 6, y, 28, ink, align="right")
        canvas.text(canvas.name(seat), box.x + 38, y, 24, ink, bold=False, width=box.width - score - 50)

    def _hang_table(self, canvas: Canvas, board: Box) -> None:
        lying = len(self.table)
        layout = hanging(lying, board.height)
        if layout is None:
            self._stack_table(canvas, board)
            return
        top = board.y + (board.height - layout.height(lying)) // 2 + 2
        places = layout.places(max(lying, len(PAINTED)), MARGIN, WIDTH - MARGIN, top)
        for tool, box in list(zip(PAINTED, places, strict=False))[lying:]:
            outline = faces.silhouette(tool)
            canvas.paste(
                outline, box.centre[0] - outline.width // 2, board.centre[1] - outline.height // 2, PAINT
            )
        for (card, owner), box in zip(self.table, places, strict=False):
            canvas.paste(layout.face(card), box.x, box.y)
            if layout is HUNG_TOKENS:
                canvas.centre(_peg(owner), box.x + 12, box.bottom - 15)
            elif layout is HUNG_TAGS:
                canvas.centre(_peg(owner), box.right - 13, box.y + 19)
            else:
                _label(canvas, owner, Box(box.x, box.bottom + 2, box.width, 32))

    def _stack_table(self, canvas: Canvas, board: Box) -> None:
        ranks: dict[Tool, tuple[int, ...]] = {}
        for card, _ in sorted(self.table):
            ranks[TOOL[card]] = (*ranks.get(TOOL[card], ()), RANK[card])
        top = board.y + (board.height - HUNG_STACKS.height(len(ranks))) // 2 + 2
        for tool, box in zip(ranks, HUNG_STACKS.places(len(ranks), 4, WIDTH - 4, top), strict=True):
            canvas.paste(faces.stack(tool, ranks[tool]), box.x, box.y)

    def _lay_hand(self, canvas: Canvas, top: int) -> None:
        lying, room = [card for card, _ in self.table], canvas.height - top
        layout = HELD_WHOLE if HELD_WHOLE.height(len(self.hand)) <= room else HELD_TAGS
        left = 10 + (HELD_TAGS.size[0] - layout.size[0]) // 2
        top += (room - layout.pitch) // 2 if layout is HELD_WHOLE else 0
        places = layout.places(len(self.hand), left, WIDTH - TAB - left + 2, top)
        for card, box in zip(self.hand, places, strict=True):
            if taken := captures(card, lying):
                _tab(canvas, card, taken, box)
            canvas.paste(layout.face(card), box.x, box.y)
            if card == self.drawn:
                canvas.centre(_new(), box.x + 24, box.y + 2)


def hanging(cards: int, height: int) -> Layout | None:
    """The biggest faces that fit the pegboard, or None if each tool's cards must share a peg."""
    layouts = (HUNG_WHOLE, HUNG_TALL, HUNG_TAGS, HUNG_TOKENS)
    return next((layout for layout in layouts if layout.height(cards) <= height - 4), None)


def _crew(seats: int, top: int) -> list[Box]:
    lines = ceil(seats / 4)
    return grid(seats, ceil(seats / lines), top, height=44 if lines == 1 else 32, gap=4)


def _label(canvas: Canvas, owner: int, box: Box) -> None:
    canvas.panel(box, LINE, radius=16)
    canvas.paste(seat_mark(owner, 28), box.x + 2, box.y + 2)
    canvas.text(canvas.name(owner), box.x + 34, box.centre[1], 24, width=box.width - 40)


def _tab(canvas: Canvas, card: Card, taken: list[Card], box: Box) -> None:
    """What a card would score, over the best of what it takes, on a tab from under its right edge."""
    tab = Box(box.right - 14, box.y, TAB + 14, faces.STRIP[1])
    canvas.panel(tab, faces.PALE[RANK[card]], edge=LINE, radius=12)
    middle = box.right + TAB // 2 - 2
    canvas.text(f"+{points(taken)}", middle, tab.y + 16, 26, LINE, align="centre")
    shown = sorted(taken, key=POINTS.__getitem__)[-2:]
    for place, prize in enumerate(shown):
        canvas.centre(
            faces.prize(prize), middle + PRIZE_PITCH * (len(shown) - 1 - 2 * place) // 2, tab.y + 45
        )


@cache
def _peg(owner: int) -> Sprite:
    peg = svg(f'<circle cx="17" cy="17" r="17" fill="{LINE}"/>', 34, 34)
    peg.alpha_composite(seat_mark(owner, 30), (2, 2))
    return peg


@per_language()
def _new() -> Sprite:
    # To translators: at most 5 letters, on the card that was just drawn.
    word = faces.narrowed(54, tr("NEW"), 32, 28, 22)
    sticker = f'<rect x="3" y="8" width="58" height="24" rx="6" fill="{HAZARD}" stroke="{LINE}"/>{word}'
    return svg(f'<g transform="rotate(-12 32 20)" stroke-width="2">{sticker}</g>', 64, 40)


@cache
def _stripe() -> Sprite:
    bars = "".join(f'<path d="M{x} 0h20l-{STRIPE} {STRIPE}h-20Z"/>' for x in range(0, WIDTH + 40, 40))
    return svg(
        f'<path d="M0 0H{WIDTH}V{STRIPE}H0Z" fill="{LINE}"/><g fill="{HAZARD}">{bars}</g>', WIDTH, STRIPE
    )


@lru_cache(maxsize=8)
def _pegboard(height: int) -> Sprite:
    board = Image.new("RGB", (WIDTH, height), BOARD)
    hole = svg('<circle cx="4" cy="4" r="3"/>', 8, 8)
    for y in range(8, height - 8, PEG_PITCH):
        for x in range(8, WIDTH, PEG_PITCH):
            board.paste(HOLE, (x, y), hole)
    return board


def _bench(canvas: Canvas, top: int) -> None:
    bottom = canvas.height
    canvas.fill(Box(0, top, WIDTH, bottom - top), BENCH)
    canvas.fill(Box(0, top, WIDTH, 12), BENCH_EDGE)
    canvas.fill(Box(0, top, WIDTH, 3), LINE)
    for plank, y in enumerate(range(top + 12, bottom, PLANK)):
        canvas.fill(Box(0, y, WIDTH, 3), GRAIN)
        canvas.fill(Box((130 + plank * 290) % WIDTH, y, 3, PLANK), GRAIN)
