"""A tiny sound game, and the same with one of the mistakes that designers make."""

import random
import time
from dataclasses import replace
from types import SimpleNamespace

from msgspec.structs import asdict

from engine.kit import Card, Design, Hand, SeatView, Spread, Struct, Tabletop, who

DECK = list(range(1, 13))
HAND = 3


class State(Struct):
    hands: list[list[int]]
    stock: list[int]
    played: list[int]


class View(SeatView, frozen=True):
    hand: tuple[int, ...]
    held: tuple[int, ...]
    played: tuple[int, ...]


class Toy(Design):
    key, title, seats = "toy", "Toy", range(2, 4)
    rules = "Play your cards in turn, and score them."

    def setup(self, seats, options, chance):
        stock = self.shuffled(chance)
        return State([sorted(stock.pop() for _ in range(HAND)) for _ in range(seats)], stock, [])

    def shuffled(self, chance):
        return chance.shuffled(DECK)

    def view(self, state, seat):
        hand = () if seat is None else tuple(state.hands[seat])
        return View(seat, hand, tuple(map(len, state.hands)), tuple(state.played))

    def waiting(self, view):
        return [len(view.played) % len(view.held)] if any(view.held) else []

    def moves(self, view):
        return {f"Play {card}": card for card in view.hand}

    def apply(self, state, seat, move, chance):
        state.hands[seat].remove(move)
        state.played.append(move)
        return [f"{who(seat)} plays {move}."]

    def scores(self, view):
        return [sum(view.played[seat :: len(view.held)]) for seat in range(len(view.held))]

    def sample(self, view, chance):
        stock = chance.shuffled([card for card in DECK if card not in (*view.hand, *view.played)])
        hands = [
            list(view.hand) if seat == view.seat else sorted(stock.pop() for _ in range(held))
            for seat, held in enumerate(view.held)
        ]
        return State(hands, stock, list(view.played))

    def show(self, view):
        return Tabletop([Spread("Played", [*map(Card, view.played)]), Hand([*map(Card, view.hand)])])

    def components(self, state):
        return [card for pile in (*state.hands, state.stock, state.played) for card in pile]

    def game(self):
        """Its computers do not search, which would take most of the time."""
        game = super().game()

        def first(view, *_):
            return game.rules.moves(view)[0]

        return replace(
            game, opponent=SimpleNamespace(easy=first, normal=first, hard=first, reason=lambda *_: "Why not.")
        )


def rising(played):
    """It takes three moves at least, and random play seldom does it at once."""
    return len(played) > 2 and played[-3] < played[-2] < played[-1]


class Leak(Toy):
    def apply(self, state, seat, move, chance):
        lines = super().apply(state, seat, move, chance)
        return [*lines, f"The next card is {state.stock[-1]}."] if rising(state.played) else lines


class OpenHands(Toy):
    """Its `sample` keeps the leak, so the two agree."""

    def view(self, state, seat):
        return Everything(**asdict(super().view(state, seat)), hands=tuple(map(tuple, state.hands)))

    def sample(self, view, chance):
        stock = [card for card in DECK if card not in sum(view.hands, view.played)]
        return State([*map(list, view.hands)], chance.shuffled(stock), list(view.played))


class Everything(View, frozen=True):
    hands: tuple[tuple[int, ...], ...]


class DeadEnd(Toy):
    def moves(self, view):
        return {} if rising(view.played) else super().moves(view)


class Endless(Toy):
    def moves(self, view):
        return {"Pass": None} if rising(view.played) else super().moves(view)

    def apply(self, state, seat, move, chance):
        return super().apply(state, seat, move, chance) if move else ["A pass."]


class Spinning(Toy):
    def apply(self, state, seat, move, chance):
        while rising(state.played):  # Spinning
            pass
        return super().apply(state, seat, move, chance)


class Crash(Toy):
    def apply(self, state, seat, move, chance):
        lines = super().apply(state, seat, move, chance)
        return [state.hands[9]] if rising(state.played) else lines  # Crash


class Random(Toy):
    def shuffled(self, chance):
        return random.sample(DECK, len(DECK))  # Random


class OwnGenerator(Toy):
    def shuffled(self, chance):
        return random.Random().sample(DECK, len(DECK))


class Clock(Toy):
    def apply(self, state, seat, move, chance):
        lines = super().apply(state, seat, move, chance)
        return ["Too slow."] if rising(state.played) and time.time() < 0 else lines  # Clock


class SetOrder(Toy):
    def shuffled(self, chance):
        return chance.shuffled([int(card) for card in {str(card) for card in DECK}])


class Large(Toy):
    def prompt(self, view):
        return "Take care. " * (300 if rising(view.played) else 1)


class Unshowable(Toy):
    def show(self, view):
        return 1 / 0


GAME = Toy().game()
LEAK, OPEN_HANDS, DEAD_END, ENDLESS = Leak().game(), OpenHands().game(), DeadEnd().game(), Endless().game()
SPINNING, CRASH, UNSHOWABLE, LARGE = Spinning().game(), Crash().game(), Unshowable().game(), Large().game()
RANDOM, OWN_GENERATOR, CLOCK = Random().game(), OwnGenerator().game(), Clock().game()
SET_ORDER = SetOrder().game()
