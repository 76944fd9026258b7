"""The hand as buttons. Each card keeps the place that it was dealt, so none moves as others are played."""

from engine.games.hlm.cards import EMOJI, KIND, NUMBER, SPECIALS, Card, in_order, name
from engine.games.hlm.faces import icon_name
from engine.games.hlm.rules import View
from engine.screen import Choice, Row, rows

ACROSS = 4
"""As many as fit a phone, if no label is longer than two characters."""


def buttons(view: View) -> tuple[Row, ...]:
    if view.seat is None or not view.hand:
        return ()
    dealt = in_order([*view.hand, *(trick.cards[view.seat] for trick in view.tricks)])
    return rows((_button(card, view) for card in dict.fromkeys(dealt)), ACROSS)


def _button(card: Card, view: View) -> Choice:
    """A card with no number says how many of it you hold."""
    held, face_down = view.hand.count(card), card == view.face_down
    idle = face_down or not held
    return Choice(
        f"×{held}" if card in SPECIALS else str(NUMBER[card]),
        move="" if idle else card,
        emoji=EMOJI[KIND[card]],
        icon=icon_name(card),
        spoken=name(card) + (", face down" if face_down else "" if held else ", played"),
        lit=face_down,
        idle=idle,
    )
