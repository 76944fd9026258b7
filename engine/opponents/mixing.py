"""Mixed strategies, for choices that everyone makes at once and in secret.

An array here has a row for each choice. Each column is someone who might be choosing: a player, with one
of the things that they could be hiding. A column's choice depends on what it hides, and its rivals can
only answer all the columns together, which is where both caution and bluffing come from.
"""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

# These matrices are too small to share out. On a busy machine, threads that spin while they wait for each
# other make a move several times as slow.
threadpool_limits(1, "blas")  # type: ignore[no-untyped-call]

Floats: TypeAlias = NDArray[np.float32]

FORBIDDEN = np.float32(-1e4)
"""The worth of a choice that a column does not have."""


def favouring(worth: Floats, temperature: float) -> Floats:
    """Mixtures in which a choice that is worth `temperature` less is made about a third as often."""
    liking = np.exp((worth - worth.max(axis=0)) / temperature)
    mixtures: Floats = liking / liking.sum(axis=0)
    return mixtures


def equilibrium(
    worths: Callable[[Floats], Floats], start: Floats, temperature: float, rounds: int, pace: float
) -> Floats:
    """Mixtures that are each `favouring` what their choices are worth against all the others.

    `worths` gives that for any mixtures, and `start` is a first guess at it. Plain best answers would
    chase each other round for ever, as in rock, paper, scissors. So each round moves only `pace` of the
    way, and towards where the worths are heading rather than where they are: optimistic mirror descent.
    """
    believed = start.copy()
    mixtures = favouring(believed, temperature)
    mean, before = mixtures, worths(mixtures)
    for past in range(rounds):
        now = worths(mixtures) if past else before
        believed += pace * (2 * now - before - believed)
        mixtures, before = favouring(believed, temperature), now
        mean = mean + (mixtures - mean) * (4 / (past + 4))
    return mean
