"""What a seat is being asked, in the words that each way of reading a screen starts from."""

from typing import NamedTuple

from engine.games.hackers.cards import FACES, MALWARE, NAME, Card, lasting_effect, names
from engine.games.hackers.choices import (
    FILES_LIMIT,
    SKIP,
    at_stake,
    blockers,
    neighbour,
    options,
    plays_again,
    threat,
)
from engine.games.hackers.risks import exposed, sunk
from engine.games.hackers.state import BLOCK, DRAW, DROP, KEEP, OVER, PASS_LEFT, PAYLOAD, PLAY, REMOVE, View
from engine.screen import who
from engine.wording import count

SHOUT_BACK = "Shout it back, or be called a lamer."


class Question(NamedTuple):
    full: str
    """In Markdown."""
    brief: str
    """For one line of a phone."""
    cards: tuple[Card, ...]
    """Those whose effects bear on the answer."""
    news: str = ""
    """What led to it, if the full question says so and the brief one has no room."""


def question(view: View) -> Question | None:
    if not view.choosing:
        return None
    files = view.files[view.asked]
    if view.step is PLAY:
        return _play(view)
    if view.step is DRAW:
        assert view.snoop
        full = "**Draw** from the deck, or take the SNOOP card:"
        return Question(full, "**Draw**, or take the SNOOP card.", (view.snoop,))
    if view.step is PAYLOAD:
        full = "**File** the card you drew, adding it to your FILES unplayed, or put it **under** the deck."
        return Question(full, "Add the card you drew to FILES?", view.payload)
    if view.step is DROP:
        extra = count(len(files) - FILES_LIMIT, "card")
        full = f"FILES hold three. **Drop** {extra} under the deck."
        return Question(full, f"FILES hold three. **Drop** {extra}.", files)
    if view.step is BLOCK:
        return _block(view)
    if view.step is REMOVE:
        full = "**Remove** a card from the game. Nobody will see which."
        return Question(full, "**Remove** a card from the game.", view.hand)
    if view.step is KEEP:
        return Question(
            "**Keep** one card. The rest go under the deck.", "**Keep** one. You lose the rest.", view.hand
        )
    return _pass(view)


def _play(view: View) -> Question:
    if options(view) == [SKIP]:
        full = "Virus and Worm need another card in your FILES, so **skip** your play."
        return Question(full, "Nothing can be played, so **skip**.", view.hand, _barred(view))
    brief = "**Play** a card into your FILES."
    return Question(f"{brief} {_barred(view)}".strip(), brief, view.hand, _barred(view))


def _barred(view: View) -> str:
    barred = [] if view.files[view.turn] else [card for card in view.hand if card in MALWARE]
    return f"{names(barred)} can't be the first." if barred else ""


def _block(view: View) -> Question:
    card, files = threat(view), view.files[view.asked]
    danger = f"{NAME[card]} would cost you {names(at_stake(card, files))}."
    full = f"{who(view.turn)}'s {danger} **Block** it by giving up {names(blockers(files), 'or')}?"
    return Question(full, f"Give up a card to **block** {NAME[card]}?", (*blockers(files), card), danger)


def _pass(view: View) -> Question:
    side, taker = "left" if view.step is PASS_LEFT else "right", neighbour(view)
    start = f"**Pass** a card {side}, to **{who(taker)}**"
    if plays_again(view, taker):
        return Question(f"{start}.", f"{start}.", view.hand)
    return Question(
        f"{start}, who has no turn left.", f"{start}.", view.hand, f"{who(taker)} has no turn left."
    )


def to_be_played(view: View) -> bool:
    """Whether the cards in question can still be played, or will only ever lie in FILES."""
    return not view.choosing or view.step not in (PAYLOAD, DROP)


def explained(view: View, card: Card) -> str:
    """What a card in question does, and what choosing it could cost."""
    effect = FACES[card].effect if to_be_played(view) else lasting_effect(card)
    if not view.choosing:
        return effect
    if lost := sunk(view, card):
        return f"{effect} It would cost you {names(lost)}."
    if targets := exposed(view, card):
        return f"{effect} It could be played against {names(targets)} in your FILES."
    return effect


def warning(view: View, card: Card) -> str:
    """What choosing a card in question could cost, in few enough words to stamp on it."""
    if not view.choosing:
        return ""
    if lost := sunk(view, card):
        return f"You lose {count(len(lost), 'card')}"
    return "Can hit you" if exposed(view, card) else ""


def owes_a_shout(view: View) -> bool:
    return view.seat in view.silent and view.step is not OVER
