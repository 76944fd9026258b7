"""The odds of every knock, as the screen gives them.

Trying each of the 48 knocks even once would take too long, so this follows `knock.strike` in arrays:
where each gem is sent on average, give or take how much, and so how likely it is to go over an edge.
Gems pass through each other here, which matters little: `bench/odds.py` checks it against real knocks.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import hypot
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from engine.games.hammer_time.hammer import (
    HARDER_EACH_TIME,
    MOST_KNOCKS,
    POWER,
    SWINGS,
    Force,
    Technique,
    must_turn,
)
from engine.games.hammer_time.knock import HEIGHT, SPOTS, TURNING_SHIFT, WIDTH, Layout, Swing
from engine.games.hammer_time.rules import WAKES_THE_DRAGON

Array: TypeAlias = NDArray[np.floating]

JOSTLE = 4
"""How far gems push each other about. It is the one figure here that is not from the rules."""
SAFE = 10
"""The most that a knock may risk the dragon, in percent, and carry no warning."""

_CASES = np.arange(8)
_WOBBLES = ((2 * _CASES + 1) / len(_CASES) - 1).astype(np.float32)
_AIMS = _WOBBLES[[2, 6, 4, 0, 7, 3, 1, 5]]
_BOUNCES = np.array([-1, 0, 0, 1, -1, 0, 0, 1])
"""Eight equally likely swings, which between them cover each kind of luck evenly."""
_HALF = np.array([[WIDTH / 2], [HEIGHT / 2]], np.float32)
_NEGLIGIBLE = 0.02


class Odds(Struct, frozen=True):
    """What to expect of one knock, in the round numbers that players are given."""

    fall: int
    """How many gems the hammer brings down, on average."""
    dragon: int
    """The chance that they wake the dragon, in percent."""
    spill: int
    """The chance that the turn ends before any knock, in turning the box, in percent."""

    @property
    def safe(self) -> bool:
        return self.dragon <= SAFE


Chart: TypeAlias = Mapping[int, Mapping[Force, Odds]]
"""By spot and force."""


@lru_cache(maxsize=256)
def odds(box: Layout, technique: Technique | None) -> Chart:
    gems = np.array(list(filter(None, box)), np.float32).reshape(-1, 2).T - _HALF
    falls, dragons = _hammering(gems, technique)
    turning = _percent(spill_risk(box)) if technique is Technique.HEAD_ON_TABLE else 0
    return {
        spot: {
            force: Odds(round(fall), _percent(dragon), turning * must_turn(spot, technique))
            for force, fall, dragon in zip(Force, *by_force, strict=True)
        }
        for spot, *by_force in zip(SPOTS, falls.tolist(), dragons.tolist(), strict=True)
    }


def spill_risk(box: Layout) -> float:
    steady = 1.0
    for x, y in filter(None, box):
        if (leeway := min(x, y, WIDTH - x, HEIGHT - y)) < TURNING_SHIFT:
            steady *= 0.5 + leeway / (2 * TURNING_SHIFT)
    return 1 - steady


def _hammering(gems: Array, technique: Technique | None) -> tuple[Array, Array]:
    """The mean fall and the chance of the dragon, by spot and force, knocking until something falls."""
    swing = SWINGS.get(technique, Swing())
    slide, doubt = _blows(gems, swing, bouncing=technique is Technique.NO_THUMB)
    shape = len(SPOTS), len(Force), len(_CASES)
    spot, force, case = np.indices(shape).reshape(3, -1)
    first = np.array([POWER[force] * swing.strength / 100 for force in Force], np.float32)
    power = first[force] * (1 + _WOBBLES[case] * swing.wobble / 100)
    falls, dragons = np.zeros((2, len(spot)), np.float32)
    # Each row is one swing at one spot with one force, and is dropped once something has surely fallen.
    rows, empty, stayed = np.arange(len(spot)), np.ones_like(power), np.ones((len(spot), 1), np.float32)
    efforts = [1 + HARDER_EACH_TIME * earlier / 100 for earlier in range(MOST_KNOCKS)]
    for knocks in range(1, MOST_KNOCKS + 1):
        blow, strength = (spot[rows], case[rows]), power[rows, None, None]
        place = gems + slide[blow] * (strength * sum(efforts[:knocks]))
        blur = doubt[blow] * (strength * hypot(*efforts[:knocks])) + JOSTLE
        within = _below((_HALF - abs(place)) / blur)
        stays = np.minimum(within[:, 0] * within[:, 1] / stayed, 1)
        mean = (1 - stays).sum(axis=1)
        spread = np.sqrt((stays * (1 - stays)).sum(axis=1)) + 0.01
        falls[rows] += empty * mean
        dragons[rows] += empty * _below((mean - WAKES_THE_DRAGON + 0.5) / spread)
        empty = empty * stays.prod(axis=1)
        again = empty > _NEGLIGIBLE
        rows, empty, stayed = rows[again], empty[again], (stayed * stays)[again]
    return falls.reshape(shape).mean(axis=2), dragons.reshape(shape).mean(axis=2)


def _blows(gems: Array, swing: Swing, *, bouncing: bool) -> tuple[Array, Array]:
    """How far a unit of power sends each gem, and the standard deviation: by spot, case, axis and gem."""
    inward = np.array([side.inward for side, _ in SPOTS.values()], np.float32)[:, None, :, None]
    sideways = abs(inward[:, :, ::-1])
    measures = [(mark, side.length, side.breadth) for side, mark in SPOTS.values()]
    mark, length, breadth = np.array(measures, np.float32).T[..., None, None, None]
    # All three are measured from the middle of the box.
    along, depth = ((gems * way).sum(axis=2, keepdims=True) for way in (sideways, inward))
    landed = np.clip(mark + _AIMS[:, None, None] * swing.aim, 0, length) - length / 2
    nearness = np.maximum(1 - ((along - landed) / swing.spread) ** 2, 0)
    kick = 0.22 + 0.78 * nearness * np.maximum(1 - (depth + breadth / 2) / 1800, 0)
    twist = landed / 10_000_000
    slide = twist * depth * sideways - (kick + twist * along) * inward
    doubt = kick * (0.4 * abs(inward) + 0.3 * sideways) / 3**0.5
    if bouncing:
        onto = (np.arange(len(SPOTS))[:, None] + _BOUNCES) % len(SPOTS), _CASES
        share = abs(_BOUNCES).astype(np.float32)[:, None, None] / 2
        return slide + share * slide[onto], np.sqrt(doubt**2 + (share * doubt[onto]) ** 2)
    return slide, doubt


def _percent(chance: float) -> int:
    """To the nearest five, which is as close as the odds can be trusted."""
    return 5 * round(20 * chance)


def _below(deviations: Array) -> Array:
    """The chance of falling short of so many standard deviations, near enough."""
    lean: Array = np.tanh(0.85 * deviations)
    return 0.5 + 0.5 * lean
