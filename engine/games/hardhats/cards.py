"""The seventy-two cards: eighteen tools at four ranks. A card is its English name, such as `Hammer 3`."""

from collections.abc import Iterable
from typing import TypeAlias

from engine.games.hardhats.words import tr
from engine.kit import later, later_as, listed

Tool: TypeAlias = str
Card: TypeAlias = str

DEFEATS: dict[Tool, tuple[Tool, Tool, Tool]] = {  # not words
    later("Blowtorch"): ("Crowbar", "Duct Tape", "Glue Gun"),
    later("Chisel"): ("Glue Gun", "Magnet", "Paintbrush"),
    later("Crowbar"): ("Magnet", "Padlock", "Pliers"),
    later("Drill"): ("Blowtorch", "Padlock", "Vise"),
    later("Duct Tape"): ("Hammer", "Utility Knife", "Wrench"),
    # To translators: the tool.
    later("File"): ("Chisel", "Saw", "Screwdriver"),
    later("Glue Gun"): ("Drill", "Pliers", "Wrench"),
    later("Hammer"): ("Chisel", "Magnet", "Padlock"),
    later("Magnet"): ("File", "Screwdriver", "Wrench"),
    later("Padlock"): ("Blowtorch", "Saw", "Utility Knife"),
    later("Paintbrush"): ("Drill", "File", "Sander"),
    later("Pliers"): ("Duct Tape", "Saw", "Utility Knife"),
    later("Sander"): ("Chisel", "Crowbar", "Duct Tape"),
    later("Saw"): ("Hammer", "Paintbrush", "Screwdriver"),
    later("Screwdriver"): ("Drill", "Sander", "Vise"),
    later("Utility Knife"): ("Glue Gun", "Paintbrush", "Sander"),
    later("Vise"): ("Crowbar", "File", "Hammer"),
    later("Wrench"): ("Blowtorch", "Pliers", "Vise"),
}
TOOLS = tuple(DEFEATS)

RANKS = (1, 2, 3, 4)
"""How many hardhats a card shows."""
COLOURS = {
    1: later_as("typed", "yellow"),
    2: later_as("typed", "green"),
    3: later_as("typed", "blue"),
    4: later_as("typed", "red"),
}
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


def name_of(card: Card) -> str:
    return f"{tr(TOOL[card])} {RANK[card]}"


def names(cards: Iterable[Card], last: str = "and") -> str:
    return listed(map(name_of, cards), last)
