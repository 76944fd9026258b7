"""Short games of several kinds."""

import sys
from types import ModuleType

from cli.template import game as template
from engine.kit import Board, Design, SeatView, Struct, Tabletop, Token
from tests.docs import tutorial

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


class Grid(Struct):
    cells: list[int | None]


class GridView(SeatView, frozen=True):
    cells: tuple[int | None, ...]


class Noughts(Design):
    """The least that a game can be: it hides nothing, tells nothing, and has no optional part."""

    key, title, seats, rules = "noughts", "Noughts", range(2, 3), "Get three in a row."

    def setup(self, seats, options, chance):
        return Grid([None] * 9)

    def view(self, state, seat):
        return GridView(seat, tuple(state.cells))

    def waiting(self, view):
        free = view.cells.count(None)
        return [(free + 1) % 2] if free and not any(self.scores(view)) else []

    def moves(self, view):
        return {f"{'ABC'[at % 3]}{at // 3 + 1}": at for at, held in enumerate(view.cells) if held is None}

    def apply(self, state, seat, move, chance):
        state.cells[move] = seat

    def scores(self, view):
        cells = view.cells
        owners = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c]]
        return [int(0 in owners), int(1 in owners)]

    def sample(self, view, chance):
        return Grid(list(view.cells))

    def show(self, view):
        tokens = [None if seat is None else Token(seat=seat) for seat in view.cells]
        return Tabletop([Board([tokens[:3], tokens[3:6], tokens[6:]])])


def from_tutorial():
    module = sys.modules["facedown_sealed_bids"] = ModuleType("facedown_sealed_bids")
    module.__file__ = str(tutorial.PAGE)
    exec(tutorial.source("facedown_sealed_bids/__init__.py"), vars(module))
    return module


bids = from_tutorial()
NOUGHTS, TRICKS, BIDS = Noughts().game(), template.GAME, bids.GAME
