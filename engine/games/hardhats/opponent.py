"""Computer players of Hardhats."""

from engine.games.hardhats import rules
from engine.games.hardhats.appraisal import in_the_long_run, on_the_table
from engine.games.hardhats.cards import POINTS, PREY, Card, points
from engine.games.hardhats.reasons import reason
from engine.games.hardhats.rules import State, View, captures
from engine.kit import Chance, Move, Search, best_first

__all__ = ["easy", "hard", "normal", "reason"]

OVERLOOKED = 4
"""`easy` misses one capture in this many."""
SHORTLIST = 3
CLOSE = 3.0
"""A card appraised this many points below the best is not worth searching."""
TRUST = 1.5
"""How much the appraisal, which sees what a hand can reach, counts beside the search, which does not."""
ENDGAME = 18
"""With this many turns left, every imagined game is played to its end."""
THRIFT = 0.3
"""In an imagined game, the share of a card's own points that counts against playing it."""


def easy(view: View, chance: Chance) -> Move:
    """Grabs the best capture that it notices, with no thought for what it leaves behind."""

    def noticed(card: Card) -> int:
        return points(taken for taken in captures(card, view.table) if chance.below(OVERLOOKED))

    return max(chance.shuffled(view.hand), key=noticed)


def normal(view: View, chance: Chance) -> Move:
    """Weighs what it takes against what it leaves, one round ahead."""
    return best_first(on_the_table(view))[0]


def hard(view: View, chance: Chance, iterations: int = 120) -> Move:
    """Also keeps a varied hand. It plays out the close calls past its next turn, and the endgame in full."""
    worth = in_the_long_run(view)
    if view.turns_left <= max(ENDGAME, 2 * len(view.held)):
        playouts = 1 if len(view.held) == 2 and not view.deck else iterations  # One, if all is known.
        return Search(rules, _thrifty, _lead).best(view, chance, playouts, best_first(worth))
    search = Search(rules, _thrifty, _lead, _far_enough)
    return search.overrule(view, worth, chance, iterations, trust=TRUST, most=SHORTLIST, within=CLOSE)


def _thrifty(state: State, seat: int, chance: Chance) -> Move:
    """How everyone plays in an imagined game: for the most points, at the least cost."""
    best, choice = float("-inf"), ""
    for card in state.hands[seat]:
        worth, prey = -THRIFT * POINTS[card], PREY[card]
        for lying in state.table:
            if lying in prey:
                worth += POINTS[lying]
        if worth > best:
            best, choice = worth, card
    return choice


def _far_enough(state: State, seat: int, depth: int) -> bool:
    return depth > len(state.hands)


def _lead(state: State, seat: int) -> float:
    """How far a seat is ahead of its average rival."""
    outcome = rules.outcome(state)
    scores = outcome.scores if outcome else [points(pile) for pile in state.winnings]
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
