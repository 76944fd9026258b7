"""Every game that the bot hosts. Adding one here is all that the rest of the program needs."""

from engine.contract import AnyGame
from engine.games import hlm

_GAMES: tuple[AnyGame, ...] = (hlm.GAME,)

GAMES = {game.key: game for game in _GAMES}
