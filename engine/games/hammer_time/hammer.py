"""A turn with the hammer: the four forces, the master's techniques, and knocking until something falls."""

from enum import StrEnum

from msgspec import Struct

from engine.games.hammer_time import knock
from engine.games.hammer_time.gems import Gem
from engine.games.hammer_time.knock import SPOTS, Jolt, Layout, Swing
from engine.kit import Chance, later

MOST_KNOCKS = 8
HARDER_EACH_TIME = 25
"""In percent of the first knock."""
WITHIN_REACH = (5, 6, 7)
"""The spots that a player can strike with their head on the table, without turning the box."""


class Force(StrEnum):
    # To translators: the forces are tap, knock, thump and smash, gentlest first. Nouns of at most 8 letters.
    TAP = later("tap")
    KNOCK = later("knock")
    THUMP = later("thump")
    SMASH = later("smash")


POWER = {Force.TAP: 120, Force.KNOCK: 220, Force.THUMP: 400, Force.SMASH: 680}


class Technique(StrEnum):
    """The faces of the master variant's die."""

    # To translators: a knock with the handle of the hammer.
    HANDLE = later("handle")
    WEAK_HAND = later("weak hand")
    FIST = later("fist")
    HEAD_ON_TABLE = later("head on table")
    NO_THUMB = later("no thumb")
    EYES_CLOSED = later("eyes closed")


SWINGS: dict[Technique | None, Swing] = {
    Technique.HANDLE: Swing(spread=480, strength=70),
    Technique.WEAK_HAND: Swing(wobble=60),
    Technique.FIST: Swing(spread=1600),
    Technique.EYES_CLOSED: Swing(aim=800),
}


class Replay(Struct, frozen=True):
    """The last knock of a turn, and its bounce if it had one: enough to show it again."""

    start: Layout
    jolts: tuple[Jolt, ...]


class Hammering(Struct, frozen=True):
    box: Layout
    fallen: tuple[Gem, ...]
    knocks: int
    """None were made if the gems were spilled in turning the box."""
    replay: Replay


def must_turn(spot: int, technique: Technique | None) -> bool:
    return technique is Technique.HEAD_ON_TABLE and spot not in WITHIN_REACH


def hammer(box: Layout, spot: int, force: Force, technique: Technique | None, chance: Chance) -> Hammering:
    """Knock until something falls, a little harder each time."""
    if must_turn(spot, technique):
        jolt = knock.turn(box, chance)
        start, box = box, knock.after(box, jolt)
        if spilled := _fallen(start, box):
            return Hammering(box, spilled, 0, Replay(start, (jolt,)))
    swing = SWINGS.get(technique, Swing())
    first = POWER[force] * swing.strength // 100
    for earlier in range(MOST_KNOCKS):
        power = first * (100 + HARDER_EACH_TIME * earlier) // 100
        jolts = [knock.strike(box, spot, power, swing, chance)]
        start, box = box, knock.after(box, jolts[0])
        if technique is Technique.NO_THUMB and (neighbour := _bounce(spot, chance)):
            jolts.append(knock.strike(box, neighbour, power // 2, swing, chance))
            box = knock.after(box, jolts[1])
        if fallen := _fallen(start, box):
            break
    return Hammering(box, fallen, earlier + 1, Replay(start, tuple(jolts)))


def _bounce(spot: int, chance: Chance) -> int | None:
    """Half the time, a hammer held without the thumb bounces onto the spot before or after."""
    way = {0: -1, 1: 1}.get(chance.between(0, 3))
    return way and (spot + way - 1) % len(SPOTS) + 1


def _fallen(before: Layout, after: Layout) -> tuple[Gem, ...]:
    return tuple([gem for gem, point in enumerate(after) if not point and before[gem]])
