"""The picture of a game: the crew's scores, the table as a pegboard, and your hand on the workbench."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from engine.art.canvas import MARGIN, WIDTH, Box, Canvas, grid
from engine.art.lettering import text_width
from engine.art.scene import Scene
from engine.art.sprites import Sprite, seat_mark, svg
from engine.art.theme import Theme
from engine.games.hardhats import faces
from engine.games.hardhats.cards import POINTS, RANK, RANKS, TOOLS, Card, points
from engine.games.hardhats.rules import captures
from engine.games.hardhats.tools import LINE, drawing, hardhat

HAZARD = "#ffc81e"
BOARD, PAINT, HOLE = "#cfa56e", "#b98d57", "#8a6238"
BENCH, GRAIN, BENCH_EDGE = "#6b4426", "#57361d", "#96643a"
PEG_PITCH = 24
STRIPE = 10
PLANK = 64
BENCH_TOP = 24
TAB = 46
PRIZE_PITCH = 40
TALLEST = 900
PAINTED = ("Pliers", "Hammer", "Saw", "Wrench", "Drill")
"""The outlines on the pegboard, where no card is hanging."""

EMBLEM = (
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


HUNG_WHOLE = Layout(faces.whole, faces.CARD, columns=5, pitch=222)
HUNG_TAGS = Layout(faces.tag, faces.TAG, columns=5, pitch=108)
HUNG_TOKENS = Layout(faces.token, faces.TOKEN, columns=8, pitch=80)
HELD_WHOLE = Layout(faces.whole, faces.CARD, columns=4, pitch=187)
HELD_TAGS = Layout(faces.tag, faces.TAG, columns=4, pitch=106)


class Workshop(Scene, frozen=True):
    note: str
    scores: tuple[int, ...]
    active: tuple[int, ...]
    """The seat to play, or at the end the winners."""
    table: tuple[tuple[Card, int], ...]
    hand: tuple[Card, ...] = ()
    drawn: Card | None = None

    def draw(self, names: Sequence[str]) -> Canvas:
        """The cards shrink as the table fills, so that the picture still fits a phone."""
        crew, lying = _crew(len(self.scores)), len(self.table)
        hung = HUNG_WHOLE if lying <= 5 else HUNG_TAGS if lying <= 15 else HUNG_TOKENS
        board = Box(0, crew[-1].bottom + 10 + STRIPE, WIDTH, hung.height(lying) + 16)
        room = TALLEST - board.bottom - BENCH_TOP
        held = HELD_WHOLE if HELD_WHOLE.height(len(self.hand)) <= room else HELD_TAGS
        bench = BENCH_TOP + held.height(len(self.hand)) if self.hand else 0

        canvas = Canvas(THEME, board.bottom + bench, names)
        canvas.heading("Hardhats", self.note)
        for seat, box in enumerate(crew):
            canvas.player(seat, box, f" {self.scores[seat]}", active=seat in self.active)
        canvas.paste(_stripe(), 0, board.y - STRIPE)
        canvas.paste(_pegboard(board.height), 0, board.y)
        self._hang_table(canvas, hung, board.y + 14)
        if self.hand:
            _bench(canvas, board.bottom)
            self._lay_hand(canvas, held, board.bottom + BENCH_TOP)
        return canvas

    def _hang_table(self, canvas: Canvas, layout: Layout, top: int) -> None:
        places = layout.places(max(len(self.table), len(PAINTED)), MARGIN, WIDTH - MARGIN, top)
        for tool, box in list(zip(PAINTED, places, strict=False))[len(self.table) :]:
            canvas.paste(faces.silhouette(tool), box.x, box.y + 36, PAINT)
        for (card, owner), box in zip(self.table, places, strict=False):
            canvas.paste(layout.face(card), box.x, box.y)
            if layout is HUNG_WHOLE:
                _label(canvas, owner, Box(box.x, box.bottom + 4, box.width, 32))
            else:
                y = box.y + 9 if layout is HUNG_TAGS else box.bottom - 10
                canvas.centre(_peg(owner), box.right - 10, y)

    def _lay_hand(self, canvas: Canvas, layout: Layout, top: int) -> None:
        lying = [card for card, _ in self.table]
        for card, box in zip(self.hand, layout.places(len(self.hand), 8, WIDTH - TAB - 4, top), strict=True):
            if taken := captures(card, lying):
                _tab(canvas, card, taken, box)
            canvas.paste(layout.face(card), box.x, box.y)
            if card == self.drawn:
                canvas.centre(_new(), box.x + 30, box.y - 4)


def _crew(seats: int) -> list[Box]:
    columns = 2 if seats in (2, 4) else 3
    return grid(seats, columns, top=62, height=48 if seats <= 6 else 42, gap=6 if seats <= 6 else 4)


def _label(canvas: Canvas, owner: int, box: Box) -> None:
    canvas.panel(box, LINE, radius=16)
    canvas.paste(seat_mark(owner, 28), box.x + 2, box.y + 2)
    canvas.text(canvas.name(owner), box.x + 34, box.centre[1], 22, width=box.width - 40)


def _tab(canvas: Canvas, card: Card, taken: list[Card], box: Box) -> None:
    """What a card would take, on a tab that sticks out from under its right edge."""
    shown = sorted(taken, key=POINTS.__getitem__, reverse=True)[: (box.height - 56) // PRIZE_PITCH]
    more = len(shown) < len(taken)
    tab = Box(box.right - 14, box.y + 3, TAB + 14, 39 + PRIZE_PITCH * len(shown) + 12 * more)
    canvas.panel(tab, faces.PALE[RANK[card]], edge=LINE, radius=12)
    gain, middle = f"+{points(taken)}", box.right + TAB // 2 - 2
    size = next((size for size in (28, 22) if text_width(gain, size) <= TAB - 3), 17)
    canvas.text(gain, middle, tab.y + 20, size, LINE, align="centre")
    for place, prize in enumerate(shown):
        canvas.centre(faces.prize(prize), middle, tab.y + 54 + PRIZE_PITCH * place)
    if more:
        canvas.text("…", middle, tab.bottom - 17, 26, LINE, align="centre")


@cache
def _peg(owner: int) -> Sprite:
    peg = svg(f'<circle cx="17" cy="17" r="17" fill="{LINE}"/>', 34, 34)
    peg.alpha_composite(seat_mark(owner, 30), (2, 2))
    return peg


@cache
def _new() -> Sprite:
    sticker = (
        f'<rect x="3" y="8" width="58" height="24" rx="6" fill="{faces.PAPER}" stroke="{LINE}"/>'
        f'<text x="32" y="27" font-size="20" text-anchor="middle" fill="{LINE}">NEW</text>'
    )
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
