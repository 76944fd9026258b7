"""Where each zone and piece goes. Zones flow like words, at the largest size that keeps the picture short."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from engine.art.canvas import MARGIN, WIDTH, Box
from engine.art.sprites import card_height
from engine.art.tabletop.faces import CORNER
from engine.art.tabletop.pieces import Card, Piece
from engine.art.tabletop.zones import Board, Hand, Pile, Spread, Zone

ROOM = WIDTH - 2 * MARGIN
LABEL = 34
RULER = 30
"""For a board's letters and numbers."""
DEPTH = 8
"""Of a pile's lower cards."""
SIZES = (128, 112, 96, 84, 72, 60, 48)
"""A card's widths. There are few, since each has its own sprites."""
_GAP, _APART, _BELOW = 8, 28, 12
_LEAST_LABEL, _LEAST_CELL, _LEAST_WORDY, _LEAST_OWN = 148, 36, 84, 84


class Block(NamedTuple):
    zone: Zone
    box: Box
    """With its label, if it has one."""
    places: list[Box]
    """Of its pieces or cells, from the box's top left corner."""


def arranged(zones: Sequence[Zone], top: int, bottom: int) -> tuple[list[Block], int]:
    """The blocks, and where they end: past `bottom` only if even the smallest pieces do not fit."""
    for size in SIZES:
        blocks, y = [], top
        for shelf in _shelves([_block(zone, size) for zone in zones]):
            spare = ROOM - sum(block.box.width for block in shelf)
            apart = min(2 * _APART, spare // max(1, len(shelf) - 1))
            x = MARGIN + (spare - apart * (len(shelf) - 1)) // 2
            for block in shelf:
                blocks.append(block._replace(box=block.box._replace(x=x, y=y)))
                x += block.box.width + apart
            y += max(block.box.height for block in shelf) + _BELOW
        if y <= bottom:
            break
    return blocks, y


def _shelves(blocks: Sequence[Block]) -> list[list[Block]]:
    shelves: list[list[Block]] = []
    for block in blocks:
        if shelves and sum(each.box.width + _APART for each in shelves[-1]) + block.box.width <= ROOM:
            shelves[-1].append(block)
        else:
            shelves.append([block])
    return shelves


def _block(zone: Zone, size: int) -> Block:
    match zone:
        case Hand():
            # One's own cards are the last to shrink.
            larger = SIZES[max(0, SIZES.index(size) - 1)]
            cards = any(isinstance(piece, Card) for piece in zone.pieces)
            places = _rows(zone.pieces, larger if cards or zone.pieces[10:] else max(larger, _LEAST_OWN))
        case Spread():
            places = _rows(zone.pieces or [Card()], size)
        case Pile():
            places = [Box(0, 0, size, card_height(size))]
        case Board():
            places = _cells(zone, size)
    depth = DEPTH * isinstance(zone, Pile)
    right, bottom = max(box.right for box in places) + depth, max(box.bottom for box in places) + depth
    label = LABEL * bool(zone.label or isinstance(zone, Hand))
    width = ROOM if isinstance(zone, Hand) else max(right, _LEAST_LABEL * bool(label))
    places = [box._replace(x=box.x + (width - right) // 2, y=box.y + label) for box in places]
    return Block(zone, Box(0, 0, width, bottom + label + _BELOW * isinstance(zone, Hand)), places)


def _rows(pieces: Sequence[Piece], size: int) -> list[Box]:
    """In as few rows as leave every piece readable, of even lengths. Cards overlap before they wrap."""
    cards = [piece for piece in pieces if isinstance(piece, Card)]
    if not cards:
        size = size * 3 // 4
    elif any(card.wordy for card in cards):
        size = max(size, _LEAST_WORDY)
    height = card_height(size) if cards else size
    for lines in range(1, len(pieces) + 1):
        length = ceil(len(pieces) / lines)
        rows = [_lefts(pieces[start : start + length], size) for start in range(0, len(pieces), length)]
        if (widest := max(row[-1] for row in rows)) + size <= ROOM:
            break
    return [
        Box(x + (widest - row[-1]) // 2, line * (height + _GAP), size, height)
        for line, row in enumerate(rows)
        for x in row
    ]


def _lefts(row: Sequence[Piece], size: int) -> list[int]:
    even = min(size + _GAP, (ROOM - size) // max(1, len(row) - 1))
    return [0, *accumulate(_step(piece, after, size, even) for piece, after in pairwise(row))]


def _step(piece: Piece, after: Piece, size: int, even: int) -> int:
    if not isinstance(piece, Card) or piece.wordy:
        return size + _GAP // 2
    return size // 5 if piece.hidden and after.hidden else max(even, round(size * CORNER))


def _cells(board: Board, size: int) -> list[Box]:
    cards = any(isinstance(piece, Card) for _, piece in board.cells())
    width = min(max(_LEAST_CELL, size if cards else size * 3 // 4), (ROOM - RULER) // board.columns)
    height = card_height(width - _GAP) + _GAP if cards else width
    return [
        Box(RULER + column * width, RULER + row * height, width, height)
        for row in range(len(board.rows))
        for column in range(board.columns)
    ]
