"""Where the cards are, and who knows it.

Each card has its witnesses: those who saw it reach the place where it is. Everyone can count the
deck, so a card that you saw go under stays known as it rises and is drawn. You lose track of it
only when its holder makes a secret choice.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from engine.games.hackers.cards import UNKNOWN, Card, deck_without
from engine.kit import Chance, SeatView

SPECTATOR = 1 << 4
EVERYONE = SPECTATOR | 0b1111


class Step(StrEnum):
    PLAY = "play"
    PAYLOAD = "payload"
    REMOVE = "remove"
    BLOCK = "block"
    DROP = "drop"
    DRAW = "draw"
    PASS_LEFT = "pass left"  # not words
    PASS_RIGHT = "pass right"  # not words
    KEEP = "keep"
    OVER = "over"


PLAY, PAYLOAD, REMOVE, BLOCK, DROP, DRAW, PASS_LEFT, PASS_RIGHT, KEEP, OVER = Step


class State(Struct):
    """Hands and FILES are in the order in which their owners got the cards. The deck is top first."""

    sitting_out: Card
    hands: list[list[Card]]
    files: list[list[Card]]
    deck: list[Card]
    snoop: Card | None
    payload: list[Card]
    """The card that Virus or Worm drew, until it is filed or put under."""
    removed: list[Card]
    witnesses: dict[Card, int]
    """A bit for each seat, and one for spectators."""
    silent: list[int]
    """The seats that have yet to shout HACK THE PLANET back."""
    deal: int = 1
    round: int = 1
    turn: int = 0
    step: Step = PLAY
    asked: int = 0
    """Whose choice it is, which is not whose turn it is when a Hacker can block."""
    turns_left: int | None = None
    """How many turns follow this one, once HACK THE PLANET has been called."""


class View(SeatView, frozen=True):
    """The state, with `UNKNOWN` for each card that the viewer has not seen or has lost track of."""

    sitting_out: Card
    hands: tuple[tuple[Card, ...], ...]
    files: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]
    snoop: Card | None
    payload: tuple[Card, ...]
    removed: tuple[Card, ...]
    silent: tuple[int, ...]
    deal: int
    round: int
    turn: int
    step: Step
    asked: int
    turns_left: int | None

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.hands[self.seat]

    @property
    def choosing(self) -> bool:
        return self.seat == self.asked and self.step is not OVER

    @property
    def unseen(self) -> list[Card]:
        piles = (*self.hands, *self.files, self.deck, self.payload, self.removed)
        placed = {self.snoop, *[card for pile in piles for card in pile]}
        return [card for card in deck_without(self.sitting_out) if card not in placed]


Position: TypeAlias = State | View
"""For questions that the asker's own hand and the open table can answer."""


def eye(viewer: int | None) -> int:
    return SPECTATOR if viewer is None else 1 << viewer


def view(state: State, seat: int | None) -> View:
    witnesses, mine = state.witnesses, eye(seat)

    def known(pile: Iterable[Card]) -> tuple[Card, ...]:
        return tuple([card if witnesses[card] & mine else UNKNOWN for card in pile])

    return View(
        seat,
        sitting_out=state.sitting_out,
        # The order of another hand would tell which of its cards had been played.
        hands=tuple([tuple(h if each == seat else sorted(known(h))) for each, h in enumerate(state.hands)]),
        files=tuple(map(tuple, state.files)),
        deck=known(state.deck),
        snoop=state.snoop,
        payload=known(state.payload),
        removed=known(state.removed),
        silent=tuple(state.silent),
        deal=state.deal,
        round=state.round,
        turn=state.turn,
        step=state.step,
        asked=state.asked,
        turns_left=state.turns_left,
    )


def sample(view: View, chance: Chance) -> State:
    unseen = chance.shuffled(view.unseen)
    witnesses = dict.fromkeys(deck_without(view.sitting_out), eye(view.seat)) | dict.fromkeys(unseen, 0)

    def imagined(pile: Iterable[Card]) -> list[Card]:
        return [unseen.pop() if card == UNKNOWN else card for card in pile]

    hands, payload = list(map(imagined, view.hands)), imagined(view.payload)
    for seat, held in (*enumerate(hands), (view.turn, payload)):
        for card in held:
            witnesses[card] |= 1 << seat
    return State(
        view.sitting_out,
        hands=hands,
        files=list(map(list, view.files)),
        deck=imagined(view.deck),
        snoop=view.snoop,
        payload=payload,
        removed=imagined(view.removed),
        witnesses=witnesses,
        silent=list(view.silent),
        deal=view.deal,
        round=view.round,
        turn=view.turn,
        step=view.step,
        asked=view.asked,
        turns_left=view.turns_left,
    )
