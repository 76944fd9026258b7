"""How often a seat earns each achievement, so that none is out of reach and none is routine."""

from collections import Counter

from bench.figures import heading, row
from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.opponents.levels import Level, choose
from tests.conformance.walk import deal

GAMES_EACH = 200


def earned_in(game, number):
    """By seat, in one game between `normal` computers in the fewest seats."""
    seats, chance = range(game.seats[0]), QuickChance(number)
    (play, _), earned = deal(game, len(seats), number), [set() for _ in seats]
    while play.waiting:
        mover = play.waiting[0]
        play.play(mover, choose(game, play.view(mover), Level.NORMAL, chance))
        for seat in seats:
            earned[seat].update(play.earned(seat))
    return earned


def main():
    heading("Game", "Achievement", "Deed", "Share of seats")
    for game in GAMES.values():
        seats = [keys for number in range(GAMES_EACH) for keys in earned_in(game, number)]
        earned = Counter(key for keys in seats for key in keys)
        for each in game.achievements:
            row(game.key, each.title, each.deed, f"{earned[each.key] / len(seats):.1%}")
