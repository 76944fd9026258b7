"""Lazer Beamz Solitaire. A move is a card and a cell, such as `NE E6`, or `discard`, or `draw`."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from engine.games.beamz import misfits
from engine.games.beamz.board import Board
from engine.games.beamz.cards import CROSS, NO_CARD, Card, besides, one
from engine.games.beamz.grid import Cell, grid_of
from engine.games.beamz.words import tr
from engine.kit import Chance, Event, Move, Options, Outcome, SeatView

GRID = grid_of(9)
TARGETS = {"easy": 15, "beginner": 10, "medium": 25, "hard": 40, "master": 60}
"""How many cards each level asks for, counting the first."""

DRAW = "draw"
DISCARD = "discard"


class Ending(StrEnum):
    WON = "won"
    NO_FIT = "no fit"  # not words
    NO_RAY = "no ray"  # not words
    NO_DECK = "no deck"  # not words


class State(Struct):
    level: str
    board: Board
    laid: list[Cell]
    deck: list[Card]
    held: Card = NO_CARD
    discard: Card = NO_CARD
    ending: Ending | None = None


class View(SeatView, frozen=True):
    """Only the order of the deck is hidden, so a spectator sees as much as the player."""

    level: str
    board: Board
    laid: tuple[Cell, ...]
    deck: int
    held: Card
    discard: Card
    ending: Ending | None

    @property
    def target(self) -> int:
        return TARGETS[self.level]

    @property
    def score(self) -> int:
        return self.board.rays(self.laid)

    @property
    def card(self) -> Card:
        """The card that can be laid now: the one in hand, or else the discard."""
        return self.held or self.discard

    @property
    def cells(self) -> list[Cell]:
        return [] if self.ending else self.board.joins(self.card)

    @property
    def unseen(self) -> list[Card]:
        return besides((*self.board.cards, self.held, self.discard))

    def is_fatal(self, cell: Cell) -> bool:
        """Whether laying the card there would leave no ray open, short of the target."""
        board = self.board.copy()
        board.lay(self.card, cell)
        return not board.open and len(self.laid) + 1 < self.target


class Laid(Event, frozen=True):
    card: Card
    cell: Cell
    from_discard: bool


class Discarded(Event, frozen=True):
    card: Card
    forced: bool


class Drew(Event, frozen=True):
    """Told only when drawing was a choice: otherwise the screen says all that there is to say."""

    card: Card


class Ended(Event, frozen=True):
    ending: Ending
    held: Card
    laid: int
    target: int
    moment = True


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    """The only shuffle, so that one seed gives everyone the same cards however they play."""
    board = Board.empty(GRID)
    board.lay(CROSS, GRID.centre)
    state = State(options["level"], board, [GRID.centre], chance.shuffled(besides([CROSS])))
    return state, _carry_on(state)


def waiting(state: State) -> Sequence[int]:
    return () if state.ending else (0,)


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        level=state.level,
        board=state.board.copy(),
        laid=tuple(state.laid),
        deck=len(state.deck),
        held=state.held,
        discard=state.discard,
        ending=state.ending,
    )


def moves(view: View) -> Sequence[Move]:
    return () if view.seat is None else _choices(view)


def legal(state: State, seat: int) -> Sequence[Move]:
    return _choices(state)


def _choices(table: State | View) -> list[Move]:
    """Lay a drawn card, or discard it if there is room. With no card in hand, lay the discard or draw."""
    if table.ending:
        return []
    card = table.held or table.discard
    choices = [GRID.moves[cell][card] for cell in table.board.joins(card)]
    if not table.discard:
        choices.append(DISCARD)
    elif not table.held and table.deck:
        choices.append(DRAW)
    return choices


def objection(view: View, move: Move) -> str:
    return f"{_fault(view, move)} {misfits.fits(GRID, view.card, view.cells)}"


def _fault(view: View, move: Move) -> str:
    if move == DRAW:
        return tr("You hold one card at a time.") if view.held else tr("The deck is empty.")
    if move == DISCARD:
        if view.held:
            return tr("The discard holds one card, and there is no swapping.")
        if view.deck:
            return tr("You have no card in hand. Lay the discard or draw.")
        return tr("You have no card in hand. Lay the discard.")
    card, cell = GRID.placements[move]
    if card == view.card:
        return misfits.clash(view.board, card, cell) or misfits.joins_nothing(GRID, cell)
    if card == view.discard:
        return tr("You have drawn, so the discard must wait until that card is laid.")
    return tr("You don't have {card}.", card=one(card))


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    if move == DRAW:
        drew = Drew(state.deck[-1])
        return [drew, *_draw(state)]
    if move == DISCARD:
        return [_discard(state, forced=False), *_carry_on(state)]
    card, cell = GRID.placements[move]
    laid = Laid(card, cell, from_discard=not state.held)
    state.board.lay(card, cell)
    state.laid.append(cell)
    if state.held:
        state.held = NO_CARD
    else:
        state.discard = NO_CARD
    return [laid, *_carry_on(state)]


def _carry_on(state: State) -> list[Event]:
    """With an empty hand: end the game, or draw, unless the discard fits and so offers a choice."""
    if len(state.laid) == TARGETS[state.level]:
        return _end(state, Ending.WON)
    if not state.board.open:
        return _end(state, Ending.NO_RAY)
    if state.discard and state.board.joins(state.discard):
        return []
    return _draw(state) if state.deck else _end(state, Ending.NO_DECK)


def _draw(state: State) -> list[Event]:
    """A card that fits nowhere goes to the discard, and loses the game if that is full."""
    state.held = state.deck.pop()
    if state.board.joins(state.held):
        return []
    if state.discard:
        return _end(state, Ending.NO_FIT)
    return [_discard(state, forced=True), *_carry_on(state)]


def _discard(state: State, *, forced: bool) -> Event:
    state.held, state.discard = NO_CARD, state.held
    return Discarded(state.discard, forced)


def _end(state: State, ending: Ending) -> list[Event]:
    state.ending = ending
    return [Ended(ending, state.held, len(state.laid), TARGETS[state.level])]


def outcome(state: State) -> Outcome | None:
    """Win or lose, the score is the rays on the table."""
    if not state.ending:
        return None
    return Outcome((state.board.rays(state.laid),), (1,), (0,) if state.ending is Ending.WON else ())


def sample(view: View, chance: Chance) -> State:
    deck = chance.shuffled(view.unseen)
    return State(view.level, view.board.copy(), list(view.laid), deck, view.held, view.discard, view.ending)
