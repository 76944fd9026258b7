"""The strengths of computer player."""

from enum import StrEnum

from engine.chance import Chance
from engine.contract import Game, Move, S, V


class Level(StrEnum):
    RANDOM = "random"
    """The baseline of simulations. Lobbies do not offer it."""
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose(game: Game[S, V], view: V, level: Level, chance: Chance) -> Move:
    moves = game.rules.moves(view)
    if len(moves) == 1:
        return moves[0]
    match level:
        case Level.RANDOM:
            return chance.pick(moves)
        case Level.EASY:
            return game.opponent.easy(view, chance)
        case Level.NORMAL:
            return game.opponent.normal(view, chance)
        case Level.HARD:
            return game.opponent.hard(view, chance)
