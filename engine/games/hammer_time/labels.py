"""What gems, tasks, techniques and odds are called, in pictures and in text alike."""

from collections import Counter
from collections.abc import Iterable

from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.gems import COLOUR, Colour, Gem
from engine.games.hammer_time.hammer import Technique
from engine.wording import listed

EMOJI = dict(zip(Colour, "🔺🔷🟩⭐🎱💎", strict=True))
"""Each has the shape that the gem has in pictures. A plain black disc would vanish on a dark theme."""
LETTERS = dict(zip(Colour, "RBGYX*", strict=True))

TASKS = {
    Task.FEW: "1–3 gems",
    Task.MANY: "6–8 gems",
    Task.EVEN: "even count",
    Task.ODD: "odd count",
    Task.BLACK: "2+ black",
}

TASKS_IN_WORDS = {
    Task.FEW: "1 to 3 gems",
    Task.MANY: "6 to 8 gems",
    Task.EVEN: "an even number of gems",
    Task.ODD: "an odd number of gems",
    Task.BLACK: "at least 2 black gems",
}

TECHNIQUES = {
    Technique.HANDLE: "a narrow, weak knock",
    Technique.WEAK_HAND: "the force is unsteady",
    Technique.FIST: "a broad knock",
    Technique.HEAD_ON_TABLE: "any spot but 5, 6 or 7 risks a spill",
    Technique.NO_THUMB: "the hammer may bounce onto the next spot",
    Technique.EYES_CLOSED: "the aim is wild",
}
TECHNIQUES_IN_BRIEF = {
    Technique.HANDLE: "Narrow and weak",
    Technique.WEAK_HAND: "Unsteady force",
    Technique.FIST: "A broad knock",
    Technique.HEAD_ON_TABLE: "5–7 never spill",
    Technique.NO_THUMB: "It may bounce",
    Technique.EYES_CLOSED: "The aim is wild",
}


def gems_in_words(gems: Iterable[Gem]) -> str:
    """
    >>> gems_in_words([0, 1, 89])
    '2 red and 1 clear'
    """
    colours = Counter[Colour](COLOUR[gem] for gem in gems)
    return listed(f"{number} {colour}" for colour, number in colours.items())


def chance(percent: int) -> str:
    """No knock is certain either way."""
    return {0: "<5%", 100: ">95%"}.get(percent, f"{percent}%")


def chance_in_words(percent: int) -> str:
    return chance(percent).replace("<", "under ").replace(">", "over ")
