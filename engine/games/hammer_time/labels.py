"""What gems, tasks, techniques and odds are called, in pictures and in text alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.gems import COLOUR, Colour, Gem
from engine.games.hammer_time.hammer import Force, Technique
from engine.games.hammer_time.words import tr
from engine.kit import capitalised, count, later, listed

EMOJI = dict(zip(Colour, "🔺🔷🟩⭐🎱💎", strict=True))
"""Each has the shape that the gem has in pictures. A plain black disc would vanish on a dark theme."""
LETTERS = dict(zip(Colour, "RBGYX*", strict=True))

TASKS = {
    Task.FEW: later("1–3 gems"),
    Task.MANY: later("6–8 gems"),
    Task.EVEN: later("even count"),
    Task.ODD: later("odd count"),
    Task.BLACK: later("2+ black"),
}
TASK_CARDS = {
    # To translators: a task card has a large line of at most 6 letters, over a small one of at most 9.
    Task.FEW: later("1–3\ngems"),
    Task.MANY: later("6–8\ngems"),
    Task.EVEN: later("Even\ncount"),
    Task.ODD: later("Odd\ncount"),
    Task.BLACK: later("2+\nblack"),
}
TASKS_IN_WORDS = {
    Task.FEW: later("1 to 3 gems"),
    Task.MANY: later("6 to 8 gems"),
    Task.EVEN: later("an even number of gems"),
    Task.ODD: later("an odd number of gems"),
    Task.BLACK: later("at least 2 black gems"),
}

TECHNIQUES = {
    Technique.HANDLE: later("a narrow, weak knock"),
    Technique.WEAK_HAND: later("the force is unsteady"),
    Technique.FIST: later("a broad knock"),
    Technique.HEAD_ON_TABLE: later("any spot but 5, 6 or 7 risks a spill"),
    Technique.NO_THUMB: later("the hammer may bounce onto the next spot"),
    Technique.EYES_CLOSED: later("the aim is wild"),
}
TECHNIQUES_IN_BRIEF = {
    Technique.HANDLE: later("Narrow and weak"),
    Technique.WEAK_HAND: later("Unsteady force"),
    Technique.FIST: later("A broad knock"),
    Technique.HEAD_ON_TABLE: later("5–7 never spill"),
    Technique.NO_THUMB: later("It may bounce"),
    Technique.EYES_CLOSED: later("The aim is wild"),
}

_SO_MANY: dict[Colour, Callable[[int], str]] = {
    # To translators: so many gems of a colour, with the word for gems left out.
    Colour.RED: lambda n: count(n, "red", "red"),
    Colour.BLUE: lambda n: count(n, "blue", "blue"),
    Colour.GREEN: lambda n: count(n, "green", "green"),
    Colour.YELLOW: lambda n: count(n, "yellow", "yellow"),
    Colour.BLACK: lambda n: count(n, "black", "black"),
    Colour.CLEAR: lambda n: count(n, "clear", "clear"),
}


def title(name: Force | Technique) -> str:
    return capitalised(tr(name))


def by_colour(numbers: Mapping[Colour, int], last: str = "and") -> str:
    return listed((_SO_MANY[colour](number) for colour, number in numbers.items()), last)


def gems_in_words(gems: Iterable[Gem]) -> str:
    """
    >>> gems_in_words([0, 1, 89])
    '2 red and 1 clear'
    """
    return by_colour(Counter(COLOUR[gem] for gem in gems))


def chance(percent: int) -> str:
    """No knock is certain either way."""
    return {0: "<5%", 100: ">95%"}.get(percent, f"{percent}%")


def chance_in_words(percent: int) -> str:
    return {0: tr("under 5%"), 100: tr("over 95%")}.get(percent, chance(percent))
