"""Cards and boards in words, for screen readers and alt text."""

from collections.abc import Iterable, Sequence

from engine.games.beamz.board import BLANK, Board
from engine.games.beamz.cards import CROSS, TEES, Card, called, one, tally, ways
from engine.games.beamz.grid import Cell, Grid
from engine.wording import count, listed


def counted(cards: Iterable[Card]) -> str:
    """
    >>> counted([CROSS, 1, CROSS])
    'an up single and 2 crosses'
    """
    return listed(
        one(card) if copies == 1 else count(copies, called(card), "crosses" if card == CROSS else "")
        for card, copies in tally(cards)
    )


def tees(cards: Iterable[Card]) -> str:
    """The one kind of card whose name does not list its rays."""
    return "".join(
        f" The {called(card)} shines {listed(ways(card))}." for card, _ in tally(cards) if card in TEES
    )


def laid(grid: Grid, cards: Sequence[Card]) -> str:
    """A sentence for each row that has a card."""
    rows = (
        ", ".join(f"{grid.names[cell]} {called(cards[cell])}" for cell in row if cards[cell])
        for row in grid.within(grid.whole)
    )
    return " ".join(f"{row}." for row in rows if row) or "The grid is empty."


def openings(board: Board) -> str:
    """What a card must look like to go in each open cell."""
    return " ".join(_needs(board, cell) for cell in board.open) or "No ray is open."


def _needs(board: Board, cell: Cell) -> str:
    rays, blanks = ways(board.needs[cell]), ways(board.needs[cell] >> BLANK)
    none = f", and none {listed(blanks, 'or')}" if blanks else ""
    return f"{board.grid.names[cell]} needs {'a ray' if len(rays) == 1 else 'rays'} {listed(rays)}{none}."
