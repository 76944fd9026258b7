"""The screen and the log of the solitaire. Nothing on them is secret."""

from engine.contract import Event, Move
from engine.games.beamz import misfits
from engine.games.beamz.cards import label
from engine.games.beamz.diagram import diagram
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
from engine.screen import Choice, Picture, Screen, rows
from engine.wording import count


def present(view: View, draft: str) -> Screen:
    window = in_use(view.board)
    scene = Table(
        note=f"{view.level.title()} · {view.score} rays",
        cards=tuple(view.board.cards),
        window=window,
        latest=view.laid[-1],
        offers=tuple(view.cells),
        target=view.target,
        deck=view.deck,
        held=view.held,
        discard=view.discard,
    )
    choices = [_button(view, move) for move in moves(view)]
    return Screen(
        picture=Picture(scene, _alt(view)),
        text=_text(view),
        diagram=diagram(view.board, window, view.cells),
        prompt=_prompt(view) if choices else "",
        controls=rows(choices),
    )


def _text(view: View) -> str:
    progress = f"{view.level.title()}: **{len(view.laid)}** of {view.target} cards · {view.score} rays"
    held = f"In hand: {label(view.held)} · " if view.held else ""
    discard = label(view.discard) if view.discard else "empty"
    return f"{progress}\n{held}Discard: {discard}\n-# {view.deck} in the deck"


def _alt(view: View) -> str:
    laid = ", ".join(GRID.moves[cell][view.board.cards[cell]] for cell in view.laid)
    return f"On the table: {laid}." + (f" {misfits.fits(GRID, view.card, view.cells)}" if view.cells else "")


def _prompt(view: View) -> str:
    if view.held:
        return f"Lay **{label(view.held)}**{'' if view.discard else ', or discard it'}."
    if not view.deck:
        return f"Lay the discard, **{label(view.discard)}**."
    fatal = sum(1 for card in view.unseen if not view.board.joins(card))
    risk = f"{fatal} of the deck's {count(view.deck, 'card')} would fit nowhere and lose the game."
    return f"Lay the discard, **{label(view.discard)}**, or draw. {risk if fatal else 'Any card would fit.'}"


def _button(view: View, move: Move) -> Choice:
    if move in (DRAW, DISCARD):
        return Choice(move.title(), move=move)
    _, cell = GRID.placements[move]
    if view.is_fatal(cell):
        return Choice(f"{GRID.names[cell]} (closes the last ray)", move=move)
    return Choice(GRID.names[cell], move=move, lit=True)


def narrate(event: Event) -> str:
    match event:
        case Laid(card, cell, from_discard):
            return f"Laid {label(card)} at {GRID.names[cell]}{', from the discard' if from_discard else ''}."
        case Discarded(card, forced):
            return (
                f"{label(card)} fits nowhere, so it is discarded." if forced else f"Discarded {label(card)}."
            )
        case Drew(card):
            return f"Left the discard and drew {label(card)}."
    assert isinstance(event, Ended)
    if event.ending is Ending.WON:
        return f"All {event.target} cards are laid. The table lights up!"
    why = {
        Ending.NO_FIT: f"{label(event.held)} fits nowhere, and the discard is full.",
        Ending.NO_RAY: "No ray is left open.",
        Ending.NO_DECK: "The deck is empty, and the discard fits nowhere.",
    }
    return f"{why[event.ending]} The beam stops at {event.laid} of {event.target} cards."
