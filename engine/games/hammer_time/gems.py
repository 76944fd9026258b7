"""The ninety gems. A gem is its number, which fixes its colour."""

from enum import StrEnum
from typing import TypeAlias

from engine.kit import later

Gem: TypeAlias = int


class Colour(StrEnum):
    RED = later("red")
    BLUE = later("blue")
    GREEN = later("green")
    YELLOW = later("yellow")
    BLACK = later("black")
    CLEAR = later("clear")


COLOUR = tuple(colour for colour in Colour for _ in range(10 if colour is Colour.CLEAR else 16))
GEMS = range(len(COLOUR))
