"""The board in fixed-width text."""

from collections.abc import Collection

from engine.games.beamz.board import Board
from engine.games.beamz.cards import EAST, GLYPHS, NO_CARD, WEST, Card
from engine.games.beamz.grid import Cell, Window
from engine.games.beamz.words import tr
from engine.kit import MAX_COLUMNS

_MARGIN = 2
_ROOMY = 3
"""Characters to a cell, so that beams join up and a labelled cell has room for its name."""
_FITS = "*"


def diagram(board: Board, window: Window, labelled: Collection[Cell] = ()) -> str:
    """A window too wide for a phone has narrower cells, which are starred instead of named."""
    grid, roomy = board.grid, _is_roomy(window)

    def drawn(cell: Cell) -> str:
        if cell in labelled:
            return f" {grid.names[cell]}" if roomy else f" {_FITS} "
        return _drawn(board.cards[cell])

    letters = [f" {letter} " for letter in grid.letters[window.left :][: window.columns]]
    rows = {" ": letters} | {
        str(number): list(map(drawn, row)) for number, row in enumerate(grid.within(window), window.top + 1)
    }
    return "\n".join(
        f"{heading} {''.join(cell if roomy else cell[1:] for cell in cells)}".rstrip()
        for heading, cells in rows.items()
    )


def key(window: Window, labelled: Collection[Cell] = ()) -> str:
    lines = tr("Lines are rays, and {mark} is an empty cell.", mark=GLYPHS[NO_CARD])
    if not labelled:
        return lines
    if _is_roomy(window):
        return f"{lines} {tr('A card fits where a cell is named.')}"
    return f"{lines} {tr('A card fits where a cell has a {mark}.', mark=_FITS)}"


def _is_roomy(window: Window) -> bool:
    return _MARGIN + _ROOMY * window.columns <= MAX_COLUMNS


def _drawn(card: Card) -> str:
    return f"{'━' if card & WEST else ' '}{GLYPHS[card]}{'━' if card & EAST else ' '}"
