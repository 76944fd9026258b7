"""Each piece, drawn. Blanks and marks are cached apart from lettering, so a new card costs no SVG."""

from functools import lru_cache

from engine.art.canvas import Box, Canvas
from engine.art.lettering import text_width, wrapped
from engine.art.sprites import DARK, SEAT_COLOURS, Sprite, card, seat_mark, svg
from engine.art.tabletop.felt import BACK, GOLD, MARKS, PAPER, SHADE
from engine.art.tabletop.pieces import Card, Die, Piece, Token

CORNER = 0.5
"""The share of a card's width that tells it, unless it is wordy."""
_SMALLEST = 14
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places on three rows of three."""


def draw(canvas: Canvas, piece: Piece, box: Box) -> None:
    """A card fills the box. Anything else is as wide as it, and in its middle."""
    if not isinstance(piece, Card):
        box = Box(box.x, box.centre[1] - box.width // 2, box.width, box.width).inset(box.width // 16)
    if piece.lit:
        radius = box.width if isinstance(piece, Token) else box.width // 7
        canvas.panel(box.inset(-6), GOLD, radius=radius + 4)
        canvas.panel(box.inset(-2), DARK, radius=radius)
    match piece:
        case Card():
            _card(canvas, piece, box)
        case Die():
            _die(canvas, piece, box)
        case Token():
            _token(canvas, piece, box)


def vacancy(canvas: Canvas, box: Box) -> None:
    """Where a card would lie."""
    canvas.paste(_outline(box.width), box.x, box.y, canvas.theme.panel)


def _card(canvas: Canvas, face: Card, box: Box) -> None:
    canvas.paste(_back(box.width) if face.hidden else _blank(box.width), box.x, box.y)
    if face.hidden:
        return
    mark, rank, unit = face.pip or face.colour, str(face.rank), box.width / 100
    ink = MARKS[face.colour or mark or "black"].ink
    if face.wordy:
        _wordy(canvas, face, box, ink)
    elif not mark:
        _fit(canvas, rank, box.x + round(27 * unit), box.y + round(25 * unit), 34 * unit, 42 * unit, ink)
        _fit(canvas, rank, box.x + round(60 * unit), box.y + round(92 * unit), 72 * unit, 66 * unit, ink)
    else:
        _fit(canvas, rank, box.x + round(27 * unit), box.y + round(27 * unit), 44 * unit, 44 * unit, ink)
        _mark(canvas, mark, box.x + round(26 * unit), box.y + round(63 * unit), 28 * unit, ink)
        _mark(canvas, mark, box.x + round(64 * unit), box.y + round(104 * unit), 52 * unit, ink)


def _wordy(canvas: Canvas, face: Card, box: Box, ink: str) -> None:
    """The rank, over the suit's word or mark."""
    rank, mark, unit = str(face.rank), face.pip or face.colour, box.width / 100
    suit, room, x = "" if face.pip else face.suit, round(88 * unit), box.centre[0]
    lines = wrapped(rank, round(24 * unit), room, bold=True)
    lines[2:] = [" ".join(lines[2:])] if lines[2:] else []
    size = min([_size(line, (56 if len(rank) <= 2 else 28) * unit, room) for line in lines], default=0)
    top = box.y + round((70 - 12 * bool(suit) + 14 * bool(mark)) * unit) - (len(lines) - 1) * size * 11 // 20
    for number, line in enumerate(lines):
        canvas.text(line, x, top + number * size * 11 // 10, size, ink, align="centre", width=room)
    if mark:
        _mark(canvas, mark, x, box.y + round(25 * unit), 28 * unit, ink)
    _fit(canvas, suit, x, box.y + round(118 * unit), 24 * unit, room, ink)


def _die(canvas: Canvas, die: Die, box: Box) -> None:
    plain = (BACK, PAPER) if die.hidden else (PAPER, DARK)
    fill, ink = (MARKS[die.colour].ink, PAPER) if die.colour else plain
    canvas.paste(_cube(box.width, _PIPS.get(die.pips or 0, ""), fill, ink), box.x, box.y)
    if die.pips not in _PIPS:
        figure = "?" if die.hidden else str(die.pips)
        _fit(canvas, figure, *box.centre, box.width * 0.62, box.width * 0.8, ink)


def _token(canvas: Canvas, token: Token, box: Box) -> None:
    if token.seat is not None and token.text == "":
        canvas.paste(seat_mark(token.seat, box.width), box.x, box.y)
        return
    plain = (PAPER if token.seat is None else SEAT_COLOURS[token.seat]), DARK
    fill, ink = (MARKS[token.colour].ink, PAPER) if token.colour else plain
    canvas.paste(_disc(box.width, fill), box.x, box.y)
    _fit(canvas, str(token.text), *box.centre, box.width * 0.6, box.width * 0.78, ink)
    if token.colour and token.text == "":
        _mark(canvas, token.colour, *box.centre, box.width * 0.46, ink)
    if token.seat is not None:
        small = box.width * 2 // 5
        canvas.paste(seat_mark(token.seat, small), box.right - small, box.bottom - small)


def _size(text: str, most: float, room: float) -> int:
    """The largest at which it fits."""
    return max(_SMALLEST, min(round(most), int(room * 97 / max(1, text_width(text, 100)))))


def _fit(canvas: Canvas, text: str, x: int, y: int, most: float, room: float, ink: str) -> None:
    if text:
        canvas.text(text, x, y, _size(text, most, room), ink, align="centre", width=round(room) + 2)


def _mark(canvas: Canvas, name: str, x: int, y: int, size: float, ink: str) -> None:
    mask = _shape(name, round(size))
    canvas.paste(mask, x - mask.width // 2, y - mask.height // 2, ink)


@lru_cache(maxsize=256)
def _shape(name: str, size: int) -> Sprite:
    return svg(f'<path d="{MARKS[name].path}" fill-rule="evenodd"/>', size, size, (100, 100)).getchannel("A")


@lru_cache(maxsize=32)
def _blank(width: int) -> Sprite:
    return card("", width, PAPER, SHADE)


@lru_cache(maxsize=32)
def _outline(width: int) -> Sprite:
    return card("", width, "black", "black").getchannel("A")


@lru_cache(maxsize=32)
def _back(width: int) -> Sprite:
    lattice = "".join(f"M{x} 0l100 140M{x + 100} 0l-100 140" for x in range(-100, 101, 20))
    return card(
        f'<rect width="100" height="140" fill="{BACK}"/>'
        f'<path d="{lattice}" stroke="{PAPER}" stroke-opacity=".3" stroke-width="1.5"/>'
        f'<rect x="2" y="2" width="96" height="136" rx="12" fill="none" stroke="{PAPER}" stroke-width="11"/>'
        f'<path d="M50 42l20 28l-20 28l-20-28z" fill="{BACK}" stroke="{PAPER}" stroke-width="3"/>'
        f'<path d="M50 57l9 13l-9 13l-9-13z" fill="{GOLD}"/>',
        width,
        PAPER,
        SHADE,
    )


@lru_cache(maxsize=128)
def _cube(size: int, places: str, fill: str, ink: str) -> Sprite:
    pips = "".join(
        f'<circle cx="{26 + int(at) % 3 * 24}" cy="{25 + int(at) // 3 * 23}" r="9" fill="{ink}"/>'
        for at in places
    )
    side = f'<rect y="6" width="100" height="94" rx="20" fill="{SHADE}"/>'
    return svg(f'{side}<rect width="100" height="95" rx="20" fill="{fill}"/>{pips}', size, size, (100, 100))


@lru_cache(maxsize=128)
def _disc(size: int, fill: str) -> Sprite:
    disc = f'<circle cx="50" cy="50" r="46" fill="{fill}" stroke="{PAPER}" stroke-width="4"/>'
    return svg(disc, size, size, (100, 100))
