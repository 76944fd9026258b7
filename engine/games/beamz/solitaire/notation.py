"""Typed moves: `E6`, `NE E6`, `discard`, `draw`, and `discard E6` to lay the discard."""

import re

from engine.games.beamz import misfits, sentences, typed
from engine.games.beamz.cards import GLYPHS, NAMES, Card, called, label
from engine.games.beamz.solitaire.rules import DISCARD, DRAW, GRID, View
from engine.games.beamz.words import tr
from engine.kit import ENGLISH, Illegal, Move, Unreadable, capitalised, later, later_as, speaking

ADVICE = later("Type a cell, like `E6`, or `discard` or `draw`.")

_DRAW = re.compile(r"(draw|deck)( a card| card| one)?|(draw|take) from (the )?deck")
_DISCARDS = (later_as("typed", "discard"), "skip", "save", "keep")
_DISCARD = re.compile(rf"({'|'.join(_DISCARDS)})( it| card| this)?")
_THE_DISCARD = re.compile(r"\b(take |use )?(the )?discard\b")


def parse(view: View, text: str) -> Move:
    if _DRAW.fullmatch(text):
        return DRAW
    if _DISCARD.fullmatch(text):
        return DISCARD
    if _THE_DISCARD.search(text):
        if view.held and text in _discarding(view.held):
            return DISCARD
        if not view.discard:
            raise Illegal(tr("The discard is empty. {advice}", advice=tr(ADVICE)))
        text = _THE_DISCARD.sub(GLYPHS[view.discard], text)
    card, cell = typed.read(GRID, text, tr(ADVICE))
    card = card or view.card
    if not card:
        raise Illegal(tr("This game is over."))
    if cell is None:
        cells = view.board.joins(card)
        if len(cells) != 1:
            raise Unreadable(f"{misfits.fits(GRID, card, cells)} {tr(ADVICE)}")
        cell = cells[0]
    return GRID.moves[cell][card]


def _discarding(card: Card) -> set[str]:  # not words
    with speaking(ENGLISH):
        names = (NAMES[card].lower(), GLYPHS[card], label(card), called(card), f"the {called(card)}")
    return {f"discard {name}" for name in names}


def describe(view: View, move: Move) -> str:
    if move == DRAW:
        return tr("Draw from the deck")
    if move == DISCARD:
        return tr("Discard the {card}", card=called(view.held))
    return capitalised(sentences.placed(GRID, *GRID.placements[move]))
