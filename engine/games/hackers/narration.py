"""The log of HACKERS, a line to an event."""

from collections.abc import Iterable
from functools import singledispatch

from engine.games.hackers import events as told
from engine.games.hackers.cards import GARBAGE_FILE, SPECIAL_AGENT, Card, name_of
from engine.games.hackers.words import tr, tr_n
from engine.kit import Event, later, listed, who

_CAUSES = {
    told.Cause.CARD: later("{name} has let the malware loose."),
    told.Cause.DECK: later("The deck has run out."),
    told.Cause.ROUNDS: later("Fifteen rounds are up."),
}


def narrate(event: Event) -> str:
    return _line(event)


def _bold(cards: Iterable[Card]) -> str:
    return listed(f"**{name_of(card)}**" for card in cards)


@singledispatch
def _line(event: Event) -> str:
    raise TypeError(f"{event!r} does not happen in HACKERS")


@_line.register
def _dealt(event: told.Dealt) -> str:
    return tr(
        "{hacker} is off fixing the phones. {name} starts, with {card} face up in SNOOP.",
        hacker=name_of(event.sitting_out),
        name=who(0),
        card=name_of(event.snoop),
    )


@_line.register
def _played(event: told.Played) -> str:
    return tr("{name} plays {card}.", name=who(event.seat), card=_bold([event.card]))


@_line.register
def _skipped(event: told.Skipped) -> str:
    return tr("{name} has nothing that can be played.", name=who(event.seat))


@_line.register
def _filed(event: told.Filed) -> str:
    return tr("{name} adds {card} to their FILES.", name=who(event.seat), card=_bold([event.card]))


@_line.register
def _lost(event: told.Lost) -> str:
    name, cards = who(event.seat), _bold(event.cards)
    if event.because:
        return tr(
            "{card} sends {name}'s {cards} under the deck.",
            card=name_of(event.because),
            name=name,
            cards=cards,
        )
    return tr(
        "{name} has more than three cards in FILES, and puts {cards} under the deck.", name=name, cards=cards
    )


@_line.register
def _stole(event: told.Stole) -> str:
    name, card = who(event.seat), _bold([GARBAGE_FILE])
    if event.victim is None:
        return tr("{name} takes {card} from SNOOP.", name=name, card=card)
    return tr("{name} takes {card} from {victim}.", name=name, card=card, victim=who(event.victim))


@_line.register
def _swapped(event: told.Swapped) -> str:
    return tr(
        "{name} swaps Scapegoat for {victim}'s **“Security Officer”**.",
        name=who(event.seat),
        victim=who(event.victim),
    )


@_line.register
def _blocked(event: told.Blocked) -> str:
    name, attack = who(event.seat), name_of(event.threat)
    if event.shield == SPECIAL_AGENT:
        return tr("Special Agent keeps {name} safe from {attack}.", name=name, attack=attack)
    card = _bold([event.shield])
    return tr("{name} puts {card} under the deck to block {attack}.", name=name, card=card, attack=attack)


@_line.register
def _drew(event: told.Drew) -> str:
    name, n = who(event.seat), event.cards
    if event.bottom:
        return tr_n(
            "{name} draws {n} card from the bottom.", "{name} draws {n} cards from the bottom.", n, name=name
        )
    return tr_n("{name} draws {n} card.", "{name} draws {n} cards.", n, name=name)


@_line.register
def _snooped(event: told.Snooped) -> str:
    return tr("{name} takes {card} from SNOOP.", name=who(event.seat), card=name_of(event.card))


@_line.register
def _turned_up(event: told.TurnedUp) -> str:
    return tr("{card} turns up in SNOOP.", card=name_of(event.card))


@_line.register
def _put_under(event: told.PutUnder) -> str:
    return tr_n(
        "{name} puts {n} card under the deck, unseen.",
        "{name} puts {n} cards under the deck, unseen.",
        event.cards,
        name=who(event.seat),
    )


@_line.register
def _removed(event: told.Removed) -> str:
    return tr("{name} secretly removes a card from the game.", name=who(event.seat))


@_line.register
def _saw(event: told.Saw) -> str:
    return tr("You drew {cards}.", cards=_bold(event.cards))


@_line.register
def _passed(event: told.Passed) -> str:
    return tr(
        "{name} secretly passes {card} to {neighbour}.",
        name=who(event.seat),
        card=_bold([event.card]),
        neighbour=who(event.neighbour),
    )


@_line.register
def _called(event: told.Called) -> str:
    name = who(event.seat)
    why = tr(_CAUSES[event.cause], name=name)
    then = tr(
        "Everyone gets one more turn, and {name} goes last. The others shout it back, or are called lamers.",
        name=name,
    )
    return f"**{tr('HACK THE PLANET!')}** {why} {then}"


@_line.register
def _shouted(event: told.Shouted) -> str:
    return tr("{name} shouts: HACK THE PLANET!", name=who(event.seat))


@_line.register
def _shamed(event: told.Shamed) -> str:
    return tr_n(
        "{names} never shouted back. Lamer.",
        "{names} never shouted back. Lamers.",
        len(event.lamers),
        names=listed(map(who, event.lamers)),
    )


@_line.register
def _tied(event: told.Tied) -> str:
    return tr(
        "**A tie!** {names} have {n} data each, so the cards are dealt again.",
        names=listed(map(who, event.seats)),
        n=event.data,
    )
