"""Positions written as moves and hands."""

from engine.games.beamz.board import Board
from engine.games.beamz.cards import NAMES, besides
from engine.games.beamz.multiplayer import GAME, placing
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.multiplayer.rules import State
from engine.playthrough import Playthrough

WHOLE_DEAL = (
    "SW@E1 NS@E2 NSW@E3 ESW@D1 NW@D2 EW@D3 NES@C2 NES@C3 NSW@C4 NEW@B4 NS@B3 ES@A4 N@C5 N@E4 NSW@B2 SW@B1 "
    "E@A1 ES@C1 ES@A2 N@A3 NE@A5 W@B5 W@E5 NE@D5 S@D4"
)


def cards(names):
    return [NAMES.index(name) for name in names.split()]


def first(number):
    """The first cards of the whole deal."""
    return " ".join(WHOLE_DEAL.split()[:number])


def position(laid, *hands, deck=None, totals=None):
    """Seat 0 is to play. The deck is given from the top, or else is every other card."""
    board = Board.empty(GRID)
    for move in laid.split():
        placing.lay(board, *GRID.placements[move.replace("@", " ")])
    held = [cards(hand) for hand in hands]
    rest = cards(deck)[::-1] if deck else besides([card for pile in (board.cards, *held) for card in pile])
    state = State(board, held, rest, totals or [0] * len(hands), turn=0, deal=1, turns=[], summary=None)
    return Playthrough(GAME, b"test", state)


def told(play, move):
    """Make the awaited seat's move, and return the log."""
    return [line.text for line in play.play(play.waiting[0], move)]
