"""The screen and the log of the solitaire. Nothing on them is secret."""

from engine.contract import Event
from engine.games.beamz import misfits, sentences
from engine.games.beamz.cards import KINDS, RAYS, Card, called, label, one
from engine.games.beamz.diagram import diagram, key
from engine.games.beamz.grid import Cell
from engine.games.beamz.keypad import keypad
from engine.games.beamz.solitaire.art import Table, in_use
from engine.games.beamz.solitaire.rules import (
    DISCARD,
    DRAW,
    GRID,
    Discarded,
    Drew,
    Ended,
    Ending,
    Laid,
    View,
    moves,
)
from engine.screen import MAX_ALT, Choice, Glance, Menu, Picture, Reckoning, Row, Screen, Spoken
from engine.wording import count


def present(view: View, draft: str) -> Screen:
    window, asked = in_use(view.board), bool(moves(view))
    scene = Table(
        note=view.level.title(),
        cards=tuple(view.board.cards),
        window=window,
        latest=view.laid[-1],
        offers=tuple(view.cells),
        target=view.target,
        deck=view.deck,
        held=view.held,
        discard=view.discard,
        exposed=_is_exposed(view),
    )
    return Screen(
        picture=Picture(scene, _alt(view)),
        text=_text(view),
        diagram=diagram(view.board, window, view.cells),
        key=key(window, view.cells),
        prompt=_prompt(view, f"**{label(view.card)}**") if asked else "",
        controls=_controls(view) if asked else (),
        counts=f"In the deck: {sentences.counted(view.unseen) or 'nothing'}.",
        glance=Glance(
            scores=(count(view.score, "ray"),), news=_news(view), prompt=_brief_prompt(view) if asked else ""
        ),
        spoken=Spoken(
            board=_spoken_board(view),
            hand=_spoken_cards(view),
            prompt=_spoken_prompt(view) if asked else "",
        ),
        reckoning=_reckoning(view, view.ending) if view.ending else None,
    )


def _is_exposed(view: View) -> bool:
    """Whether a card may yet be drawn with nowhere to put it if it does not fit."""
    winning = view.held and len(view.laid) + 1 == view.target
    return bool(view.discard and view.deck and not view.ending and not winning)


def _is_starting(view: View) -> bool:
    return len(view.laid) == 1 and not view.discard


def _fatal_draws(view: View) -> int:
    return sum(1 for card in view.unseen if not view.board.joins(card))


def _advice(view: View) -> str:
    """What must be known before it matters. A choice to draw has its own odds, in the prompt."""
    if _is_starting(view):
        return (
            f"Get {view.target} cards onto the table, each joining a ray. "
            "The discard saves you from one card that fits nowhere, but not from two."
        )
    if _is_exposed(view) and view.held:
        return "While the discard is full, the next card that fits nowhere ends the game."
    return ""


def _news(view: View) -> str:
    """In between, the log's last line says it."""
    if view.ending:
        return _why(view.ending, view.held, view.target)
    return "Each card must join an open ray." if _is_starting(view) else ""


def _text(view: View) -> str:
    progress = f"{view.level.title()}: **{len(view.laid)}** of {view.target} cards · {view.score} rays"
    held = f"In hand: {label(view.held)} · " if view.held else ""
    discard = label(view.discard) if view.discard else "empty"
    lines = (progress, f"{held}Discard: {discard}", f"-# {view.deck} in the deck", _advice(view))
    return "\n".join(filter(None, lines))


def _standing(view: View) -> str:
    return f"{view.level.title()}: {len(view.laid)} of {view.target} cards, with {count(view.score, 'ray')}."


def _alt(view: View) -> str:
    fits = f" {misfits.fits(GRID, view.card, view.cells)}" if view.cells else ""
    position = f"{_standing(view)} {_spoken_cards(view)}{fits}"
    whole = f"{position} On the table: {sentences.laid(GRID, view.board.cards)}"
    return whole if len(whole) <= MAX_ALT else position


