"""What is hidden in the solitaire: only the order of the deck."""

from collections.abc import Iterable

from engine.games.beamz.cards import Card
from engine.games.beamz.solitaire.rules import DISCARD, DRAW, GRID, State
from engine.kit import Chance, Move
from engine.kit import never_secret as secret

__all__ = ["components", "reveals", "scramble", "secret"]


def components(state: State) -> Iterable[Card]:
    return [card for card in (*state.board.cards, *state.deck, state.held, state.discard) if card]


def scramble(state: State, viewer: int | None, chance: Chance) -> None:
    state.deck = chance.shuffled(state.deck)


def reveals(state: State, seat: int, move: Move, viewer: int | None) -> bool:
    """A card is turned up after any move that does not leave a discard that fits."""
    if move == DISCARD:
        return False
    if move == DRAW or not (state.held and state.discard):
        return True
    board = state.board.copy()
    board.lay(*GRID.placements[move])
    return not board.joins(state.discard)
