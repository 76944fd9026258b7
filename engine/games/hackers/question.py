"""What a seat is being asked, in the words that each way of reading a screen starts from."""

from typing import NamedTuple

from engine.games.hackers.cards import FACES, MALWARE, Card, lasting_effect, name_of, names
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
from engine.games.hackers.words import tr, tr_n
from engine.kit import later, who

SHOUT_BACK = later("Shout it back, or be called a lamer.")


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
        full = tr("**Draw** from the deck, or take the SNOOP card:")
        return Question(full, tr("**Draw**, or take the SNOOP card."), (view.snoop,))
    if view.step is PAYLOAD:
        full = tr(
            "**File** the card you drew, adding it to your FILES unplayed, or put it **under** the deck."
        )
        return Question(full, tr("Add the card you drew to FILES?"), view.payload)
    if view.step is DROP:
        extra = len(files) - FILES_LIMIT
        full = tr_n(
            "FILES hold three. **Drop** {n} card under the deck.",
            "FILES hold three. **Drop** {n} cards under the deck.",
            extra,
        )
        brief = tr_n("FILES hold three. **Drop** {n} card.", "FILES hold three. **Drop** {n} cards.", extra)
        return Question(full, brief, files)
    if view.step is BLOCK:
        return _block(view)
    if view.step is REMOVE:
        full = tr("**Remove** a card from the game. Nobody will see which.")
        return Question(full, tr("**Remove** a card from the game."), view.hand)
    if view.step is KEEP:
        return Question(
            tr("**Keep** one card. The rest go under the deck."),
            tr("**Keep** one. You lose the rest."),
            view.hand,
        )
    return _pass(view)


def _play(view: View) -> Question:
    if options(view) == [SKIP]:
        full = tr("Virus and Worm need another card in your FILES, so **skip** your play.")
        return Question(full, tr("Nothing can be played, so **skip**."), view.hand, _barred(view))
    brief = tr("**Play** a card into your FILES.")
    return Question(f"{brief} {_barred(view)}".strip(), brief, view.hand, _barred(view))


def _barred(view: View) -> str:
    barred = [] if view.files[view.turn] else [card for card in view.hand if card in MALWARE]
    if not barred:
        return ""
    return tr_n(
        "{cards} can't be the first.", "{cards} can't be the first.", len(barred), cards=names(barred)
    )


def _block(view: View) -> Question:
    card, files = threat(view), view.files[view.asked]
    attack, lost = name_of(card), names(at_stake(card, files))
    full = tr(
        "{name}'s {attack} would cost you {cards}. **Block** it by giving up {hackers}?",
        name=who(view.turn),
        attack=attack,
        cards=lost,
        hackers=names(blockers(files), "or"),
    )
    brief = tr("Give up a card to **block** {attack}?", attack=attack)
    danger = tr("{attack} would cost you {cards}.", attack=attack, cards=lost)
    return Question(full, brief, (*blockers(files), card), danger)


def _pass(view: View) -> Question:
    taker = neighbour(view)
    name = who(taker)
    if view.step is PASS_LEFT:
        brief = tr("**Pass** a card left, to **{name}**.", name=name)
        full = tr("**Pass** a card left, to **{name}**, who has no turn left.", name=name)
    else:
        brief = tr("**Pass** a card right, to **{name}**.", name=name)
        full = tr("**Pass** a card right, to **{name}**, who has no turn left.", name=name)
    if plays_again(view, taker):
        return Question(brief, brief, view.hand)
    return Question(full, brief, view.hand, tr("{name} has no turn left.", name=name))


def to_be_played(view: View) -> bool:
    """Whether the cards in question can still be played, or will only ever lie in FILES."""
    return not view.choosing or view.step not in (PAYLOAD, DROP)


def explained(view: View, card: Card) -> str:
    """What a card in question does, and what choosing it could cost."""
    effect = tr(FACES[card].effect) if to_be_played(view) else lasting_effect(card)
    if not view.choosing:
        return effect
    if lost := sunk(view, card):
        return f"{effect} {tr('It would cost you {cards}.', cards=names(lost))}"
    if targets := exposed(view, card):
        return f"{effect} {tr('It could be played against {cards} in your FILES.', cards=names(targets))}"
    return effect


def warning(view: View, card: Card) -> str:
    """What choosing a card in question could cost, in few enough words to stamp on it."""
    if not view.choosing:
        return ""
    if lost := sunk(view, card):
        return tr_n("You lose {n} card", "You lose {n} cards", len(lost))
    return tr("Can hit you") if exposed(view, card) else ""


def owes_a_shout(view: View) -> bool:
    return view.seat in view.silent and view.step is not OVER
