"""How the game stands, in words: its progress, what a seat can count, and the result."""

from engine.games.hackers.cards import DATA, NAME, UNKNOWN, Card, names, total, worth
from engine.games.hackers.state import OVER, View
from engine.screen import Reckoning, who
from engine.wording import count, listed, ordinal


def progress(view: View) -> str:
    if view.step is OVER:
        return "Connection closed"
    if view.turns_left is None:
        return f"Round {view.round}" + (f", deal {view.deal}" if view.deal > 1 else "")
    return f"{count(view.turns_left, 'more turn')} after this" if view.turns_left else "The last turn"


def leaders(view: View) -> list[int]:
    totals = [total(files) for files in view.files]
    return [seat for seat, data in enumerate(totals) if data == max(totals)]


def neighbours(view: View) -> str:
    if view.seat is None:
        return ""
    left, right = (who((view.seat + offset) % len(view.files)) for offset in (1, -1))
    return f"{left} is on your left, and {right} on your right."


def remembered(view: View) -> str:
    """What the computers are given to remember, people are too."""
    notes = [
        f"{who(seat)} holds {names(known)}"
        for seat, hand in enumerate(view.hands)
        if seat != view.seat and (known := [card for card in hand if card != UNKNOWN])
    ]
    if deck := [f"{NAME[card]} {ordinal(at)}" for at, card in enumerate(view.deck, 1) if card != UNKNOWN]:
        notes.append(f"the deck has {', '.join(deck)}")
    if gone := [card for card in view.removed if card != UNKNOWN]:
        notes.append(f"you removed {names(gone)}")
    return f"You remember: {'; '.join(notes)}." if notes and view.seat is not None else ""


def counts(view: View) -> str:
    held = listed(f"{who(seat)} {len(hand)}" for seat, hand in enumerate(view.hands))
    unseen = f"Unaccounted for: {names(view.unseen)}." if view.unseen else ""
    return "\n".join(filter(None, [f"Cards in hand: {held}.", remembered(view), unseen]))


def reckoning(view: View) -> Reckoning | None:
    if view.step is not OVER:
        return None
    [winner], (best, second, *_) = leaders(view), sorted(map(total, view.files), reverse=True)
    replayed = f", after {count(view.deal - 1, 'tied deal')}" if view.deal > 1 else ""
    why = f"{who(winner)} has the most data in FILES, by {best - second}{replayed}."
    return Reckoning(why, tuple(map(_addition, view.files)))


def _addition(files: tuple[Card, ...]) -> str:
    parts = (
        f"{NAME[card]} {worth(card, files)}{' (doubled)' * (worth(card, files) > DATA[card])}"
        for card in files
    )
    return " + ".join(parts) or "empty FILES"
