"""The log of Hardhats, a line to an event."""

from collections.abc import Mapping

from engine.games.hardhats.cards import TOOL, Card, name_of, names, points
from engine.games.hardhats.rules import Drew, LastRound, Leftovers, Played
from engine.games.hardhats.words import tr
from engine.kit import Event, count, later, listed, who

MOST_LISTED = 4
_TAKES = {  # not words
    "Blowtorch": later("{name}’s {card} melts {cards}"),
    "Chisel": later("{name}’s {card} chips {cards}"),
    "Crowbar": later("{name}’s {card} pries apart {cards}"),
    "Drill": later("{name}’s {card} bores through {cards}"),
    "Duct Tape": later("{name}’s {card} binds {cards}"),
    "File": later("{name}’s {card} blunts {cards}"),
    "Glue Gun": later("{name}’s {card} gums up {cards}"),
    "Hammer": later("{name}’s {card} smashes {cards}"),
    "Magnet": later("{name}’s {card} snatches {cards}"),
    "Padlock": later("{name}’s {card} locks away {cards}"),
    "Paintbrush": later("{name}’s {card} clogs {cards}"),
    "Pliers": later("{name}’s {card} bends {cards}"),
    "Sander": later("{name}’s {card} wears down {cards}"),
    "Saw": later("{name}’s {card} cuts through {cards}"),
    "Screwdriver": later("{name}’s {card} dismantles {cards}"),
    "Utility Knife": later("{name}’s {card} slices {cards}"),
    "Vise": later("{name}’s {card} clamps {cards}"),
    "Wrench": later("{name}’s {card} unbolts {cards}"),
}
VERBS = {tool: " ".join(sentence.split()[2:-1]) for tool, sentence in _TAKES.items()}
"""As the English rules give them."""


def by_seat(table: Mapping[Card, int]) -> dict[int, list[Card]]:
    """The cards in front of each seat that has any, in seat order."""
    fronts: dict[int, list[Card]] = {seat: [] for seat in sorted(table.values())}
    for card, seat in table.items():
        fronts[seat].append(card)
    return fronts


def narrate(event: Event) -> str:
    match event:
        case Drew(card=card):
            return tr("You draw {card}.", card=name_of(card))
        case Played():
            return _played(event)
        case LastRound():
            return tr("Everyone is down to their last card.")
        case Leftovers(table=table):
            kept = (f"{who(seat)} **+{points(cards)}**" for seat, cards in by_seat(table).items())
            return tr("Tools down! Everyone keeps the cards in front of them: {gains}.", gains=listed(kept))
    raise TypeError(event)


def _played(play: Played) -> str:
    name, card = who(play.seat), name_of(play.card)
    if not play.taken:
        return tr("{name} plays {card}.", name=name, card=card)
    owned = [
        tr("their own {cards}", cards=names(cards))
        if seat == play.seat
        else tr("{name}’s {cards}", name=who(seat), cards=names(cards))
        for seat, cards in by_seat(play.taken).items()
    ]
    what = listed(owned) if len(play.taken) <= MOST_LISTED else count(len(play.taken), "card")
    return f"{tr(_TAKES[TOOL[play.card]], name=name, card=card, cards=what)}: **+{points(play.taken)}**."
