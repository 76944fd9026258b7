"""The wagon cards and the task cards."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from engine.games.hammer_time.gems import COLOUR, Colour, Gem


class Wagon(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"


SPACES = {
    Wagon.A: (Colour.RED,) * 2 + (Colour.BLUE,) * 2,
    Wagon.B: (Colour.GREEN,) * 3 + (Colour.YELLOW,) * 2,
    Wagon.C: (Colour.BLUE,) * 3 + (Colour.YELLOW,) * 3,
    Wagon.D: (Colour.RED,) * 3 + (Colour.GREEN,) * 3,
}


def unmatched(wagon: Wagon, load: Sequence[Gem]) -> list[Colour]:
    """The spaces with no gem of their own colour. A clear gem shifts, so it closes none of them."""
    spaces = list(SPACES[wagon])
    for gem in load:
        if COLOUR[gem] is not Colour.CLEAR:
            spaces.remove(COLOUR[gem])
    return spaces


def wanted(wagon: Wagon, load: Sequence[Gem]) -> Counter[Colour]:
    """How many more gems of each colour could go aboard, if no others did."""
    room = len(SPACES[wagon]) - len(load)
    return Counter({colour: min(n, room) for colour, n in Counter(unmatched(wagon, load)).items()})


def fitting(wagon: Wagon, load: Sequence[Gem], fallen: Sequence[Gem]) -> list[Gem]:
    """The fallen gems that go aboard: matching colours first, then clear ones. Black fits nowhere."""
    spaces, matching = unmatched(wagon, load), []
    for gem in fallen:
        if COLOUR[gem] in spaces:
            spaces.remove(COLOUR[gem])
            matching.append(gem)
    clear = [gem for gem in fallen if COLOUR[gem] is Colour.CLEAR]
    return (matching + clear)[: len(SPACES[wagon]) - len(load)]


class Task(StrEnum):
    FEW = "few"
    MANY = "many"
    EVEN = "even"
    ODD = "odd"
    BLACK = "black"

    def met_by(self, fallen: Sequence[Gem]) -> bool:
        match self:
            case Task.FEW:
                return 1 <= len(fallen) <= 3
            case Task.MANY:
                return 6 <= len(fallen) <= 8
            case Task.EVEN:
                return len(fallen) % 2 == 0
            case Task.ODD:
                return len(fallen) % 2 == 1
            case Task.BLACK:
                return sum(COLOUR[gem] is Colour.BLACK for gem in fallen) >= 2


TASKS = (Task.FEW, Task.MANY, Task.EVEN, Task.ODD) * 2 + (Task.BLACK,)
