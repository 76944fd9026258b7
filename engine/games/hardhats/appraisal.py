"""What each card in hand is worth playing now, in points, judged from the cards not yet seen."""

from collections.abc import Set
from math import comb

from engine.games.hardhats.cards import POINTS, PREY, THREATS, Card, points
from engine.games.hardhats.rules import View, captures

FOLLOW_UP = 0.7
"""How often a card that survives the round, and that we can take, is what we then go for."""
USUAL_RISK = 0.75
PATIENCE = 0.5
"""A card that is safe now will still be safe later, so there is less hurry to play it."""
REACH = 4.3
"""How many of the unseen cards a hand gets a go at before its gaps are filled."""
FEWEST_UNSEEN = 20


def appraise(view: View) -> dict[Card, float]:
    unseen = set(view.unseen)
    rivals = len(view.held) - 1
    risks = {card: risk(card, unseen, view) for card in (*view.table, *view.hand)}

    def worth(card: Card) -> float:
        taken = captures(card, view.table)
        reach = frozenset[Card]().union(*[PREY[kept] for kept in view.hand if kept != card])
        total = points(taken) + POINTS[card] * PATIENCE * (risks[card] - USUAL_RISK) / rivals
        for left in (*view.table, card):
            if left not in taken:
                ours_next = FOLLOW_UP * (1 - risks[left]) if left in reach else 0
                total += POINTS[left] * (ours_next - risks[left] / rivals)
        given_up = points((PREY[card] & unseen) - reach)
        return total - REACH * given_up / max(len(unseen), FEWEST_UNSEEN)

    return {card: worth(card) for card in view.hand}


def risk(card: Card, unseen: Set[Card], view: View) -> float:
    """The chance that some rival will hold a card that defeats this one, before our next turn."""
    in_hands = len(unseen) - max(0, view.deck - (len(view.held) - 1))
    harmless = len(unseen - THREATS[card])
    return 1 - comb(harmless, in_hands) / comb(len(unseen), in_hands)
