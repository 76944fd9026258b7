"""Choosing a move: a card, then its cell. The step that has only one answer is skipped."""

from typing import NamedTuple, Self

from engine.games.beamz import misfits, sentences
from engine.games.beamz.cards import GLYPHS, NAMES, NO_CARD, Card, called, label
from engine.games.beamz.grid import Cell
from engine.games.beamz.keypad import keypad
from engine.games.beamz.multiplayer.placing import GRID, cells_for
from engine.games.beamz.multiplayer.rules import View
from engine.games.beamz.multiplayer.scoring import points
from engine.games.beamz.tiles import icon_of
from engine.games.beamz.words import tr, tr_n
from engine.kit import Choice, Menu, Row, capitalised, count


class Choosing(NamedTuple):
    view: View
    options: dict[Card, list[Cell]]
    """Where each card in hand fits, if it is this seat's turn."""
    picked: Card

    @classmethod
    def of(cls, view: View, draft: str) -> Self:
        asked = view.seat is not None and view.seat == view.turn
        options = {card: cells_for(view.board, card) for card in view.playable} if asked else {}
        picked = next((card for card in options if NAMES[card] == draft or len(options) == 1), NO_CARD)
        return cls(view, options, picked)

    @property
    def cells(self) -> list[Cell]:
        if self.picked:
            return self.options[self.picked]
        return sorted({cell for cells in self.options.values() for cell in cells})

    def prompt(self, *, aloud: bool = False) -> str:
        if not self.options:
            return ""
        if not any(self.view.board.cards):
            return tr("Open the deal with a corner card.")
        if self.view.board.open:
            return self._question(aloud)
        closed = tr("No ray is open, so start a new set, blank side to blank side.")
        return f"{closed} {self._question(aloud)}"

    def _question(self, aloud: bool) -> str:
        if not self.picked:
            fits = (misfits.fits(GRID, card, cells) for card, cells in self.options.items() if aloud)
            return " ".join((tr("Pick a card to lay."), *fits))
        if aloud:
            return f"{misfits.fits(GRID, self.picked, self.cells)} {tr('Pick a cell.')}"
        if len(self.cells) == 1:
            return tr("**{card}** fits only {cell}.", card=label(self.picked), cell=GRID.names[self.cells[0]])
        return tr("Where does **{card}** go?", card=label(self.picked))

    def brief_prompt(self) -> str:
        if not self.options or not any(self.view.board.cards):
            return self.prompt()
        if len(self.options) == 1 == len(self.cells):
            return tr("Only one of your cards fits.")
        if self.picked:
            return tr("Where does it go?") if self.view.board.open else tr("Start a new set. Where?")
        return tr("Pick a card to lay.") if self.view.board.open else tr("Pick a card to start a new set.")

    def controls(self, back: str) -> tuple[Row | Menu, ...]:
        """`back` is the draft at which no card is picked."""
        if not self.options:
            # An idle button keeps the picture where it is between a player's turns.
            waiting = Row((Choice(tr("Not your turn"), idle=True),))
            return () if self.view.seat is None or self.view.turn is None else (waiting,)
        if not self.picked:
            return self._cards()
        choices = [self._placement(self.picked, cell, shown=len(self.cells) == 1) for cell in self.cells]
        return keypad(
            choices + ([Choice(tr("Back"), draft=back)] if len(self.options) > 1 else []), tr("Pick a cell")
        )

    def _cards(self) -> tuple[Row | Menu, ...]:
        """Their labels are cut short before they go into a menu, which hides them."""
        counted, brief = (
            keypad(
                [self._card(card, cells, short) for card, cells in self.options.items()], tr("Pick a card")
            )
            for short in (False, True)
        )
        return brief if isinstance(counted[0], Menu) and isinstance(brief[0], Row) else counted

    def _card(self, card: Card, cells: list[Cell], short: bool) -> Choice:
        if len(cells) == 1:
            return self._placement(card, cells[0], shown=True)
        # To translators: on a narrow button, beside a card's picture. At most 6 letters.
        text = tr("Pick") if short else count(len(cells), "cell")
        return Choice(
            f"{GLYPHS[card]} {text}",
            draft=NAMES[card],
            lit=any(points(self.view.board, card, cell) for cell in cells),
            icon=icon_of(card),
            glyph=GLYPHS[card],
            spoken=f"{capitalised(called(card))}, {count(len(cells), 'place')}",
        )

    def _placement(self, card: Card, cell: Cell, *, shown: bool) -> Choice:
        where, scored = GRID.names[cell], points(self.view.board, card, cell)
        text = f"{where} +{scored}" if scored else where
        spoken = capitalised(sentences.placed(GRID, card, cell))
        if scored:
            spoken = tr_n("{move} for {n} point", "{move} for {n} points", scored, move=spoken)
        return Choice(
            f"{GLYPHS[card]} {text}" if shown else text,
            move=GRID.moves[cell][card],
            lit=scored > 0,
            icon=icon_of(card) if shown else "",
            glyph=GLYPHS[card] if shown else "",
            spoken=spoken,
        )
