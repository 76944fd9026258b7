"""Games whose balance is known."""

from dataclasses import replace
from types import SimpleNamespace

from engine.kit import Design, SeatView, Struct, Tabletop


class State(Struct):
    seats: int
    rolls: list[int]


class View(SeatView, frozen=True):
    seats: int
    rolls: tuple[int, ...]


class Dice(Design):
    key, title, seats, rules = "dice", "Dice", range(2, 4), "Roll once. The highest wins."

    def setup(self, seats, options, chance):
        return State(seats, [])

    def view(self, state, seat):
        return View(seat, state.seats, tuple(state.rolls))

    def waiting(self, view):
        return [len(view.rolls)] if len(view.rolls) < view.seats else []

    def moves(self, view):
        return {"Roll": None}

    def apply(self, state, seat, move, chance):
        state.rolls.append(move or chance.between(1, 6))

    def scores(self, view):
        return [*view.rolls, *[0] * view.seats][: view.seats]

    def sample(self, view, chance):
        return State(view.seats, list(view.rolls))

    def show(self, view):
        return Tabletop([])


class HeadStart(Dice):
    def scores(self, view):
        first, *rest = super().scores(view)
        return [first + 1, *rest]


class Pick(Dice):
    def moves(self, view):
        return {"Low": 1, "High": 6}


class UntilSix(Dice):
    seats = range(1, 2)

    def waiting(self, view):
        return [] if 6 in view.rolls else [0]


DICE, HEAD_START, UNTIL_SIX = Dice().game(), HeadStart().game(), UntilSix().game()
PICK = replace(Pick().game(), opponent=SimpleNamespace(easy=lambda *_: "Low", normal=lambda *_: "High"))
