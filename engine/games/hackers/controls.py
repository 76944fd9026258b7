"""The buttons of HACKERS: one to a row, in the order of the cards that the picture shows above them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.hackers.cards import BAUD, FACES, Card, name_of, names, total
from engine.games.hackers.choices import (
    ACCEPT,
    DRAW_BOTTOM,
    DRAW_DECK,
    DRAW_SNOOP,
    FILE,
    SHOUT,
    SKIP,
    UNDER,
    after_answering,
    cards_in,
    options,
    threat,
)
from engine.games.hackers.notation import cards_to_draw, describe
from engine.games.hackers.question import warning
from engine.games.hackers.state import (
    BLOCK,
    DRAW,
    DROP,
    KEEP,
    OVER,
    PASS_LEFT,
    PASS_RIGHT,
    PAYLOAD,
    PLAY,
    REMOVE,
    View,
)
from engine.games.hackers.words import tr, tr_n
from engine.kit import Choice, Menu, Move, Row, joined, later, rows

BUTTONS = 3
"""A hand's usual size. A longer list of answers is a menu."""
DOTS = {300: "🟢", 1200: "🔷", 2400: "🟪"}
"""A shape for each baud, so that none rests on its colour."""
_EMOJI = {
    DRAW_DECK: "💾",
    DRAW_BOTTOM: "📞",
    DRAW_SNOOP: "👀",
    FILE: "📁",
    UNDER: "🔻",
    ACCEPT: "💥",
    SKIP: "⏩",
}
_BESIDE_THE_SHOUT = 21
"""The longest label that still fits the row of a phone."""
_SPARE_ROW = {
    DRAW: later("Next: pass left"),
    PASS_RIGHT: later("Passed left"),
    BLOCK: later("You are under attack"),
    PAYLOAD: later("Filing is optional"),
}
"""Most turns have only two answers at these steps, which leaves a row to say where the turn has got to."""
_EMPTY = later("Empty")
_PICK = {
    PLAY: later("Pick a card to play"),
    REMOVE: later("Pick a card to remove"),
    PASS_LEFT: later("Pick a card to pass left"),
    PASS_RIGHT: later("Pick a card to pass right"),
    KEEP: later("Pick a card to keep"),
}


def needs_menu(view: View) -> bool:
    return view.choosing and len(options(view)) > BUTTONS


def controls(view: View) -> tuple[Row | Menu, ...]:
    if view.seat is None or view.step is OVER:
        return ()
    shout = [_shout()] if view.seat in view.silent else []
    if needs_menu(view):
        return *rows(shout), _menu(view)
    buttons = _answers(view) if view.choosing else _waiting(view.hand)
    # The shout is always at the top left, so that no card ever takes its place under a thumb.
    if shout and len(buttons) == BUTTONS:
        # To translators: a verb, on a button with room for 7 letters.
        short = replace(shout[0], label=tr("Shout"), emoji="", icon="")
        return Row((short, _abridged(view, buttons[0]))), *rows(buttons[1:], 1)
    spare = [Choice(label, idle=True) for label in _spare_rows(view)][: BUTTONS - len(shout) - len(buttons)]
    return rows([*shout, *spare, *buttons], 1)


def _shout() -> Choice:
    spoken = tr("Shout HACK THE PLANET")
    return Choice(tr("HACK THE PLANET!"), move=SHOUT, emoji="📣", icon="planet", lit=True, spoken=spoken)


def _spare_rows(view: View) -> tuple[str, ...]:
    """They keep the picture where it is, and say why they hold no card."""
    if view.choosing:
        return tr(_SPARE_ROW.get(view.step, _EMPTY)), tr(_EMPTY)
    return tr("Not your move"), tr_n("You hold {n} card", "You hold {n} cards", len(view.hand)), tr(_EMPTY)


def _abridged(view: View, button: Choice) -> Choice:
    """The button as it fits beside the shout."""
    if len(button.label) <= _BESIDE_THE_SHOUT:
        return button
    if button.move == DRAW_DECK:
        label = tr_n("Draw {n} card", "Draw {n} cards", cards_to_draw(view))
    elif button.move and view.step is BLOCK:
        label = describe(view, button.move)
    else:
        label = name_of(view.hand[0])
    return replace(button, label=label, spoken=button.label)


def _waiting(cards: Sequence[Card]) -> list[Choice]:
    """Cards that cannot be played yet wait where their buttons will be."""
    return [
        Choice(tr("Play {card}", card=name_of(card)), emoji=DOTS[BAUD[card]], icon=card, idle=True)
        for card in cards
    ]


def _answers(view: View) -> list[Choice]:
    answers = options(view)
    if view.step is DRAW:
        answers.sort(key=DRAW_BOTTOM.__eq__)
    if view.step is not PLAY or answers == [SKIP]:
        return [_button(view, move) for move in answers]
    playable = {cards_in(move)[0]: _button(view, move) for move in answers}
    return [playable.get(card, idle) for card, idle in zip(view.hand, _waiting(view.hand), strict=True)]


def _button(view: View, move: Move) -> Choice:
    label = describe(view, move)
    if view.step is BLOCK:
        # To translators: n is the data that would be left in the player's FILES.
        label = tr("{answer} (leaves {n})", answer=label, n=total(after_answering(view, move)))
    elif move == DRAW_SNOOP and view.snoop:
        label = tr("Take {card}", card=name_of(view.snoop))
    if cards := cards_in(move):
        return Choice(label, move=move, emoji=DOTS[BAUD[cards[0]]], icon=cards[0])
    return Choice(label, move=move, emoji=_EMOJI[move], icon=_icon(view, move))


def _icon(view: View, move: Move) -> str:
    if move == ACCEPT:
        return threat(view)
    if move == FILE:
        return view.payload[0]
    return {DRAW_SNOOP: view.snoop or "", DRAW_BOTTOM: "tap", SKIP: ""}.get(move, "deck")


def _menu(view: View) -> Menu:
    if view.step is DROP:
        return _drop_menu(view)
    return Menu(tr(_PICK[view.step]), tuple([_item(view, move) for move in options(view)]))


def _item(view: View, move: Move) -> Choice:
    [card] = cards_in(move)
    detail = joined(warning(view, card), tr(FACES[card].effect), by=". ")
    return replace(_button(view, move), detail=detail)


def _drop_menu(view: View) -> Menu:
    kept = {move: after_answering(view, move) for move in options(view)}
    choices = (
        replace(
            _button(view, move),
            label=names(cards_in(move)),
            detail=tr("Leaves {n} data: {cards}", n=total(kept[move]), cards=names(kept[move])),
        )
        for move in sorted(kept, key=lambda move: -total(kept[move]))
    )
    return Menu(tr("Cards to drop"), tuple(choices))
