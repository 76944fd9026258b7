"""Typed moves: `up right B2`, or just the card or just the cell when that leaves no doubt."""

from engine.games.beamz import misfits, sentences, typed
from engine.games.beamz.cards import Card, called, one
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.placing import GRID, cells_for
from engine.games.beamz.multiplayer.rules import View
from engine.games.beamz.words import tr
from engine.kit import Illegal, Move, Unreadable, capitalised, later, later_as, listed

# To translators: the example is typed, so use your words for "up" and "right".
ADVICE = later("Name a card by its rays, then a cell, like `up right B2`.")

_NOT_LAYING = (later_as("typed", "draw"), later_as("typed", "pass"))


def parse(view: View, text: str) -> Move:
    if text in _NOT_LAYING:
        raise Illegal(tr("You must lay a card if you can. When you can't, one is drawn for you."))
    card, cell = typed.read(GRID, text, tr(ADVICE))
    if cell is None:
        cells = cells_for(view.board, card)
        if card in view.hand and len(cells) > 1:
            raise Unreadable(f"{misfits.fits(GRID, card, cells)} {_say_which(card, cells[0])}")
        if card in view.hand and not cells:
            raise Illegal(f"{misfits.fits(GRID, card, cells)} {tr('Pick another card.')}")
        # For a card that is not in hand any cell will do, since the rules object to the card first.
        cell = cells[0] if cells else GRID.centre
    elif not card:
        cards = [each for each in view.playable if cell in cells_for(view.board, each)]
        if not cards:
            none = tr("None of your cards fits {cell}.", cell=GRID.names[cell])
            raise Unreadable(f"{none} {tr(ADVICE)}")
        if len(cards) > 1:
            either = listed(map(one, cards), "or")
            several = tr("{cell} could take {cards}.", cell=GRID.names[cell], cards=either)
            raise Unreadable(f"{several} {_say_which(cards[0], cell)}")
        card = cards[0]
    return GRID.moves[cell][card]


def _say_which(card: Card, cell: Cell) -> str:
    return tr("Say which, like `{card} {cell}`.", card=called(card), cell=GRID.names[cell])


def describe(view: View, move: Move) -> str:
    return capitalised(sentences.placed(GRID, *GRID.placements[move]))
