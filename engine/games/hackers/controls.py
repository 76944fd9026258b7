"""The buttons of HACKERS: one to a row, in the order of the cards that the picture shows above them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.contract import Move
from engine.games.hackers.cards import BAUD, FACES, NAME, Card, names, total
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
from engine.games.hackers.notation import describe
from engine.games.hackers.question import warning
from engine.games.hackers.state import BLOCK, DRAW, DROP, OVER, PASS_RIGHT, PAYLOAD, PLAY, View
from engine.screen import Choice, Menu, Row, rows
from engine.wording import count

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
_SHOUT = Choice(
    "HACK THE PLANET!", move=SHOUT, emoji="📣", icon="planet", lit=True, spoken="Shout HACK THE PLANET"
)
_SHORT_SHOUT = replace(_SHOUT, label="Shout", emoji="", icon="")
_BESIDE_THE_SHOUT = 21
"""The longest label that still fits the row of a phone."""
_SPARE_ROW = {
    DRAW: "Next: pass left",
    PASS_RIGHT: "Passed left",
    BLOCK: "You are under attack",
    PAYLOAD: "Filing is optional",
}
"""Most turns have only two answers at these steps, which leaves a row to say where the turn has got to."""
_EMPTY = "Empty"


def needs_menu(view: View) -> bool:
    return view.choosing and len(options(view)) > BUTTONS


def controls(view: View) -> tuple[Row | Menu, ...]:
    if view.seat is None or view.step is OVER:
        return ()
    shout = [_SHOUT] if view.seat in view.silent else []
    if needs_menu(view):
        return *rows(shout), _menu(view)
    buttons = _answers(view) if view.choosing else _waiting(view.hand)
    # The shout is always at the top left, so that no card ever takes its place under a thumb.
    if shout and len(buttons) == BUTTONS:
        return Row((_SHORT_SHOUT, _abridged(view, buttons[0]))), *rows(buttons[1:], 1)
    spare = [Choice(label, idle=True) for label in _spare_rows(view)][: BUTTONS - len(shout) - len(buttons)]
    return rows([*shout, *spare, *buttons], 1)


def _spare_rows(view: View) -> tuple[str, ...]:
    """They keep the picture where it is, and say why they hold no card."""
    if view.choosing:
        return _SPARE_ROW.get(view.step, _EMPTY), _EMPTY
    return "Not your move", f"You hold {count(len(view.hand), 'card')}", _EMPTY


def _abridged(view: View, button: Choice) -> Choice:
    """The button as it fits beside the shout."""
    if len(button.label) <= _BESIDE_THE_SHOUT:
        return button
    if button.move and view.step in (BLOCK, DRAW):
        label = describe(view, button.move).removesuffix(" from the deck")
    else:
        label = NAME[view.hand[0]]
    return replace(button, label=label, spoken=button.label)


def _waiting(cards: Sequence[Card]) -> list[Choice]:
    """Cards that cannot be played yet wait where their buttons will be."""
    return [Choice(f"Play {NAME[card]}", emoji=DOTS[BAUD[card]], icon=card, idle=True) for card in cards]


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
        label += f" (leaves {total(after_answering(view, move))})"
    elif move == DRAW_SNOOP:
        label = label.removesuffix(" from SNOOP")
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
    return Menu(f"Pick a card to {view.step}", tuple([_item(view, move) for move in options(view)]))


def _item(view: View, move: Move) -> Choice:
    [card] = cards_in(move)
    detail = ". ".join(filter(None, [warning(view, card), FACES[card].effect]))
    return replace(_button(view, move), detail=detail)


def _drop_menu(view: View) -> Menu:
    kept = {move: after_answering(view, move) for move in options(view)}
    choices = (
        replace(
            _button(view, move),
            label=names(cards_in(move)),
            detail=f"Leaves {total(kept[move])} data: {names(kept[move])}",
        )
        for move in sorted(kept, key=lambda move: -total(kept[move]))
    )
    return Menu("Cards to drop", tuple(choices))
