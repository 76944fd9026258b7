"""Reading the box: the gems near each spot, by the guide band that they lie in."""

from bisect import bisect_left
from functools import lru_cache
from typing import TypeAlias

from engine.games.hammer_time.gems import Gem
from engine.games.hammer_time.hammer import Force
from engine.games.hammer_time.knock import SPOTS, Layout, Side

DEPTH = {Force.TAP: 110, Force.KNOCK: 200, Force.THUMP: 340, Force.SMASH: 510}
"""About how far in from the edge each force reaches."""
NEAR = 400
"""How far a spot's lane runs to either side of it."""

Lane: TypeAlias = dict[Force, list[Gem]]
"""The gems near a spot, each under the gentlest force whose band it is in."""


@lru_cache(maxsize=16)
def lanes(box: Layout) -> dict[int, Lane]:
    """Cached and shared, since one screen asks several times: read it, and never change it."""
    gems = [gem for gem, point in enumerate(box) if point]
    forces, depths = list(DEPTH), list(DEPTH.values())
    banded = {
        side: [
            (gem, along, forces[bisect_left(depths, depth)])
            for gem, (along, depth) in zip(gems, side.facing(filter(None, box)), strict=True)
            if depth <= depths[-1]
        ]
        for side in Side
    }
    found: dict[int, Lane] = {spot: {force: [] for force in forces} for spot in SPOTS}
    for spot, (side, mark) in SPOTS.items():
        for gem, along, force in banded[side]:
            if abs(along - mark) <= NEAR:
                found[spot][force].append(gem)
    return found
