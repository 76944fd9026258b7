"""Hammers Lasers Mirrors, by Michael Bonet. A move is the card to play."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from engine.games.hlm.cards import (
    BEATS,
    DECK,
    DYNAMITE,
    ICE_CUBE,
    KIND,
    NULL,
    NUMBER,
    Card,
    in_order,
    kind_name,
    name,
)
from engine.games.hlm.words import tr
from engine.kit import Chance, Event, Move, Options, Outcome, SeatView, listed


class Verdict(StrEnum):
    DYNAMITE = "dynamite"
    CANCELLED = "cancelled"
    FROZEN = "frozen"
    ALL_THREE = "all three"  # not words
    BEATEN = "beaten"
    HIGHEST = "highest"


class Trick(Struct, frozen=True):
    cards: tuple[Card, ...]
    verdict: Verdict
    taker: int | None
    pot: int
    """How many cards were in the pot before it."""

    @property
    def stake(self) -> int:
        return self.pot + len(self.cards)


class State(Struct):
    hands: list[list[Card]]
    """A face-down card stays in its hand until the trick is turned over."""
    face_down: list[Card | None]
    taken: list[int]
    pot: int
    tricks: list[Trick]


class View(SeatView, frozen=True):
    hand: tuple[Card, ...]
    face_down: Card | None
    committed: tuple[bool, ...]
    taken: tuple[int, ...]
    pot: int
    tricks: tuple[Trick, ...]

    @property
    def tricks_left(self) -> int:
        return len(DECK) // len(self.taken) - len(self.tricks)

    @property
    def unseen(self) -> list[Card]:
        """The cards in other hands, which are known exactly, since all are dealt and every play is shown."""
        cards = list(DECK)
        for card in (*self.hand, *(card for trick in self.tricks for card in trick.cards)):
            cards.remove(card)
        return cards


class Revealed(Event, frozen=True):
    trick: Trick
    moment = True


def setup(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    deck = chance.shuffled(DECK)
    hands = [in_order(deck[seat::seats]) for seat in range(seats)]
    return State(hands, face_down=[None] * seats, taken=[0] * seats, pot=0, tricks=[]), []


def waiting(state: State) -> Sequence[int]:
    return [seat for seat, card in enumerate(state.face_down) if card is None] if state.hands[0] else ()


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        hand=() if seat is None else tuple(state.hands[seat]),
        face_down=None if seat is None else state.face_down[seat],
        committed=tuple(card is not None for card in state.face_down),
        taken=tuple(state.taken),
        pot=state.pot,
        tricks=tuple(state.tricks),
    )


def moves(view: View) -> Sequence[Move]:
    return _playable(view.hand, view.face_down)


def legal(state: State, seat: int) -> Sequence[Move]:
    return _playable(state.hands[seat], state.face_down[seat])


def _playable(hand: Sequence[Card], face_down: Card | None) -> list[Card]:
    """Any card in hand. You may change your card until the last player commits."""
    cards = list(dict.fromkeys(hand))
    if face_down:
        cards.remove(face_down)
    return cards


def objection(view: View, move: Move) -> str:
    if move == view.face_down:
        return tr("{card} is already your face-down card. Pick another to change it.", card=name(move))
    kind = kind_name(KIND[move])
    alike = [str(NUMBER[card]) for card in view.hand if KIND[card] == KIND[move]]
    if alike:
        return tr(
            "You don't hold {card}. You have {kind} {numbers}.",
            card=name(move),
            kind=kind,
            numbers=listed(alike),
        )
    return tr(
        "You hold no {kind}. Play a card from your hand, such as {card}.",
        kind=kind,
        card=name(moves(view)[0]),
    )


def apply(state: State, seat: int, move: Move, chance: Chance) -> list[Event]:
    state.face_down[seat] = move
    if None in state.face_down:
        return []
    events = [_turn_over(state, tuple(filter(None, state.face_down)))]
    if len(state.hands[0]) == 1:  # Nobody has a choice in the last trick.
        events.append(_turn_over(state, tuple(hand[0] for hand in state.hands)))
    return events


def judge(cards: Sequence[Card]) -> tuple[Verdict, int | None]:
    """What a trick comes to, and the seat that takes it.

    >>> judge(["M1", "L18", "L17"])
    (<Verdict.BEATEN: 'beaten'>, 0)
    """
    kinds = {KIND[card] for card in cards}
    if DYNAMITE in kinds:
        return Verdict.DYNAMITE, cards.index(DYNAMITE)
    if NULL in kinds:
        return Verdict.CANCELLED, None
    if ICE_CUBE in kinds:
        return Verdict.FROZEN, None
    if len(kinds) == 3:
        return Verdict.ALL_THREE, None
    contenders = [card for card in cards if len(kinds) == 1 or BEATS[KIND[card]] in kinds]
    highest = max(contenders, key=NUMBER.__getitem__)
    return Verdict.HIGHEST if len(kinds) == 1 else Verdict.BEATEN, cards.index(highest)


def _turn_over(state: State, cards: tuple[Card, ...]) -> Event:
    verdict, taker = judge(cards)
    trick = Trick(cards, verdict, taker, state.pot)
    if taker is not None:
        state.taken[taker] += trick.stake
        state.pot = 0
    elif verdict is not Verdict.CANCELLED:
        state.pot += len(cards)
    for seat, card in enumerate(cards):
        state.hands[seat].remove(card)
    state.face_down = [None] * len(cards)
    state.tricks.append(trick)
    return Revealed(trick)


def outcome(state: State) -> Outcome | None:
    """Whoever has taken the most cards wins. Cards still in the pot are nobody's."""
    return None if state.hands[0] else Outcome.ranked(state.taken)


def sample(view: View, chance: Chance) -> State:
    unseen = chance.shuffled(view.unseen)
    hands: list[list[Card]] = []
    face_down: list[Card | None] = []
    for seat, committed in enumerate(view.committed):
        if seat == view.seat:
            hands.append(list(view.hand))
            face_down.append(view.face_down)
        else:
            hand = [unseen.pop() for _ in range(view.tricks_left)]
            hands.append(in_order(hand))
            face_down.append(hand[0] if committed else None)
    return State(hands, face_down, list(view.taken), view.pot, list(view.tricks))
