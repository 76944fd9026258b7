"""Hardhats, by Kristoffer A. Silver. A move is the card to play. The last seat is the dealer."""

from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from msgspec import Struct

from engine.games.hardhats.cards import DECK, POINTS, PREY, TOOL, Card, name_of, names, points
from engine.games.hardhats.words import tr
from engine.kit import Chance, Event, Move, Options, Outcome, SeatView

HAND = 7
TURNS = len(DECK)


class State(Struct):
    hands: list[list[Card]]
    deck: list[Card]
    table: dict[Card, int]
    """Each face-up card, oldest first, and the seat that it lies in front of."""
    winnings: list[list[Card]]
    turn: int = 0
    """The seat to play."""
    drawn: Card | None = None
    """The card that began this turn."""


class View(SeatView, frozen=True):
    hand: tuple[Card, ...]
    drawn: Card | None
    held: tuple[int, ...]
    """How many cards each seat holds."""
    deck: int
    table: Mapping[Card, int]
    winnings: tuple[tuple[Card, ...], ...]
    """They lie face down, but everyone saw them taken."""
    turn: int

    @property
    def turns_left(self) -> int:
        return self.deck + sum(self.held)

    @property
    def scores(self) -> list[int]:
        """The running totals, which gain the leftovers once the game is over."""
        return _totals(self.winnings, {} if self.turns_left else self.table)

    @property
    def unseen(self) -> list[Card]:
        """The cards in the deck and in other hands."""
        seen = set(self.hand).union(self.table, *self.winnings)
        return [card for card in DECK if card not in seen]


class Drew(Event, frozen=True):
    card: Card


class Played(Event, frozen=True):
    seat: int
    card: Card
    taken: dict[Card, int]
    """Each card that it took, and from in front of whom."""


class LastRound(Event, frozen=True):
    """Nobody has more than one card, so nobody has a choice."""


class Leftovers(Event, frozen=True):
    table: dict[Card, int]
    moment = True


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    """Deal seven cards each, or six when there are not enough to go round."""
    deck = chance.shuffled(DECK)
    size = min(HAND, len(DECK) // seats)
    hands = [sorted([deck.pop() for _ in range(size)]) for _ in range(seats)]
    state = State(hands, deck, table={}, winnings=[[] for _ in hands])
    return state, [_draw(state)] if deck else []


def waiting(state: State) -> Sequence[int]:
    return (state.turn,) if state.hands[state.turn] else ()


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        hand=() if seat is None else tuple(state.hands[seat]),
        drawn=state.drawn if seat == state.turn else None,
        held=tuple(map(len, state.hands)),
        deck=len(state.deck),
        table=dict(state.table),
        winnings=tuple(map(tuple, state.winnings)),
        turn=state.turn,
    )


def moves(view: View) -> Sequence[Move]:
    """Any card in hand. There is no passing."""
    return view.hand if view.seat == view.turn else ()


def legal(state: State, seat: int) -> Sequence[Move]:
    return tuple(state.hands[seat]) if seat == state.turn else ()


def objection(view: View, move: Move) -> str:
    if move in view.table:
        problem = tr("{card} is already on the table.", card=name_of(move))
    elif any(move in pile for pile in view.winnings):
        problem = tr("{card} has already been taken.", card=name_of(move))
    else:
        problem = tr("You don't hold {card}.", card=name_of(move))
    alike = [card for card in view.hand if TOOL[card] == TOOL[move]]
    instead = tr("You must play a card from your hand: {cards}.", cards=names(alike or view.hand, "or"))
    return f"{problem} {instead}"


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    events = [_play(state, move)]
    if state.deck:
        events.append(_draw(state))
    elif len(state.hands[state.turn]) <= 1:
        events += _last_round(state)
    return events


def captures(card: Card, table: Iterable[Card]) -> list[Card]:
    """Every table card that this one defeats, whoever it lies in front of.

    >>> captures("Screwdriver 3", ["Screwdriver 4", "Screwdriver 2", "Vise 4", "Saw 1"])
    ['Screwdriver 2', 'Vise 4']
    """
    prey = PREY[card]
    return [other for other in table if other in prey]


def _draw(state: State) -> Event:
    state.drawn = card = state.deck.pop()
    insort(state.hands[state.turn], card)
    return Drew(card, audience=(state.turn,))


def _play(state: State, card: Card) -> Event:
    """Only the card just played captures. It stays on the table, and the turn passes to the left."""
    seat, table = state.turn, state.table
    state.hands[seat].remove(card)
    taken = {other: table.pop(other) for other in captures(card, table)}
    state.winnings[seat] += taken
    table[card] = seat
    state.turn, state.drawn = (seat + 1) % len(state.hands), None
    return Played(seat, card, taken)


def _last_round(state: State) -> list[Event]:
    events: list[Event] = [LastRound()]
    while hand := state.hands[state.turn]:
        events.append(_play(state, hand[0]))
    return [*events, Leftovers(dict(state.table))]


def outcome(state: State) -> Outcome | None:
    """Once every card is played, the highest total wins. Tied leaders share the win."""
    return None if state.hands[state.turn] else Outcome.ranked(_totals(state.winnings, state.table))


def _totals(winnings: Iterable[Iterable[Card]], leftovers: Mapping[Card, int]) -> list[int]:
    """Each player's winnings, with the cards still in front of them added."""
    totals = [points(pile) for pile in winnings]
    for card, seat in leftovers.items():
        totals[seat] += POINTS[card]
    return totals


def sample(view: View, chance: Chance) -> State:
    unseen = iter(chance.shuffled(view.unseen))
    hands = [
        list(view.hand) if seat == view.seat else sorted(islice(unseen, held))
        for seat, held in enumerate(view.held)
    ]
    return State(hands, list(unseen), dict(view.table), list(map(list, view.winnings)), view.turn, view.drawn)
