"""What each card in hand is worth playing now, in points, judged from the cards not yet seen."""

from collections.abc import Set
from math import comb

from engine.games.hardhats.cards import POINTS, PREY, THREATS, Card, points
from engine.games.hardhats.rules import View, captures

FOLLOW_UP = 0.7
"""How often we go on to take a card that lasts the round, if we can."""
USUAL_RISK = 0.75
PATIENCE = 0.5
"""How much to favour playing a card that is riskier than usual, and keeping a safe one for the end."""
MEETINGS = 5
"""How many new cards a hand meets before its draws fill a gap."""
FEWEST_UNSEEN = 20
"""Late in the game the few cards left would otherwise outweigh the table."""


def on_the_table(view: View) -> dict[Card, float]:
    """What a card takes, less what it leaves for the others, plus what it leaves for our next turn."""
    unseen, rivals = set(view.unseen), len(view.held) - 1
    risks = {card: risk(card, unseen, view) for card in (*view.table, *view.hand)}

    def worth(card: Card) -> float:
        taken, reach = captures(card, view.table), _reach_without(card, view)
        total = points(taken) + POINTS[card] * PATIENCE * (risks[card] - USUAL_RISK) / rivals
        for left in (*view.table, card):
            if left not in taken:
                ours_next = FOLLOW_UP * (1 - risks[left]) if left in reach else 0
                total += POINTS[left] * (ours_next - risks[left] / rivals)
        return total

    return {card: worth(card) for card in view.hand}


def in_the_long_run(view: View) -> dict[Card, float]:
    """A card's worth on the table, less the later captures that no other card in hand could make."""
    unseen = set(view.unseen)
    odds = MEETINGS / max(len(unseen), FEWEST_UNSEEN)
    return {
        card: worth - odds * points((PREY[card] & unseen) - _reach_without(card, view))
        for card, worth in on_the_table(view).items()
    }


def risk(card: Card, unseen: Set[Card], view: View) -> float:
    """The chance that some rival will hold a card that defeats this one, before our next turn."""
    in_hands = len(unseen) - max(0, view.deck - (len(view.held) - 1))
    harmless = len(unseen - THREATS[card])
    return 1 - comb(harmless, in_hands) / comb(len(unseen), in_hands)


def _reach_without(card: Card, view: View) -> frozenset[Card]:
    return frozenset[Card]().union(*[PREY[kept] for kept in view.hand if kept != card])
