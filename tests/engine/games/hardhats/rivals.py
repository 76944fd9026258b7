"""A fixed rival to measure the computer players against."""

from engine.games.hardhats.cards import points
from engine.games.hardhats.rules import captures


def greedy(view, chance):
    """Always takes the most points now, and settles a tie at random."""
    return max(chance.shuffled(view.hand), key=lambda card: points(captures(card, view.table)))
