"""The sixty cards. A card is its short text: `H4`, `L12`, `M1`, `ICE`, `NULL` or `TNT`."""

from typing import TypeAlias

from engine.games.hlm.words import tr
from engine.kit import later

Card: TypeAlias = str

HAMMER, LASER, MIRROR = OBJECTS = ("H", "L", "M")
ICE_CUBE, NULL, DYNAMITE = SPECIALS = ("ICE", "NULL", "TNT")
BEATS = {MIRROR: LASER, LASER: HAMMER, HAMMER: MIRROR}
HIGHEST = 18

KIND = {f"{kind}{n}": kind for kind in OBJECTS for n in range(1, HIGHEST + 1)} | {s: s for s in SPECIALS}
NUMBER = {card: 0 if card in SPECIALS else int(card[1:]) for card in KIND}
ORDER = {card: position for position, card in enumerate(KIND)}
DECK = (*(card for card in KIND if card not in SPECIALS), *[ICE_CUBE] * 3, *[NULL] * 2, DYNAMITE)

KIND_NAMES = {
    HAMMER: later("Hammer"),
    LASER: later("Laser"),
    MIRROR: later("Mirror"),
    ICE_CUBE: later("Ice Cube"),
    NULL: later("Null"),
    DYNAMITE: later("Dynamite"),
}
EMOJI = {HAMMER: "🔨", LASER: "⚡", MIRROR: "🪞", ICE_CUBE: "🧊", NULL: "🚫", DYNAMITE: "🧨"}


def name(card: Card) -> str:
    return kind_name(card) if card in SPECIALS else f"{kind_name(KIND[card])} {NUMBER[card]}"


def kind_name(kind: str) -> str:
    return tr(KIND_NAMES[kind])


def in_order(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=ORDER.__getitem__)
