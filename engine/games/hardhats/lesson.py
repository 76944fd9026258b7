"""The first game of Hardhats. With six players it is twelve rounds long, so the learner sees how it ends."""

from collections.abc import Iterator

from engine.games.hardhats.cards import POINTS, TOOL, Card
from engine.games.hardhats.rules import TURNS, View, captures
from engine.kit import Lesson, Tip, later


def _takes(view: View) -> Iterator[tuple[Card, Card]]:
    """Each card in hand, with each table card that it would take."""
    return ((card, taken) for card in view.hand for taken in captures(card, view.table))


def _by_turn(view: View, turn: int) -> bool:
    """A learner who ignores the hints may never meet a rule, and is told of it by this turn anyway."""
    return TURNS - view.turns_left >= (turn - 1) * len(view.held)


LESSON = Lesson[View](
    seed=b"hardhats lesson 168",
    seats=6,
    moves=11,
    tips=[
        Tip(
            lambda view: True,
            later(
                "Each turn you draw a card, then play one face up. It takes every card on the table that it "
                "defeats, and the most points wins."
            ),
        ),
        Tip(
            lambda view: not view.table,
            later(
                "The number in a card's name is its **rank**. Ranks 1, 2, 3 and 4 are worth 1, 2, 5 and 10 "
                "points. There is nothing to take yet, so start with something cheap."
            ),
        ),
        Tip(
            lambda view: any(TOOL[card] != TOOL[taken] for card, taken in _takes(view)) or _by_turn(view, 2),
            later(
                "Each tool defeats the three shown under its name, at any rank. Its button shows the score."
            ),
        ),
        Tip(
            lambda view: any(TOOL[card] == TOOL[taken] for card, taken in _takes(view)) or _by_turn(view, 4),
            later("A card also takes lower ranks of its own tool: Hammer 3 takes Hammer 1 and Hammer 2."),
        ),
        Tip(
            lambda view: (
                any(view.table[taken] == view.seat for _, taken in _takes(view)) or _by_turn(view, 5)
            ),
            later(
                "You can take your own cards too. Until you do, anyone else can; once taken, they are safe."
            ),
        ),
        Tip(
            lambda view: any(POINTS[card] == 10 for card, _ in _takes(view)) or _by_turn(view, 3),
            later("Your card stays on the table for others to take, and a rank 4 gives them 10 points."),
        ),
        Tip(
            lambda view: not view.deck,
            later("Once the deck is empty there are no more draws. Play goes on until every hand is empty."),
        ),
        Tip(
            lambda view: len(view.hand) <= 3,
            later(
                "At the end you keep whatever is still in front of you. Big cards are safest last, and your "
                "very last card plays itself."
            ),
        ),
    ],
)
