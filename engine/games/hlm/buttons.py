"""The hand as buttons. Each card keeps the place that it was dealt, so none moves as others are played."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.games.hlm.cards import (
    DYNAMITE,
    EMOJI,
    ICE_CUBE,
    KIND,
    KIND_NAMES,
    NUMBER,
    SPECIALS,
    Card,
    in_order,
    name,
)
from engine.games.hlm.faces import icon_name
from engine.games.hlm.rules import View
from engine.games.hlm.words import tr
from engine.kit import Choice, Row, fits_a_phone, later

ACROSS = 4
"""As many as fit a phone, if no label is longer than two characters."""


class _Look(NamedTuple):
    """How a row shows its special cards."""

    shortened: Mapping[Card, str]
    icons: Collection[Card]


_LOOKS = (
    _Look({}, icons=SPECIALS),
    _Look({ICE_CUBE: later("Ice")}, icons=SPECIALS),
    _Look({ICE_CUBE: later("Ice")}, icons=()),
    _Look({ICE_CUBE: later("Ice"), DYNAMITE: "TNT"}, icons=(DYNAMITE,)),
    _Look({ICE_CUBE: later("Ice"), DYNAMITE: "TNT"}, icons=()),
)
"""The fullest first."""


def buttons(view: View) -> tuple[Row, ...]:
    if view.seat is None or not view.hand:
        return ()
    dealt = Counter(in_order([*view.hand, *(trick.cards[view.seat] for trick in view.tricks)]))
    cards = list(dealt)
    return tuple(_row(cards[start : start + ACROSS], dealt, view) for start in range(0, len(cards), ACROSS))


def _row(cards: Sequence[Card], dealt: Mapping[Card, int], view: View) -> Row:
    """No label changes its width in play, so a row keeps the look that it was dealt."""
    for look in _LOOKS:
        row = tuple(_button(card, dealt[card], look, view) for card in cards)
        if fits_a_phone(row):
            break
    return Row(row)


def _button(card: Card, dealt: int, look: _Look, view: View) -> Choice:
    held, face_down = view.hand.count(card), card == view.face_down
    label, pictured = str(NUMBER[card]), True
    if card in SPECIALS:
        label = tr(look.shortened.get(card, KIND_NAMES[card])) + f" ×{held}" * (dealt > 1)
        pictured = card in look.icons
    idle = face_down or not held
    return Choice(
        label,
        move="" if idle else card,
        emoji=EMOJI[KIND[card]] * pictured,
        icon=icon_name(card) * pictured,
        spoken=_spoken(card, face_down=face_down, held=bool(held)),
        lit=face_down,
        idle=idle,
    )


def _spoken(card: Card, *, face_down: bool, held: bool) -> str:
    if face_down:
        return tr("{card}, face down", card=name(card))
    return name(card) if held else tr("{card}, played", card=name(card))
