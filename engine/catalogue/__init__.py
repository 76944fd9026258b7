"""The games that come with Facedown. `discovery` adds those that are installed beside it."""

from engine.contract import AnyGame
from engine.games import battle_wagon, hackers, hammer_time, hardhats, hlm
from engine.games.beamz import multiplayer, solitaire

_GAMES: tuple[AnyGame, ...] = (
    hlm.GAME,
    hackers.GAME,
    hardhats.GAME,
    multiplayer.GAME,
    solitaire.GAME,
    hammer_time.GAME,
    battle_wagon.GAME,
)

GAMES = {game.key: game for game in _GAMES}
