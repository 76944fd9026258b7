"""Who stands better: a small network's verdict on the `features`, learned by `bench.wagon_training`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.games.battle_wagon.features import features
from engine.games.battle_wagon.foresight import THE_WAGON, Flags, Positions, count
from engine.games.battle_wagon.rules import LAST_ROUND, TARGET
from engine.kit import Floats

WEIGHTS = Path(__file__).with_name("appraisal.npz")
AT_ONCE = 1024
"""So few positions stay in the processor's cache."""


class Network(NamedTuple):
    """Each side's prospects, from its own features and then the enemy's. The verdict is their difference."""

    hidden: Floats
    bias: Floats
    output: Floats

    def appraise(self, positions: Positions) -> Floats:
        """From -1 if side 0 has lost, to 1 if it has won."""
        own, enemy = np.split(self.hidden, 2, axis=1)
        both = np.block([[own, enemy], [enemy, own]])
        bias, output = np.tile(self.bias, 2)[:, None], np.concatenate([self.output, -self.output])
        noticed = features(positions).reshape(both.shape[1], -1)
        parts = np.array_split(noticed, noticed.shape[1] // AT_ONCE + 1, axis=1)
        leads = [output @ np.maximum(both @ part.astype(np.float32) + bias, 0) for part in parts]
        over, result = ended(positions)
        return np.where(over, result, np.tanh(np.concatenate(leads)))


@cache
def trained() -> Network:
    with np.load(WEIGHTS) as arrays:
        return Network(**arrays)


def ended(positions: Positions) -> tuple[Flags, Floats]:
    """Whether each game is over, and if so, whether side 0 won (1), drew (0) or lost (-1)."""
    afloat, points = positions.hulls[:, THE_WAGON] > 0, positions.points
    over = ~afloat.all(axis=0) | (points.max(axis=0) >= TARGET) | (positions.rounds >= LAST_ROUND)
    merit = afloat * np.float32(1e4) + points * np.float32(100) + count(positions.hulls, axis=1)
    return over, np.sign(merit[0] - merit[1])
