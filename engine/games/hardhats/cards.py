"""The seventy-two cards: eighteen tools, each at four ranks. A card is its own name, such as `Hammer 3`."""

from collections.abc import Iterable
from typing import TypeAlias

Tool: TypeAlias = str
Card: TypeAlias = str

DEFEATS: dict[Tool, tuple[Tool, Tool, Tool]] = {
    "Blowtorch": ("Crowbar", "Duct Tape", "Glue Gun"),
    "Chisel": ("Glue Gun", "Magnet", "Paintbrush"),
    "Crowbar": ("Magnet", "Padlock", "Pliers"),
    "Drill": ("Blowtorch", "Padlock", "Vise"),
    "Duct Tape": ("Hammer", "Utility Knife", "Wrench"),
    "File": ("Chisel", "Saw", "Screwdriver"),
    "Glue Gun": ("Drill", "Pliers", "Wrench"),
    "Hammer": ("Chisel", "Magnet", "Padlock"),
    "Magnet": ("File", "Screwdriver", "Wrench"),
    "Padlock": ("Blowtorch", "Saw", "Utility Knife"),
    "Paintbrush": ("Drill", "File", "Sander"),
    "Pliers": ("Duct Tape", "Saw", "Utility Knife"),
    "Sander": ("Chisel", "Crowbar", "Duct Tape"),
    "Saw": ("Hammer", "Paintbrush", "Screwdriver"),
    "Screwdriver": ("Drill", "Sander", "Vise"),
    "Utility Knife": ("Glue Gun", "Paintbrush", "Sander"),
    "Vise": ("Crowbar", "File", "Hammer"),
    "Wrench": ("Blowtorch", "Pliers", "Vise"),
}
TOOLS = tuple(DEFEATS)

RANKS = (1, 2, 3, 4)
"""How many hardhats a card shows."""
COLOURS = {1: "yellow", 2: "green", 3: "blue", 4: "red"}
EMOJI = {1: "🟡", 2: "🟢", 3: "🔵", 4: "🔴"}
VALUES = {1: 1, 2: 2, 3: 5, 4: 10}

TOOL = {f"{tool} {rank}": tool for tool in TOOLS for rank in RANKS}
DECK = tuple(TOOL)
RANK = {card: int(card[-1]) for card in DECK}
POINTS = {card: VALUES[RANK[card]] for card in DECK}


def _defeats(card: Card, other: Card) -> bool:
    """A card defeats the tools that it lists, at any rank, and lower ranks of its own tool."""
    return TOOL[other] in DEFEATS[TOOL[card]] or (TOOL[other] == TOOL[card] and RANK[other] < RANK[card])


PREY = {card: frozenset(other for other in DECK if _defeats(card, other)) for card in DECK}
THREATS = {card: frozenset(other for other in DECK if _defeats(other, card)) for card in DECK}


def points(cards: Iterable[Card]) -> int:
    """
    >>> points(["Chisel 4", "Padlock 2", "Magnet 3"])
    17
    """
    return sum([POINTS[card] for card in cards])
