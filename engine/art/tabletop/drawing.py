"""Seats and zones, drawn where the layout puts them."""

from collections.abc import Collection, Sequence
from itertools import chain
from math import ceil
from string import ascii_uppercase

from engine.art.canvas import WIDTH, Box, Canvas, grid
from engine.art.lettering import fitted, text_width
from engine.art.sprites import DARK, seat_mark
from engine.art.tabletop import faces
from engine.art.tabletop.felt import PAPER, SHADE
from engine.art.tabletop.layout import DEPTH, LABEL, RULER, Block
from engine.art.tabletop.zones import Board, Hand, Pile, Spread
from engine.screen import named, who

_LINE, _NOTE, _LEAST_NAME = 44, 26, 60


def seat_boxes(seats: int, top: int, noted: bool) -> list[Box]:
    columns = ceil(seats / ceil(seats / (3 if seats <= 6 else 4)))
    return grid(seats, columns, top, _LINE + _NOTE * noted, gap=6)


def draw_seat(canvas: Canvas, seat: int, box: Box, score: str, note: str, active: Collection[int]) -> None:
    """The seat to play is filled in, which shows in greyscale and among twelve."""
    theme, y = canvas.theme, box.y + _LINE // 2
    fill, ink, faint = (theme.accent, DARK, DARK) if seat in active else (theme.panel, theme.ink, theme.muted)
    canvas.panel(box, fill, radius=12)
    canvas.panel(Box(box.x + 5, y - 17, 34, 34), theme.panel, radius=17)
    canvas.centre(seat_mark(seat, 30), box.x + 22, y)
    taken = canvas.text(score, box.right - 10, y, 28, ink, align="right", width=box.width // 2)
    canvas.text(canvas.name(seat), box.x + 44, y, 24, ink, width=box.width - taken - 60)
    canvas.text(filled(canvas, note), box.x + 10, y + 30, 22, faint, bold=False, width=box.width - 20)


def draw_zone(canvas: Canvas, block: Block) -> None:
    zone, box = block.zone, block.box
    places = [place._replace(x=box.x + place.x, y=box.y + place.y) for place in block.places]
    if isinstance(zone, Hand):
        canvas.fill(Box(0, box.y - 4, WIDTH, canvas.height), canvas.theme.panel)
    label = _label(canvas, zone.heading if isinstance(zone, Hand) else zone.label, box.width + 20)
    x, y = box.centre[0], box.y + LABEL // 2 - 2
    canvas.text(label, x, y, 24, canvas.theme.muted, align="centre", width=box.width + 20)
    match zone:
        case Hand() | Spread() if zone.pieces:
            for piece, place in zip(zone.pieces, places, strict=True):
                faces.draw(canvas, piece, place)
        case Pile() if zone.count:
            _pile(canvas, zone, places[0])
        case Board():
            _board(canvas, zone, places)
        case _:
            faces.vacancy(canvas, places[0])


def filled(canvas: Canvas, text: str) -> str:
    """With a name for each `who(seat)`."""
    return named(text, [canvas.name(seat) for seat in range(len(canvas.names))]) if "{" in text else text


def _label(canvas: Canvas, text: str, width: int) -> str:
    """A long name is cut, rather than the words after it."""
    if text_width(whole := filled(canvas, text), 24) <= width:
        return whole
    seats = range(len(canvas.names))
    names = max(1, sum(who(seat) in text for seat in seats))
    room = max(_LEAST_NAME, (width - text_width(named(text, [""] * len(seats)), 24) - 2) // names)
    return named(text, [fitted(canvas.name(seat), 24, room) for seat in seats])


def _pile(canvas: Canvas, pile: Pile, box: Box) -> None:
    for depth in (DEPTH, DEPTH // 2)[max(0, 3 - pile.count) :]:
        canvas.panel(box._replace(x=box.x + depth, y=box.y + depth), SHADE, radius=box.width // 9)
        canvas.panel(box._replace(x=box.x + depth - 2, y=box.y + depth - 2), PAPER, radius=box.width // 9)
    faces.draw(canvas, pile.top, box)
    width = max(34, text_width(str(pile.count), 24) + 16)
    tally = Box(box.right + DEPTH + 8 - width, box.y - 2, width, 34)
    canvas.panel(tally, DARK, radius=17)
    canvas.text(str(pile.count), *tally.centre, 24, align="centre")


def _board(canvas: Canvas, board: Board, cells: Sequence[Box]) -> None:
    muted = canvas.theme.muted
    for letter, cell in zip(ascii_uppercase, cells[: board.columns], strict=False):
        canvas.text(letter, cell.centre[0], cell.y - RULER // 2, 22, muted, align="centre")
    for number, cell in enumerate(cells[:: board.columns], 1):
        canvas.text(str(number), cell.x - 4, cell.centre[1], 22, muted, align="right")
    for cell in cells:
        canvas.panel(cell.inset(2), radius=cell.width // 8)
    for piece, cell in zip(chain(*board.rows), cells, strict=True):
        if piece is not None:
            faces.draw(canvas, piece, cell.inset(4 if cell.width > 44 else 2))
