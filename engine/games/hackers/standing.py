"""How the game stands, in words: its progress, what a seat can count, and the result."""

from engine.games.hackers.cards import DATA, UNKNOWN, Card, name_of, names, total, worth
from engine.games.hackers.state import OVER, View
from engine.games.hackers.words import tr, tr_n
from engine.kit import Reckoning, joined, listed, ordinal, who


def progress(view: View) -> str:
    if view.step is OVER:
        return tr("Connection closed")
    if view.turns_left is None:
        if view.deal > 1:
            return tr("Round {n}, deal {deal}", n=view.round, deal=view.deal)
        return tr("Round {n}", n=view.round)
    if view.turns_left:
        return tr_n("{n} more turn after this", "{n} more turns after this", view.turns_left)
    return tr("The last turn")


def leaders(view: View) -> list[int]:
    totals = [total(files) for files in view.files]
    return [seat for seat, data in enumerate(totals) if data == max(totals)]


def neighbours(view: View) -> str:
    if view.seat is None:
        return ""
    left, right = (who((view.seat + offset) % len(view.files)) for offset in (1, -1))
    return tr("{left} is on your left, and {right} on your right.", left=left, right=right)


def remembered(view: View) -> str:
    """What the computers are given to remember, people are too."""
    notes = [
        tr("{name} holds {cards}", name=who(seat), cards=names(known))
        for seat, hand in enumerate(view.hands)
        if seat != view.seat and (known := [card for card in hand if card != UNKNOWN])
    ]
    if deck := [f"{name_of(card)} {ordinal(at)}" for at, card in enumerate(view.deck, 1) if card != UNKNOWN]:
        # To translators: each card comes with its place from the top, as in "Virus 3rd".
        notes.append(tr("the deck has {cards}", cards=", ".join(deck)))
    if gone := [card for card in view.removed if card != UNKNOWN]:
        notes.append(tr("you removed {cards}", cards=names(gone)))
    return tr("You remember: {facts}.", facts="; ".join(notes)) if notes and view.seat is not None else ""


def counts(view: View) -> str:
    held = listed(f"{who(seat)} {len(hand)}" for seat, hand in enumerate(view.hands))
    unseen = tr("Unaccounted for: {cards}.", cards=names(view.unseen)) if view.unseen else ""
    return joined(tr("Cards in hand: {counts}.", counts=held), remembered(view), unseen, by="\n")


def reckoning(view: View) -> Reckoning | None:
    if view.step is not OVER:
        return None
    [winner], (best, second, *_) = leaders(view), sorted(map(total, view.files), reverse=True)
    why = tr("{name} has the most data in FILES, by {gap}.", name=who(winner), gap=best - second)
    if view.deal > 1:
        why = tr_n(
            "{name} has the most data in FILES, by {gap}, after {n} tied deal.",
            "{name} has the most data in FILES, by {gap}, after {n} tied deals.",
            view.deal - 1,
            name=who(winner),
            gap=best - second,
        )
    return Reckoning(why, tuple(map(_addition, view.files)))


def _addition(files: tuple[Card, ...]) -> str:
    return " + ".join(_term(card, worth(card, files)) for card in files) or tr("empty FILES")


def _term(card: Card, data: int) -> str:
    term = f"{name_of(card)} {data}"
    return tr("{card} (doubled)", card=term) if data > DATA[card] else term
