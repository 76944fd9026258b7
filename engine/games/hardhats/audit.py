"""What is hidden in Hardhats: other hands, the deck, and the card that someone else has drawn."""

from collections.abc import Iterable

from engine.games.hardhats.cards import Card
from engine.games.hardhats.rules import State
from engine.kit import Chance, Move
from engine.kit import never_secret as secret

__all__ = ["components", "reveals", "scramble", "secret"]


def components(state: State) -> Iterable[Card]:
    return [card for pile in (*state.hands, state.deck, state.table, *state.winnings) for card in pile]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    chance.redeal([state.deck, *others])
    for hand in others:
        hand.sort()
    if state.drawn and state.turn != viewer:
        state.drawn = chance.pick(state.hands[state.turn])


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    """The next player sees their draw, and everyone sees the last round."""
    following = (seat + 1) % len(state.hands)
    return viewer == following if state.deck else len(state.hands[following]) <= 1
