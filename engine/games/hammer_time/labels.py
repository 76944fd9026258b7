"""What gems, tasks and techniques are called, in pictures and in text alike."""

from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.gems import Colour
from engine.games.hammer_time.hammer import Technique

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

TECHNIQUES = {
    Technique.HANDLE: "a narrow, weak knock",
    Technique.WEAK_HAND: "the force is unsteady",
    Technique.FIST: "a broad knock",
    Technique.HEAD_ON_TABLE: "any spot but 5, 6 or 7 risks a spill",
    Technique.NO_THUMB: "the hammer may bounce onto the next spot",
    Technique.EYES_CLOSED: "the aim is wild",
}
