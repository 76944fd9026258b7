"""Computer players of the solitaire, which also give its hints."""

from engine.games.beamz.board import Board
from engine.games.beamz.cards import CROSS, NO_CARD, PATTERNS, Card, called
from engine.games.beamz.grid import Cell
from engine.games.beamz.solitaire import rules
from engine.games.beamz.solitaire.outlook import Position, chance_of_winning, misses
from engine.games.beamz.solitaire.rules import DISCARD, DRAW, GRID, View
from engine.games.beamz.words import tr, tr_n
from engine.kit import Chance, Move

MISS = 10
"""How many open ends `normal` would give up to turn a deck that never fits into one that always does."""


def easy(view: View, chance: Chance) -> Move:
    """Lays every card as soon as it fits, and only now and then looks at what that closes off."""
    cells = chance.shuffled(view.cells)
    if not chance.below(3):
        cells.sort(key=lambda cell: len(_with(view.board, view.card, cell).open), reverse=True)
    return GRID.moves[cells[0]][view.card]


def normal(view: View, chance: Chance) -> Move:
    """Keeps the discard empty, ends open, and as much of the deck fitting as it can."""
    deck = _position(view).deck

    def worth(cell: Cell) -> float:
        board = _with(view.board, view.card, cell)
        return len(board.open) - MISS * misses(board, deck) / max(1, view.deck)

    cell = max(chance.shuffled(view.cells), key=worth)
    escapes = [move for move in rules.moves(view) if move in (DISCARD, DRAW)]
    return escapes[0] if escapes and view.is_fatal(cell) else GRID.moves[cell][view.card]


def hard(view: View, chance: Chance, iterations: int = 3) -> Move:
    """Follows its `iterations` likeliest moves through every card that could come next.

    There are only fifteen patterns, so this is both quicker and surer than imagining shuffled decks.
    """
    now = _position(view)
    results = {move: _after(view, now, move) for move in rules.moves(view)}
    likeliest = sorted(results, key=lambda move: chance_of_winning(results[move]), reverse=True)
    return max(
        likeliest[: max(1, iterations)], key=lambda move: _foreseen(results[move], drawing=move == DRAW)
    )


def reason(view: View, move: Move) -> str:
    deck = _position(view).deck
    if move == DISCARD:
        return tr_n(
            "It keeps your {n} open end, and the {card} can wait.",
            "It keeps your {n} open ends, and the {card} can wait.",
            len(view.board.open),
            card=called(view.card),
        )
    if move == DRAW:
        return tr("The discard can wait: {odds}.", odds=_fitting(view, misses(view.board, deck)))
    if len(view.laid) + 1 == view.target:
        return tr("It is the last card that you need.")
    board = _with(view.board, *GRID.placements[move])
    if not board.open:
        return tr("It closes the last ray, but its own rays add to your score.")
    ends, odds = len(board.open), _fitting(view, misses(board, deck))
    if view.held:
        return tr_n(
            "It leaves {n} open end, and {odds}.", "It leaves {n} open ends, and {odds}.", ends, odds=odds
        )
    return tr_n(
        "It frees the discard and leaves {n} open end, and {odds}.",
        "It frees the discard and leaves {n} open ends, and {odds}.",
        ends,
        odds=odds,
    )


def _fitting(view: View, missing: int) -> str:
    if not missing:
        # To translators: this clause and the next are the {odds} that end a hint.
        return tr("any card in the deck would fit")
    return tr("{n} of the {deck} cards in the deck would fit", n=view.deck - missing, deck=view.deck)


def _position(view: View) -> Position:
    unseen = view.unseen
    deck = [unseen.count(card) for card in range(CROSS + 1)]
    return Position(view.board, view.discard, deck, view.target - len(view.laid))


def _with(board: Board, card: Card, cell: Cell) -> Board:
    board = board.copy()
    board.lay(card, cell)
    return board


def _laying(now: Position, card: Card, cell: Cell, discard: Card) -> Position:
    return Position(_with(now.board, card, cell), discard, now.deck, now.to_go - 1)


def _after(view: View, now: Position, move: Move) -> Position:
    """The position that a move leaves, just before any draw."""
    if move in (DISCARD, DRAW):
        return now._replace(discard=view.card)
    return _laying(now, *GRID.placements[move], view.discard if view.held else NO_CARD)


def _foreseen(now: Position, *, drawing: bool = False) -> float:
    """The chance of winning, after the better of drawing and laying the discard."""
    if not now.to_go or not now.board.open:
        return chance_of_winning(now)
    drawn = sum(now.deck[card] * _best_with(now, card) for card in PATTERNS if now.deck[card])
    cells = now.board.joins(now.discard) if now.discard and not drawing else []
    laid = [_foreseen(_laying(now, now.discard, cell, NO_CARD)) for cell in cells]
    return max([drawn / max(1, sum(now.deck)), *laid])


def _best_with(now: Position, card: Card) -> float:
    deck = list(now.deck)
    deck[card] -= 1
    now = now._replace(deck=deck)
    results = [_laying(now, card, cell, now.discard) for cell in now.board.joins(card)]
    if not now.discard:
        results.append(now._replace(discard=card))
    return max(map(chance_of_winning, results), default=0.0)
