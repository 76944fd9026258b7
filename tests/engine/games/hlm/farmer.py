"""A test opponent that knows its rivals' policy, though not their hands or their dice, and best-responds."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

from engine.games.hlm import GAME, rules
from engine.games.hlm.odds import prices, worths
from engine.opponents.levels import Level
from engine.simulation import simulate


def forecast(worlds, seat, policy, chance):
    """What the policy plays from this seat, averaged over the hands that it might hold."""
    mixture = Counter()
    for world in worlds:
        for card, share in policy(rules.view(world, seat), chance).items():
            mixture[card] += share / len(worlds)
    return mixture


def farm(policy, games, seed, guesses=12):
    """The report of games between the farmer, who comes first in it, and two players of a policy."""

    def farmer(view, chance):
        worlds = [rules.sample(view, chance) for _ in range(guesses)]
        rivals = [forecast(worlds, seat, policy, chance) for seat in range(3) if seat != view.seat]
        worth = worths(prices(view.hand, view.unseen, 3), rivals, view.pot + 3)
        return max(worth, key=worth.get)

    def farmed(view, chance):
        mixture = policy(view, chance)
        return chance.weighted(list(mixture), list(mixture.values()))

    game = replace(GAME, opponent=SimpleNamespace(normal=farmer, hard=farmed))
    return simulate(game, [Level.NORMAL, Level.HARD, Level.HARD], games, seed)
