"""Typed moves: `up right B2`, or just the card or just the cell when that leaves no doubt."""

from engine.contract import Move
from engine.games.beamz import misfits, typed
from engine.games.beamz.cards import Card, called, one
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.placing import GRID, cells_for
from engine.games.beamz.multiplayer.rules import View
from engine.refusals import Illegal, Unreadable
from engine.wording import listed

ADVICE = "Name a card by its rays, then a cell, like `up right B2`."


def parse(view: View, text: str) -> Move:
    if text in ("draw", "pass"):
        raise Illegal("You must lay a card if you can. When you can't, one is drawn for you.")
    card, cell = typed.read(GRID, text, ADVICE)
    if cell is None:
        cells = cells_for(view.board, card)
        if card in view.hand and len(cells) > 1:
            raise Unreadable(f"{misfits.fits(GRID, card, cells)} {_say_which(card, cells[0])}")
        if card in view.hand and not cells:
            raise Illegal(f"{misfits.fits(GRID, card, cells)} Pick another card.")
        # For a card that is not in hand any cell will do, since the rules object to the card first.
        cell = cells[0] if cells else GRID.centre
    elif not card:
        cards = [each for each in view.playable if cell in cells_for(view.board, each)]
        if not cards:
            raise Unreadable(f"None of your cards fits {GRID.names[cell]}. {ADVICE}")
        if len(cards) > 1:
            which = _say_which(cards[0], cell)
            raise Unreadable(f"{GRID.names[cell]} could take {listed(map(one, cards), 'or')}. {which}")
        card = cards[0]
    return GRID.moves[cell][card]


def _say_which(card: Card, cell: Cell) -> str:
    return f"Say which, like `{called(card)} {GRID.names[cell]}`."


def describe(view: View, move: Move) -> str:
    card, cell = GRID.placements[move]
    return f"{called(card).capitalize()} at {GRID.names[cell]}"
