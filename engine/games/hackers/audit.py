"""What is hidden in HACKERS: the deck, other hands and removed cards, except what a seat has tracked."""

from collections.abc import Iterable

from engine.games.hackers.cards import Card
from engine.games.hackers.choices import DRAW_SNOOP, FILE, SHOUT
from engine.games.hackers.state import DRAW, KEEP, PASS_LEFT, PASS_RIGHT, PLAY, REMOVE, State, eye
from engine.kit import Chance, Move


def _face_down(state: State) -> list[list[Card]]:
    return [*state.hands, state.deck, state.payload, state.removed]


def components(state: State) -> Iterable[Card]:
    cards = [card for pile in (*_face_down(state), *state.files) for card in pile]
    return [*cards, state.sitting_out, *filter(None, [state.snoop])]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    hidden = [card for pile in _face_down(state) for card in pile if not state.witnesses[card] & eye(viewer)]
    twin = dict(zip(hidden, chance.shuffled(hidden), strict=True))
    for pile in _face_down(state):
        pile[:] = [twin.get(card, card) for card in pile]
    state.witnesses = {twin.get(card, card): seats for card, seats in state.witnesses.items()}


def secret(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    from_hand = state.step in (REMOVE, PASS_LEFT, PASS_RIGHT, KEEP) and move != SHOUT
    return from_hand and viewer != seat and not reveals(state, seat, move, viewer)


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    if move == SHOUT:
        return False
    left, right = (state.turn + 1) % len(state.hands), (state.turn - 1) % len(state.hands)
    held = len(state.hands[state.turn])
    # A hand of one card is passed or played without asking.
    if state.step is PLAY or move in (FILE, DRAW_SNOOP) or held < 2 or len(state.hands[left]) < 2:
        return True
    return {
        REMOVE: held == 2,
        DRAW: viewer == seat,
        PASS_LEFT: viewer == left or (viewer == right and held == 2),
        PASS_RIGHT: viewer == right,
        KEEP: state.snoop is None,
    }.get(state.step, False)
