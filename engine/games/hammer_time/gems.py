"""The ninety gems. A gem is its number, which fixes its colour."""

from enum import StrEnum
from typing import TypeAlias

Gem: TypeAlias = int


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    BLACK = "black"
    CLEAR = "clear"


COLOUR = tuple(colour for colour in Colour for _ in range(10 if colour is Colour.CLEAR else 16))
GEMS = range(len(COLOUR))
