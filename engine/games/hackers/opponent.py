"""Computer players of HACKERS. All of them shout back before anything else, since it is free."""

from functools import partial
from math import tanh

from engine.games.hackers import judgement, rules
from engine.games.hackers.cards import DATA, UNKNOWN, total
from engine.games.hackers.choices import (
    DRAW_BOTTOM,
    DRAW_DECK,
    DRAW_SNOOP,
    SHOUT,
    cards_in,
    draw_size,
    options,
    plays_again,
)
from engine.games.hackers.reasons import reason
from engine.games.hackers.risks import prudent
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, OVER, PAYLOAD, PLAY, State, View
from engine.kit import Chance, Move, Search, best_first

__all__ = ["easy", "hard", "normal", "reason"]

TRUST = 0.012
"""How much of a win the search must find to overrule a rule of thumb by one data."""
HORIZON = 15
"""The fewest moves that the search looks ahead."""
HOPELESS = 4.0
"""An answer that is this much data worse than the best is not searched."""


def easy(view: View, chance: Chance) -> Move:
    """Goes by the big number on the card without reading the small print, and sometimes just guesses."""
    if view.seat in view.silent:
        return SHOUT
    moves = options(view)
    if view.step in (PAYLOAD, BLOCK, DROP):
        return judgement.hasty(view)
    if view.step is DRAW or chance.below(4) == 0:
        return chance.pick(moves)
    return max(moves, key=_printed_data) if view.step in (PLAY, KEEP) else min(moves, key=_printed_data)


def _printed_data(move: Move) -> int:
    return sum(DATA[card] for card in cards_in(move))


def normal(view: View, chance: Chance) -> Move:
    if view.seat in view.silent:
        return SHOUT
    return best_first(_appraise(view))[0]


def _appraise(view: View) -> dict[Move, float]:
    """The rules of thumb for the prudent answers, except that a draw of remembered cards is no gamble."""
    hunches = judgement.appraise(view)
    values = {move: hunches[move] for move in prudent(view)}
    if view.step is DRAW and view.snoop and plays_again(view, view.turn):
        size = draw_size(view.files[view.turn])
        offers = {DRAW_DECK: view.deck[:size], DRAW_BOTTOM: view.deck[-size:], DRAW_SNOOP: (view.snoop,)}
        for move in values:
            known = [card for card in (*offers[move], *view.hand) if card != UNKNOWN]
            sure = max(judgement.gains(view, view.turn, known), default=0.0)
            values[move] = max(values[move], sure) if UNKNOWN in offers[move] else sure
    return values


def hard(view: View, chance: Chance, iterations: int = 54) -> Move:
    """Plays on from each of the likelier answers, with every seat using the rules of thumb."""
    if view.seat in view.silent:
        return SHOUT
    search = Search(rules, _policy, partial(_prospects, view.deal), partial(_far_enough, view.deal))
    return search.overrule(view, _appraise(view), chance, iterations, trust=TRUST, within=HOPELESS)


def _policy(state: State, seat: int, chance: Chance) -> Move:
    return judgement.hasty(state)


def _far_enough(deal: int, state: State, seat: int, depth: int) -> bool:
    """A last round is always played out. Before it, a round or two ahead is as far as is worth looking."""
    if state.deal != deal:
        return True
    return depth >= HORIZON and state.turns_left is None and state.step is PLAY and state.turn == seat


def _prospects(deal: int, state: State, seat: int) -> float:
    """Roughly the chance of winning. A near miss says more about a move than a bare loss would."""
    if state.deal != deal:
        return 1 / len(state.files)
    totals = [total(files) for files in state.files]
    lead = totals.pop(seat) - max(totals)
    return 0.5 + 0.5 * tanh(lead / (3 if state.step is OVER else 8))
