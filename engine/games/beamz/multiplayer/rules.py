"""Lazer Beamz: turns, deals and winning. A move is a card and a cell, such as `NE B2`."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.beamz import misfits
from engine.games.beamz.board import Board
from engine.games.beamz.cards import DECK, NO_CARD, PATTERNS, Card, besides, one, tally
from engine.games.beamz.multiplayer import inference, placing, scoring
from engine.games.beamz.multiplayer.events import Dealt, Drew, Laid, Summary, Turn
from engine.games.beamz.multiplayer.placing import GRID
from engine.games.beamz.words import tr
from engine.kit import Chance, Event, Move, Options, Outcome, SeatView, listed

HAND = 7
GOAL = 100


class State(Struct):
    board: Board
    hands: list[list[Card]]
    """Each in the order in which its cards arrived."""
    deck: list[Card]
    totals: list[int]
    turn: int | None
    """None once the game is over."""
    deal: int
    turns: list[Turn]
    """This deal so far."""
    summary: Summary | None
    """The last deal that finished."""


class View(SeatView, frozen=True):
    board: Board
    hand: tuple[Card, ...]
    held: tuple[int, ...]
    deck: int
    totals: tuple[int, ...]
    turn: int | None
    deal: int
    turns: tuple[Turn, ...]
    summary: Summary | None

    @property
    def unseen(self) -> list[Card]:
        return besides((*self.hand, *self.board.cards))

    @property
    def laid(self) -> list[Laid]:
        return [turn for turn in self.turns if isinstance(turn, Laid)]

    @property
    def playable(self) -> list[Card]:
        """The patterns in hand that fit somewhere."""
        wanted = placing.wanted(self.board)
        return [card for card, _ in tally(self.hand) if card in wanted]


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    state = State(Board.empty(GRID), [], [], totals=[0] * seats, turn=0, deal=0, turns=[], summary=None)
    return state, _deal(state, chance)


def _deal(state: State, chance: Chance) -> list[Event]:
    """Seven cards each, from the whole deck. The start moves one seat to the left with every deal."""
    seats, deck = len(state.totals), chance.shuffled(DECK)
    starter = state.deal % seats
    state.deal += 1
    state.board, state.turns = Board.empty(GRID), []
    state.hands = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(seats)]
    state.deck = deck[seats * HAND :]
    return [Dealt(state.deal, starter), *_pass_turn(state, starter, chance)]


def waiting(state: State) -> Sequence[int]:
    return () if state.turn is None else (state.turn,)


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        board=state.board.copy(),
        hand=() if seat is None else tuple(state.hands[seat]),
        held=tuple(map(len, state.hands)),
        deck=len(state.deck),
        totals=tuple(state.totals),
        turn=state.turn,
        deal=state.deal,
        turns=tuple(state.turns),
        summary=state.summary,
    )


def moves(view: View) -> Sequence[Move]:
    """You must lay a card if you can."""
    return placing.moves(view.board, view.hand) if view.seat == view.turn else ()


def legal(state: State, seat: int) -> Sequence[Move]:
    return placing.moves(state.board, state.hands[seat]) if seat == state.turn else ()


def objection(view: View, move: Move) -> str:
    card, cell = GRID.placements[move]
    instead = tr("You can lay {cards}.", cards=listed(map(one, view.playable), "or"))
    if card not in view.hand:
        return tr("You don't hold {card}.", card=one(card)) + f" {instead}"
    cells = placing.cells_for(view.board, card)
    refusal = f"{placing.fault(view.board, card, cell)} {misfits.fits(GRID, card, cells)}"
    return refusal if cells else f"{refusal} {instead}"


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    card, cell = GRID.placements[move]
    laid = Laid(seat, card, cell, scoring.scores(state.board, card, cell))
    placing.lay(state.board, card, cell)
    state.hands[seat].remove(card)
    state.turns.append(laid)
    if laid.scores:
        state.totals[seat] += laid.points
        if NO_CARD not in state.board.cards:
            return [laid, *_end_deal(state, seat, chance)]
    return [laid, *_pass_turn(state, (seat + 1) % len(state.hands), chance)]


def _pass_turn(state: State, seat: int, chance: Chance) -> list[Event]:
    """Whoever cannot lay a card draws one, which ends their turn. The deck's last card ends the deal."""
    hands, deck, wanted = state.hands, state.deck, placing.wanted(state.board)
    drawers = []
    while deck and wanted.isdisjoint(hands[seat]):
        hands[seat].append(deck.pop())
        drawers.append(seat)
        seat = (seat + 1) % len(hands)
    state.turn = seat
    if not drawers:
        return []
    drew = Drew(tuple(drawers), tuple(sorted(wanted)))
    state.turns.append(drew)
    return [drew] if deck else [drew, *_end_deal(state, None, chance)]


def _end_deal(state: State, filler: int | None, chance: Chance) -> list[Event]:
    """Held cards are shown and cost a point each, but whoever filled the grid sets theirs aside."""
    shown = tuple([() if seat == filler else tuple(sorted(hand)) for seat, hand in enumerate(state.hands)])
    state.totals = [total - len(cards) for total, cards in zip(state.totals, shown, strict=True)]
    scored = tuple([turn for turn in state.turns if isinstance(turn, Laid) and turn.scores])
    state.summary = Summary(state.deal, scored, tuple(state.board.cards), filler, shown, tuple(state.totals))
    if is_won(state.totals):
        state.turn = None
        return [state.summary]
    return [state.summary, *_deal(state, chance)]


def is_won(totals: Sequence[int]) -> bool:
    """Asked only after a deal. The highest total of 100 or more wins, and a tie means another deal."""
    return max(totals) >= GOAL and totals.count(max(totals)) == 1


def outcome(state: State) -> Outcome | None:
    return Outcome.ranked(state.totals) if state.turn is None else None


def sample(view: View, chance: Chance) -> State:
    pile = chance.shuffled(view.unseen)
    hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.held))]
    others = [seat for seat in range(len(hands)) if seat != view.seat]
    held = {seat: inference.ruled_out(view.turns, seat, HAND) for seat in others}
    if view.turn in held:
        # Whoever is being asked has a card that fits, and their newest can be anything that the rest can.
        *older, newest = held[view.turn]
        unwanted = set(PATTERNS) - placing.wanted(view.board)
        hands[view.turn], held[view.turn] = inference.imagine(pile, [newest | unwanted]), tuple(older)
    for seat in others:
        hands[seat] += inference.imagine(pile, held[seat])
    # Choosing the hands has left the cards that they could not hold on top.
    deck = chance.shuffled(pile)
    return State(
        view.board.copy(),
        hands,
        deck,
        list(view.totals),
        view.turn,
        view.deal,
        list(view.turns),
        view.summary,
    )
