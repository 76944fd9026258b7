"""Computer players of Hammers Lasers Mirrors."""

from math import exp

from engine.games.hlm import mixing, rules
from engine.games.hlm.cards import DYNAMITE, ICE_CUBE, NULL, name
from engine.games.hlm.odds import HEIGHT, Mixture, beaten
from engine.games.hlm.rules import View
from engine.games.hlm.words import tr
from engine.kit import Chance, Move, Search, later

ITERATIONS = 150
ENDGAME = 3
"""With so few tricks left the scores matter more than the cards taken, and playouts are short."""
_KEEPS = {
    (ICE_CUBE, False): later("An Ice Cube keeps {n} cards from your rivals for now."),
    (ICE_CUBE, True): later(
        "An Ice Cube keeps {n} cards from your rivals for now, unless someone plays Dynamite."
    ),
    (NULL, False): later("A Null keeps the pot of {n} on the table."),
    (NULL, True): later("A Null keeps the pot of {n} on the table, unless someone plays Dynamite."),
}
"""By the card, and whether a rival holds the Dynamite."""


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
    if move == DYNAMITE:
        return tr("Dynamite takes all {n} cards at stake, whatever else is played.", n=stake)
    if move == NULL and not view.pot:
        return tr("A Null never takes a trick, so shed it while the pot is empty.")
    if move in (ICE_CUBE, NULL):
        return tr(_KEEPS[move, DYNAMITE in unseen], n=stake if move == ICE_CUBE else view.pot)
    prey = beaten(move, unseen)
    tally = tr("{card} beats {n} of the {all} cards in other hands", card=name(move), n=prey, all=len(unseen))
    if view.pot:
        return tr("{n} cards are at stake, and {tally}.", n=stake, tally=tally)
    if any(beaten(card, unseen) > prey for card in view.hand):
        return tr("The pot is empty, so save your stronger cards. {tally}.", tally=tally)
    return tr("{tally}, and nothing you hold beats more.", tally=tally)
