"""The screens of HACKERS in whole sentences, for a screen reader."""

from collections.abc import Iterable

from engine.games.hackers.cards import BAUD, DATA, NAME, Card, total, worth
from engine.games.hackers.question import SHOUT_BACK, explained, owes_a_shout, question
from engine.games.hackers.standing import neighbours, progress
from engine.games.hackers.state import OVER, View
from engine.screen import Spoken, who
from engine.wording import count


def spoken(view: View) -> Spoken:
    return Spoken(board=" ".join(_board(view)), hand=_hand(view), prompt=" ".join(_prompt(view)))


def _card(card: Card, data: int) -> str:
    return f"{NAME[card]}, {data} data, {BAUD[card]} baud"


def _board(view: View) -> Iterable[str]:
    if view.turns_left is not None and view.step is not OVER:
        yield "HACK THE PLANET has been called."
    yield f"{progress(view)}."
    for seat, files in enumerate(view.files):
        owner = "Your" if seat == view.seat else f"{who(seat)}'s"
        cards = "; ".join(_card(card, worth(card, files)) for card in files)
        yield f"{owner} FILES hold {total(files)} data: {cards}." if files else f"{owner} FILES are empty."
    if view.step is OVER:
        return
    yield f"The deck has {count(len(view.deck), 'card')}."
    yield f"The SNOOP card is {_card(view.snoop, DATA[view.snoop])}." if view.snoop else "SNOOP is empty."
    if view.seat is not None:
        yield neighbours(view)


def _hand(view: View) -> str:
    if view.seat is None or view.step is OVER:
        return ""
    asked = question(view)
    if asked and asked.cards != view.hand:
        cards = "; ".join(_card(card, DATA[card]) for card in view.hand)
        return f"You hold {cards or 'no cards'}."
    return " ".join([f"You hold {count(len(view.hand), 'card')}.", *_explained(view, view.hand)])


def _prompt(view: View) -> Iterable[str]:
    if asked := question(view):
        yield asked.full.replace("**", "")
        if asked.cards != view.hand:
            yield from _explained(view, asked.cards)
    if owes_a_shout(view):
        yield f"HACK THE PLANET! {SHOUT_BACK}"


def _explained(view: View, cards: Iterable[Card]) -> list[str]:
    return [f"{_card(card, DATA[card])}. {explained(view, card)}" for card in cards]
