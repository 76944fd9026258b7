"""The log of HACKERS, a line to an event."""

from collections.abc import Iterable
from functools import singledispatch

from engine.contract import Event
from engine.games.hackers import events as told
from engine.games.hackers.cards import NAME, SPECIAL_AGENT, Card
from engine.screen import who
from engine.wording import count, listed


def narrate(event: Event) -> str:
    return _line(event)


def _bold(cards: Iterable[Card]) -> str:
    return listed(f"**{NAME[card]}**" for card in cards)


@singledispatch
def _line(event: Event) -> str:
    raise TypeError(f"{event!r} does not happen in HACKERS")


@_line.register
def _dealt(event: told.Dealt) -> str:
    absent = f"{NAME[event.sitting_out]} is off fixing the phones."
    return f"{absent} {who(0)} starts, with {NAME[event.snoop]} face up in SNOOP."


@_line.register
def _played(event: told.Played) -> str:
    return f"{who(event.seat)} plays {_bold([event.card])}."


@_line.register
def _skipped(event: told.Skipped) -> str:
    return f"{who(event.seat)} has nothing that can be played."


@_line.register
def _filed(event: told.Filed) -> str:
    return f"{who(event.seat)} adds {_bold([event.card])} to their FILES."


@_line.register
def _lost(event: told.Lost) -> str:
    if event.because:
        return f"{NAME[event.because]} sends {who(event.seat)}'s {_bold(event.cards)} under the deck."
    return (
        f"{who(event.seat)} has more than three cards in FILES, and puts {_bold(event.cards)} under the deck."
    )


@_line.register
def _stole(event: told.Stole) -> str:
    source = "SNOOP" if event.victim is None else who(event.victim)
    return f"{who(event.seat)} takes **Garbage File** from {source}."


@_line.register
def _swapped(event: told.Swapped) -> str:
    return f"{who(event.seat)} swaps Scapegoat for {who(event.victim)}'s **“Security Officer”**."


@_line.register
def _blocked(event: told.Blocked) -> str:
    if event.shield == SPECIAL_AGENT:
        return f"Special Agent keeps {who(event.seat)} safe from {NAME[event.threat]}."
    return f"{who(event.seat)} puts {_bold([event.shield])} under the deck to block {NAME[event.threat]}."


@_line.register
def _drew(event: told.Drew) -> str:
    return (
        f"{who(event.seat)} draws {count(event.cards, 'card')}{' from the bottom' if event.bottom else ''}."
    )


@_line.register
def _snooped(event: told.Snooped) -> str:
    return f"{who(event.seat)} takes {NAME[event.card]} from SNOOP."


@_line.register
def _turned_up(event: told.TurnedUp) -> str:
    return f"{NAME[event.card]} turns up in SNOOP."


@_line.register
def _put_under(event: told.PutUnder) -> str:
    return f"{who(event.seat)} puts {count(event.cards, 'card')} under the deck, unseen."


@_line.register
def _removed(event: told.Removed) -> str:
    return f"{who(event.seat)} secretly removes a card from the game."


@_line.register
def _saw(event: told.Saw) -> str:
    return f"You drew {_bold(event.cards)}."


@_line.register
def _passed(event: told.Passed) -> str:
    return f"{who(event.seat)} secretly passes {_bold([event.card])} to {who(event.neighbour)}."


@_line.register
def _called(event: told.Called) -> str:
    why = {
        told.Cause.CARD: f"{who(event.seat)} has let the malware loose",
        told.Cause.DECK: "The deck has run out",
        told.Cause.ROUNDS: "Fifteen rounds are up",
    }[event.cause]
    return (
        f"**HACK THE PLANET!** {why}. Everyone gets one more turn, and {who(event.seat)} goes last. "
        "The others shout it back, or are called lamers."
    )


@_line.register
def _shouted(event: told.Shouted) -> str:
    return f"{who(event.seat)} shouts: HACK THE PLANET!"


@_line.register
def _shamed(event: told.Shamed) -> str:
    return f"{listed(map(who, event.lamers))} never shouted back. Lamer{'s' * (len(event.lamers) > 1)}."


@_line.register
def _tied(event: told.Tied) -> str:
    leaders = listed(map(who, event.seats))
    return f"**A tie!** {leaders} have {event.data} data each, so the cards are dealt again."
