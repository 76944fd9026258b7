"""Choosing a day's deal, so that it is worth its one try.

Good play must win it without seeing the deck, careless play must seldom win it, and hardly any try may be
over before it has begun.
"""

from engine.chance import QuickChance
from engine.contract import AnyGame
from engine.daily import seed_for
from engine.opponents.levels import Level, choose
from engine.playthrough import Playthrough

CARELESS_TRIES = 50
OPENING = 6
"""Moves."""
MOST_OVER_EARLY = 0.04
MOST_WON_CARELESSLY = 1 / 3
SOUND_TRIES = 5
MOST_CANDIDATES = 200


def deal_for(game: AnyGame, secret: bytes, day: str) -> bytes:
    """The seed of the first candidate that will do. It takes a few tenths of a second."""
    seeds = [seed_for(secret, f"{day} {number}" if number else day) for number in range(MOST_CANDIDATES)]
    return next((seed for seed in seeds if _will_do(game, seed)), seeds[0])


def attempt(game: AnyGame, seed: bytes, level: Level, number: int) -> tuple[int, bool]:
    """How many moves one try lasts, and whether it wins."""
    (play, _), chance = Playthrough.deal(game, 1, game.daily or {}, seed), QuickChance(number)
    while (outcome := play.outcome) is None:
        play.play(0, choose(game, play.view(0), level, chance))
    return play.step, bool(outcome.winners)


def _will_do(game: AnyGame, seed: bytes) -> bool:
    """The cheapest questions first."""
    if sum(attempt(game, seed, Level.NORMAL, number)[1] for number in range(SOUND_TRIES)) < SOUND_TRIES / 2:
        return False
    careless = [attempt(game, seed, Level.RANDOM, number) for number in range(CARELESS_TRIES)]
    return (
        sum(moves <= OPENING and not won for moves, won in careless) <= MOST_OVER_EARLY * CARELESS_TRIES
        and sum(won for _, won in careless) <= MOST_WON_CARELESSLY * CARELESS_TRIES
        and attempt(game, seed, Level.HARD, 0)[1]
    )
