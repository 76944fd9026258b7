"""The screens and the log of Lazer Beamz."""

from collections import Counter
from collections.abc import Sequence

from engine.contract import Event
from engine.games.beamz import misfits
from engine.games.beamz.cards import GLYPHS, NAMES, NO_CARD, Card, label, tally
from engine.games.beamz.diagram import diagram
from engine.games.beamz.grid import Cell
from engine.games.beamz.multiplayer.art import Stack, Table
from engine.games.beamz.multiplayer.events import Dealt, Drew, Laid, Summary
from engine.games.beamz.multiplayer.placing import GRID, cells_for
from engine.games.beamz.multiplayer.rules import GOAL, View, is_won
from engine.games.beamz.multiplayer.scoring import DEEDS, points
from engine.screen import MAX_ROWS, Choice, Picture, Row, Screen, rows, who
from engine.wording import count, listed


def present(view: View, draft: str) -> Screen:
    asked = view.seat is not None and view.seat == view.turn
    options = {card: cells_for(view.board, card) for card in view.playable} if asked else {}
    picked = next((card for card in options if NAMES[card] == draft or len(options) == 1), NO_CARD)
    cells = options[picked] if picked else sorted({cell for each in options.values() for cell in each})
    return Screen(
        picture=Picture(_table(view, picked, cells), _alt(view, cells)),
        text=_text(view),
        diagram=diagram(view.board, GRID.whole, cells),
        hand=_hand(view),
        prompt=_prompt(view, picked, cells) if asked else "",
        controls=_controls(view, options, picked),
    )


def _text(view: View) -> str:
    scores = " · ".join(
        f"{who(seat)} **{total}** ({count(view.held[seat], 'card')})"
        for seat, total in enumerate(view.totals)
    )
    return f"{scores}\n-# Deal {view.deal} · {view.deck} in the deck · playing to {GOAL}"


def _alt(view: View, cells: Sequence[Cell]) -> str:
    laid = ", ".join(GRID.moves[cell][card] for cell, card in enumerate(view.board.cards) if card)
    offer = f" You can lay a card at {misfits.either(GRID, cells)}." if cells else ""
    return f"Deal {view.deal}. " + (f"On the grid: {laid}." if laid else "The grid is empty.") + offer


def _hand(view: View) -> str:
    held = " · ".join(
        label(card) + (f" ×{copies}" if copies > 1 else "") for card, copies in tally(view.hand)
    )
    fresh = _fresh(view)
    return f"{held} (just drawn: {' '.join(NAMES[card] for card in fresh)})" if fresh else held


def _fresh(view: View) -> Sequence[Card]:
    """The cards that this seat has drawn since it last laid one."""
    drawn = 0
    for turn in reversed(view.turns):
        if isinstance(turn, Drew):
            drawn += turn.seats.count(view.seat)
        elif turn.seat == view.seat:
            break
    return view.hand[len(view.hand) - drawn :]


def _prompt(view: View, picked: Card, cells: Sequence[Cell]) -> str:
    if not any(view.board.cards):
        return "Open the deal with a corner card."
    closed = "" if view.board.open else "No ray is open, so start a new set, blank side to blank side. "
    if not picked:
        return f"{closed}Pick a card to lay."
    if len(cells) == 1:
        return f"{closed}**{label(picked)}** fits only {GRID.names[cells[0]]}."
    return f"{closed}Where does **{label(picked)}** go?"


def _controls(view: View, options: dict[Card, list[Cell]], picked: Card) -> tuple[Row, ...]:
    """A card, then its cell. The step that has only one answer is skipped."""
    if picked:
        named = len(options[picked]) == 1
        choices = [_placement(view, picked, cell, named=named) for cell in options[picked]]
        return rows(choices + ([Choice("Back")] if len(options) > 1 else []))
    return rows(
        (
            _placement(view, card, cells[0], named=True)
            if len(cells) == 1
            else Choice(f"{label(card)} at…", draft=NAMES[card])
            for card, cells in options.items()
        ),
        width=2 if len(options) <= 2 * MAX_ROWS else 3,
    )


def _placement(view: View, card: Card, cell: Cell, *, named: bool) -> Choice:
    text = f"{label(card)} at {GRID.names[cell]}" if named else GRID.names[cell]
    scored = points(view.board, card, cell)
    return Choice(f"{text} +{scored}" if scored else text, move=GRID.moves[cell][card], lit=scored > 0)


def _table(view: View, picked: Card, cells: Sequence[Cell]) -> Table:
    laid, playable, fresh = view.laid, view.playable, _fresh(view)
    hand = (
        Stack(card, copies, bool(cells) and card not in playable, card == picked, card in fresh)
        for card, copies in tally(view.hand)
    )
    return Table(
        deal=view.deal,
        cards=tuple(view.board.cards),
        scoring=tuple(turn for turn in laid if turn.scores),
        latest=laid[-1].cell if laid else None,
        offers=tuple((cell, points(view.board, picked, cell) if picked else 0) for cell in cells),
        totals=view.totals,
        held=view.held,
        deck=view.deck,
        turn=view.turn,
        hand=() if view.turn is None else tuple(hand),
        recap=view.summary if _recap_is_news(view) else None,
    )


def _recap_is_news(view: View) -> bool:
    """The next deal starts at once, so the last stays in a player's picture until they have laid a card."""
    if view.turn is None:
        return True
    if view.seat is None:
        return len(view.laid) < len(view.totals)
    return all(laid.seat != view.seat for laid in view.laid)


def narrate(event: Event) -> str:
    match event:
        case Dealt(deal, starter):
            return f"Deal {deal}: {who(starter)} starts."
        case Laid(seat, card, cell, scores):
            laid = f"{who(seat)} lays {label(card)} at {GRID.names[cell]}"
            feats = (f"{DEEDS[score.feat]} for **{score.points}**" for score in scores)
            return f"{listed((laid, *feats))}."
        case Drew(seats):
            draws = (f"{who(seat)} draws {drawn}" for seat, drawn in Counter(seats).items())
            return f"Nothing to lay: {listed(draws)}."
    assert isinstance(event, Summary)
    return _summary(event)


def _summary(summary: Summary) -> str:
    ending = "the deck ran out" if summary.filler is None else f"{who(summary.filler)} filled the grid"
    sums = " · ".join(_sum(summary, seat) for seat in range(len(summary.totals)))
    tied = max(summary.totals) >= GOAL and not is_won(summary.totals)
    return (
        f"Deal {summary.deal} is over: {ending}. {sums}.{' A tie for the lead: deal again!' if tied else ''}"
    )


def _sum(summary: Summary, seat: int) -> str:
    shown = summary.shown[seat]
    held = " ".join(GLYPHS[card] + (f"×{copies}" if copies > 1 else "") for card, copies in tally(shown))
    penalty = f", −{len(shown)} for holding {held}" if shown else ""
    return f"{who(seat)} **{summary.totals[seat]}** (+{summary.scored(seat)}{penalty})"
