"""Positions written as moves and the top of the deck."""

from engine.games.beamz.board import Board
from engine.games.beamz.cards import NAMES, besides
from engine.games.beamz.solitaire import GAME
from engine.games.beamz.solitaire.rules import GRID, State
from engine.playthrough import Playthrough

NINE_CARDS = "EW@D5 EW@C5 EW@F5 EW@G5 NS@E4 NS@E3 NS@E6 NS@E7"
ONE_RAY_LEFT = "S@E4 E@D5 N@E6"


def position(laid="", *, held="", discard="", deck="", rest=True, level="beginner"):
    """The cross and the cards laid after it. Under the named top of the deck lies the `rest`."""
    board, cells = Board.empty(GRID), []
    for move in ["NESW@E5", *laid.split()]:
        card, cell = GRID.placements[move.replace("@", " ")]
        board.lay(card, cell)
        cells.append(cell)
    loose = [NAMES.index(name) for name in (held, discard, *deck.split())]
    pile = (besides(board.cards + loose) if rest else []) + loose[:1:-1]
    return Playthrough(GAME, b"test", State(level, board, cells, pile, *loose[:2]))


def told(play, move):
    return [line.text for line in play.play(0, move)]
