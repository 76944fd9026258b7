"""The deck and the SNOOP space, and the call that is made when they run dry."""

from engine.games.hackers import events as told
from engine.games.hackers.cards import Card
from engine.games.hackers.events import Log
from engine.games.hackers.state import EVERYONE, State


def from_deck(state: State, wanted: int, log: Log, bottom: bool = False) -> list[Card]:
    seat, deck = state.turn, state.deck
    cards = [deck.pop(-1 if bottom else 0) for _ in range(min(wanted, len(deck)))]
    for card in cards:
        state.witnesses[card] |= 1 << seat
    if cards:
        log += told.Drew(seat, len(cards), bottom), told.Saw(tuple(cards), audience=(seat,))
    if not deck:
        hack_the_planet(state, told.Cause.DECK, log)
    return cards


def put_under(state: State, cards: list[Card], log: Log) -> None:
    state.deck += cards
    if not state.snoop:
        refill_snoop(state, log)


def refill_snoop(state: State, log: Log) -> None:
    state.snoop = state.deck.pop(0) if state.deck else None
    if state.snoop:
        state.witnesses[state.snoop] = EVERYONE
        log.append(told.TurnedUp(state.snoop))
    if not state.deck:
        hack_the_planet(state, told.Cause.DECK, log)


def hack_the_planet(state: State, cause: told.Cause, log: Log) -> None:
    """The caller finishes the turn, and everyone has one more. Later calls change nothing."""
    if state.turns_left is None:
        state.turns_left = len(state.hands)
        state.silent = [seat for seat in range(len(state.hands)) if seat != state.turn]
        log.append(told.Called(state.turn, cause))
