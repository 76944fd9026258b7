"""What is hidden in Lazer Beamz: other hands, and the deck."""

from collections.abc import Iterable

from engine.games.beamz.cards import Card
from engine.games.beamz.multiplayer import placing
from engine.games.beamz.multiplayer.rules import State, legal
from engine.kit import Chance, Move
from engine.kit import never_secret as secret

__all__ = ["components", "reveals", "scramble", "secret"]


def components(state: State) -> Iterable[Card]:
    return [card for pile in (*state.hands, state.deck, state.board.cards) for card in pile if card]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    """Everyone can see that the player who is being asked has a card that fits, so that is kept true."""
    hidden = [state.deck, *(hand for seat, hand in enumerate(state.hands) if seat != viewer)]
    while True:
        chance.redeal(hidden)
        if state.turn is None or legal(state, state.turn):
            return


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    """Something shows whenever the next player cannot follow: a draw, or the hands at the end of a deal."""
    board, following = state.board.copy(), state.hands[(seat + 1) % len(state.hands)]
    placing.lay(board, *placing.GRID.placements[move])
    return all(board.cards) or not any(card in following for card, _ in placing.placements(board))
