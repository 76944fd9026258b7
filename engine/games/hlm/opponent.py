"""Computer players of Hammers Lasers Mirrors."""

from math import exp

from engine.chance import Chance
from engine.contract import Move
from engine.games.hlm import mixing, rules
from engine.games.hlm.cards import DYNAMITE, ICE_CUBE, NULL, name
from engine.games.hlm.odds import HEIGHT, Mixture, beaten
from engine.games.hlm.rules import View
from engine.opponents.search import Search

ITERATIONS = 150
ENDGAME = 3
"""With so few tricks left the scores matter more than the cards taken, and playouts are short."""


def easy(view: View, chance: Chance) -> Move:
    """Reaches for a big card when it sees a pot, but counts nothing and wastes its Dynamite."""
    moves = rules.moves(view)
    lean = 1.0 if view.pot else -0.3
    return chance.weighted(moves, [exp(lean * HEIGHT[card]) for card in moves])


def normal(view: View, chance: Chance) -> Move:
    """Counts cards: a weak one for an empty pot, a strong one for a full one, and Dynamite for a big one."""
    unseen = view.unseen
    ranked = sorted(chance.shuffled(rules.moves(view)), key=lambda card: beaten(card, unseen))
    half = max(1, len(ranked) // 2)
    if not view.pot:
        return chance.pick(ranked[:half])
    if DYNAMITE in ranked:
        if view.pot >= 2 * len(view.taken) or view.tricks_left <= 4:
            return DYNAMITE
        ranked.remove(DYNAMITE)
    return chance.pick(ranked[-min(2, half) :])


def hard(view: View, chance: Chance, iterations: int = ITERATIONS) -> Move:
    mixture = strategy(view, chance, iterations)
    return chance.weighted(list(mixture), list(mixture.values()))


def strategy(view: View, chance: Chance, iterations: int = ITERATIONS) -> Mixture:
    """How often `hard` plays each card. It lets itself be predictable only at a careless table."""
    if not mixing.careless(view):
        return mixing.guarded(view)
    if view.tricks_left > ENDGAME:
        return mixing.greedy(view)
    return {Search(rules).best(view, chance, iterations): 1.0}


def reason(view: View, move: Move) -> str:
    stake, unseen = view.pot + len(view.taken), view.unseen
    barring = ", unless someone plays Dynamite" if DYNAMITE in unseen else ""
    if move == DYNAMITE:
        return f"Dynamite takes all {stake} cards at stake, whatever else is played."
    if move == ICE_CUBE:
        return f"An Ice Cube keeps {stake} cards from your rivals for now{barring}."
    if move == NULL and view.pot:
        return f"A Null keeps the pot of {view.pot} on the table{barring}."
    if move == NULL:
        return "A Null never takes a trick, so shed it while the pot is empty."
    prey = beaten(move, unseen)
    tally = f"{name(move)} beats {prey} of the {len(unseen)} cards in other hands"
    if view.pot:
        return f"{stake} cards are at stake, and {tally}."
    if any(beaten(card, unseen) > prey for card in view.hand):
        return f"The pot is empty, so save your stronger cards. {tally}."
    return f"{tally}, and nothing you hold beats more."
