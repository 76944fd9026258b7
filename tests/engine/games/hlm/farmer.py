"""A test opponent that knows its rivals' policy, though not their hands or their dice, and best-responds."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

from msgspec import structs

from engine.games.hlm import GAME, rules
from engine.games.hlm.cards import DYNAMITE
from engine.games.hlm.odds import HEIGHT, edges, prices, worths
from engine.opponents.levels import Level
from engine.simulation import simulate


def forecast(worlds, seat, policy, chance):
    """What the policy plays from this seat, averaged over the hands that it might hold."""
    mixture = Counter()
    for world in worlds:
        for card, share in policy(rules.view(world, seat), chance).items():
            mixture[card] += share / len(worlds)
    return mixture


def farm(policy, games, seed, guesses=12, feints=0):
    """Plays the farmer against two players of a policy.

    Returns its share of the wins, and the mean edge that it expected from a trick. The edge leaves out
    the luck of the dice, so it needs fewer games, but it flatters a farmer that makes few guesses.
    For the first `feints` tricks it feigns carelessness, by throwing big cards at empty pots.
    """
    expected = []

    def farmer(view, chance):
        if len(view.tricks) < feints and not view.pot:
            return max((card for card in view.hand if card != DYNAMITE), key=HEIGHT.get)
        undecided = structs.replace(view, committed=(False,) * 3)
        worlds = [rules.sample(undecided, chance) for _ in range(guesses)]
        rivals = [forecast(worlds, seat, policy, chance) for seat in range(3) if seat != view.seat]
        worth = worths(prices(view.hand, view.unseen, 3), rivals, view.pot + 3)
        card = max(worth, key=worth.get)
        expected.append(edges([card], rivals)[card])
        return card

    def farmed(view, chance):
        mixture = policy(view, chance)
        return chance.weighted(list(mixture), list(mixture.values()))

    game = replace(GAME, opponent=SimpleNamespace(normal=farmer, hard=farmed))
    report = simulate(game, [Level.NORMAL, Level.HARD, Level.HARD], games, seed)
    return report.wins[0] / games, sum(expected) / len(expected)
