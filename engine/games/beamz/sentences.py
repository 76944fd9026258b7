"""Cards and boards in words, for screen readers and alt text."""

from collections.abc import Iterable, Sequence

from engine.games.beamz.board import BLANK, Board
from engine.games.beamz.cards import CROSS, TEES, Card, called, one, tally, ways
from engine.games.beamz.grid import Cell, Grid
from engine.games.beamz.words import tr, tr_n
from engine.kit import count, listed

FULL_STOPS = ".。"


def counted(cards: Iterable[Card]) -> str:
    """
    >>> counted([CROSS, 1, CROSS])
    'an up single and 2 crosses'
    """
    return listed(one(card) if copies == 1 else _several(card, copies) for card, copies in tally(cards))


def _several(card: Card, copies: int) -> str:
    if card == CROSS:
        return count(copies, "cross", "crosses")
    # To translators: {card} is a card's name in the singular, so write "{n} × {card}" if need be.
    return tr_n("{n} {card}", "{n} {card}s", copies, card=called(card))


def tees(cards: Iterable[Card]) -> str:
    """The one kind of card whose name does not list its rays."""
    return "".join(
        " " + tr("The {card} shines {ways}.", card=called(card), ways=listed(ways(card)))
        for card, _ in tally(cards)
        if card in TEES
    )


def placed(grid: Grid, card: Card, cell: Cell) -> str:
    return tr("{card} at {cell}", card=called(card), cell=grid.names[cell])


def laid(grid: Grid, cards: Sequence[Card]) -> str:
    """A sentence for each row that has a card."""
    rows = (
        ", ".join(f"{grid.names[cell]} {called(cards[cell])}" for cell in row if cards[cell])
        for row in grid.within(grid.whole)
    )
    return " ".join(f"{row}." for row in rows if row) or tr("The grid is empty.")


def openings(board: Board) -> str:
    """What a card must look like to go in each open cell."""
    return " ".join(_needs(board, cell) for cell in board.open) or tr("No ray is open.")


def _needs(board: Board, cell: Cell) -> str:
    rays, blanks = ways(board.needs[cell]), ways(board.needs[cell] >> BLANK)
    needs = {"cell": board.grid.names[cell], "ways": listed(rays)}
    if not blanks:
        return tr_n("{cell} needs a ray {ways}.", "{cell} needs rays {ways}.", len(rays), **needs)
    return tr_n(
        "{cell} needs a ray {ways}, and none {blanks}.",
        "{cell} needs rays {ways}, and none {blanks}.",
        len(rays),
        blanks=listed(blanks, "or"),
        **needs,
    )
