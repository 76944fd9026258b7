"""The screens of HACKERS in whole sentences, for a screen reader."""

from collections.abc import Iterable

from engine.games.hackers.cards import BAUD, DATA, Card, name_of, total, worth
from engine.games.hackers.question import SHOUT_BACK, explained, owes_a_shout, question
from engine.games.hackers.standing import neighbours, progress
from engine.games.hackers.state import OVER, View
from engine.games.hackers.words import tr, tr_n
from engine.kit import Spoken, who


def spoken(view: View) -> Spoken:
    return Spoken(board=" ".join(_board(view)), hand=_hand(view), prompt=" ".join(_prompt(view)))


def _card(card: Card, data: int) -> str:
    return tr("{card}, {n} data, {baud} baud", card=name_of(card), n=data, baud=BAUD[card])


def _board(view: View) -> Iterable[str]:
    if view.turns_left is not None and view.step is not OVER:
        yield tr("HACK THE PLANET has been called.")
    yield f"{progress(view)}."
    yield from (_files(view, seat) for seat in range(len(view.files)))
    if view.step is OVER:
        return
    yield tr_n("The deck has {n} card.", "The deck has {n} cards.", len(view.deck))
    if view.snoop:
        yield tr("The SNOOP card is {card}.", card=_card(view.snoop, DATA[view.snoop]))
    else:
        yield tr("SNOOP is empty.")
    if view.seat is not None:
        yield neighbours(view)


def _files(view: View, seat: int) -> str:
    files, name = view.files[seat], who(seat)
    if not files:
        return (
            tr("Your FILES are empty.") if seat == view.seat else tr("{name}'s FILES are empty.", name=name)
        )
    cards = "; ".join(_card(card, worth(card, files)) for card in files)
    if seat == view.seat:
        return tr("Your FILES hold {n} data: {cards}.", n=total(files), cards=cards)
    return tr("{name}'s FILES hold {n} data: {cards}.", name=name, n=total(files), cards=cards)


def _hand(view: View) -> str:
    if view.seat is None or view.step is OVER:
        return ""
    asked = question(view)
    if asked and asked.cards != view.hand:
        cards = "; ".join(_card(card, DATA[card]) for card in view.hand)
        return tr("You hold {cards}.", cards=cards) if cards else tr("You hold no cards.")
    held = tr_n("You hold {n} card", "You hold {n} cards", len(view.hand))
    return " ".join([f"{held}.", *_explained(view, view.hand)])


def _prompt(view: View) -> Iterable[str]:
    if asked := question(view):
        yield asked.full.replace("**", "")
        if asked.cards != view.hand:
            yield from _explained(view, asked.cards)
    if owes_a_shout(view):
        yield f"{tr('HACK THE PLANET!')} {tr(SHOUT_BACK)}"


def _explained(view: View, cards: Iterable[Card]) -> list[str]:
    return [f"{_card(card, DATA[card])}. {explained(view, card)}" for card in cards]