def _spoken_board(view: View) -> str:
    return (
        f"{_standing(view)} The deck has {count(view.deck, 'card')}. "
        f"On the table: {sentences.laid(GRID, view.board.cards)} {sentences.openings(view.board)}"
    )


def _spoken_cards(view: View) -> str:
    held = f"You hold {one(view.held)}. " if view.held else ""
    discard = one(view.discard) if view.discard else "empty"
    return f"{held}The discard is {discard}.{sentences.tees((view.held, view.discard))}"


def _prompt(view: View, card: str) -> str:
    if view.held:
        return f"Lay {card}{'' if view.discard else ', or discard it'}."
    if not view.deck:
        return f"Lay the discard, {card}."
    fatal = _fatal_draws(view)
    risk = f"{fatal} of the deck's {count(view.deck, 'card')} would fit nowhere and lose the game."
    return f"Lay the discard, {card}, or draw. {risk if fatal else 'Any card would fit.'}"


def _spoken_prompt(view: View) -> str:
    parts = (
        _advice(view),
        _prompt(view, f"the {called(view.card)}"),
        misfits.fits(GRID, view.card, view.cells),
    )
    return " ".join(filter(None, parts))


def _brief_prompt(view: View) -> str:
    """It carries the goal and the warnings, since the news gives way on a crowded screen."""
    if _is_starting(view):
        return f"Goal: {view.target} cards. Lay or discard this."
    if view.held:
        return "Lay it. ⚠️ The next misfit loses." if _is_exposed(view) else _prompt(view, "your card")
    if not view.deck:
        return "Lay the discard."
    fatal = _fatal_draws(view)
    risk = f"⚠️ {fatal} of {view.deck} draws would lose." if fatal else "Any card would fit."
    return f"Lay the discard, or draw. {risk}"


def _controls(view: View) -> tuple[Row | Menu, ...]:
    """Discard and Draw keep their places under the cells, whether or not they are allowed."""
    legal = moves(view)
    piles = (Choice(move.title(), move=move, idle=move not in legal) for move in (DISCARD, DRAW))
    return (*keypad([_cell(view, cell) for cell in view.cells], "Pick a cell"), Row(tuple(piles)))


def _cell(view: View, cell: Cell) -> Choice:
    move = GRID.moves[cell][view.card]
    if view.is_fatal(cell):
        return Choice(f"{GRID.names[cell]} (closes the last ray)", move=move)
    return Choice(GRID.names[cell], move=move, lit=True)


def _reckoning(view: View, ending: Ending) -> Reckoning:
    cards = [view.board.cards[cell] for cell in view.laid]
    rays = {kind: sum(RAYS[card] for card in cards if card in patterns) for kind, patterns in KINDS.items()}
    parts = (f"{rays[kind]} on {kind}{'es' if kind == 'cross' else 's'}" for kind in KINDS if rays[kind])
    return Reckoning(narrate(Ended(ending, view.held, len(cards), view.target)), (", ".join(parts),))


def _why(ending: Ending, held: Card, target: int) -> str:
    match ending:
        case Ending.WON:
            return f"All {target} cards are laid."
        case Ending.NO_FIT:
            return f"The {called(held)} fits nowhere, and the discard is full."
        case Ending.NO_RAY:
            return "No ray is left open."
        case Ending.NO_DECK:
            return "The deck is empty, and the discard fits nowhere."


def narrate(event: Event) -> str:
    match event:
        case Laid(card, cell, from_discard):
            return f"Laid {one(card)} at {GRID.names[cell]}{', from the discard' if from_discard else ''}."
        case Discarded(card, forced):
            return (
                f"The {called(card)} fits nowhere, so it is discarded."
                if forced
                else f"Discarded {one(card)}."
            )
        case Drew(card):
            return f"Left the discard and drew {one(card)}."
    assert isinstance(event, Ended)
    why = _why(event.ending, event.held, event.target)
    if event.ending is Ending.WON:
        return f"{why} The table lights up!"
    return f"{why} The beam stops at {event.laid} of {event.target} cards."
