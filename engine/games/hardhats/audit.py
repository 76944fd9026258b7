"""What is hidden in Hardhats: other hands, the deck, and the card that someone else has drawn."""

from collections.abc import Iterable

from engine.chance import Chance
from engine.contract import Move
from engine.games.hardhats.cards import Card
from engine.games.hardhats.rules import State


def components(state: State) -> Iterable[Card]:
    return [card for pile in (*state.hands, state.deck, state.table, *state.winnings) for card in pile]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    others = [seat for seat in range(len(state.hands)) if seat != viewer]
    state.deck = chance.shuffled(state.deck + [card for seat in others for card in state.hands[seat]])
    for seat in others:
        state.hands[seat] = sorted(state.deck.pop() for _ in state.hands[seat])
    if state.drawn and state.turn != viewer:
        state.drawn = chance.pick(state.hands[state.turn])


def secret(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    return False


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    """The next player sees their draw, and everyone sees the last round."""
    following = (seat + 1) % len(state.hands)
    return viewer == following if state.deck else len(state.hands[following]) <= 1
