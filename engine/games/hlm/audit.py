"""What is hidden in Hammers Lasers Mirrors: other hands, and face-down cards."""

from collections.abc import Iterable

from engine.games.hlm.cards import Card, in_order
from engine.games.hlm.rules import State
from engine.kit import Chance, Move


def components(state: State) -> Iterable[Card]:
    return [card for pile in (*state.hands, *(trick.cards for trick in state.tricks)) for card in pile]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    chance.redeal([state.hands[seat] for seat in others])
    for seat in others:
        state.hands[seat] = in_order(state.hands[seat])
        if state.face_down[seat]:
            state.face_down[seat] = chance.pick(state.hands[seat])


def secret(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    return viewer != seat and not reveals(state, seat, move, viewer)


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    return all(card for other, card in enumerate(state.face_down) if other != seat)
