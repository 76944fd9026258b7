"""What a captain would notice about a position, as small numbers for `appraisal` to weigh."""

from functools import cache

import numpy as np

from engine.games.battle_wagon.foresight import (
    CODE,
    HOLDERS,
    THE_CARRIER,
    THE_DESTROYERS,
    THE_SUBMARINE,
    THE_WAGON,
    Flags,
    Numbers,
    Positions,
    count,
    distance,
    gunfire,
    ranges,
)
from engine.games.battle_wagon.rules import LAST_ROUND, TARGET
from engine.games.battle_wagon.sea import CHARTS, voyages_to
from engine.games.battle_wagon.ships import FLAK_RANGE, GUNS, STRIKE_DAMAGE, STRIKE_RANGE, WAGON

VOYAGE = 2
"""How far a ship sails in a round."""
NEARBY = 7
FAR = np.int8(4)
"""So many voyages from a buoy, a ship has no claim on it."""
SOON = 8
"""How many rounds ahead the end of the game is felt."""


@cache
def _voyage_table() -> Numbers:
    table = np.full((len(CHARTS[0].buoys), len(CHARTS), 64), FAR)
    for number, chart in enumerate(CHARTS):
        for row, buoy in enumerate(chart.buoys):
            for square, voyages in voyages_to(chart, buoy).items():
                table[row, number, CODE[square]] = min(voyages, int(FAR))
    return table.reshape(len(table), -1)


def features(positions: Positions) -> Numbers:
    """By side, feature and position."""
    afloat = positions.hulls > 0
    apart = ranges(positions.squares, afloat)
    fire = gunfire(apart)
    squadrons = positions.squadrons * afloat[:, THE_CARRIER]
    places = positions.chart.astype(np.intp) * 64 + positions.squares[:, HOLDERS]
    voyages = _voyage_table().take(places, axis=1)
    voyages = np.maximum(voyages, ~afloat[:, HOLDERS] * FAR)
    holding = (voyages == 0).any(axis=0)
    noticed = [
        *_race(positions, count(holding, axis=1)),
        *_condition(positions.hulls, fire),
        *_threats(apart),
        *_air(positions, apart, squadrons, holding),
        *_holders(positions.hulls, apart, fire, holding),
        *_claims(voyages, holding),
    ]
    return np.stack([each.view(np.int8) for each in noticed], axis=1)


def _race(positions: Positions, held: Numbers) -> list[Numbers | Flags]:
    needed = TARGET - positions.points
    rounds_needed = np.minimum((needed + held - 1) // np.maximum(held, 1) + (held == 0) * np.int8(SOON), SOON)
    rounds_left = np.broadcast_to(np.minimum(LAST_ROUND - positions.rounds, SOON), held.shape)
    return [needed, held, rounds_needed, rounds_needed == 1, rounds_left]


def _condition(hulls: Numbers, fire: Numbers) -> list[Numbers | Flags]:
    wagon, doomed = hulls[:, THE_WAGON], (hulls > 0) & (hulls <= fire)
    return [
        np.minimum(wagon, 4),
        wagon <= STRIKE_DAMAGE,
        doomed[:, THE_WAGON],
        count(doomed, axis=1),
        count(fire > 0, axis=1),
        *_by_kind(hulls),
        *_by_kind(fire),
        *_by_kind(hulls > 0)[1:],
    ]


def _by_kind(values: Numbers | Flags) -> list[Numbers | Flags]:
    destroyers = count(values[:, THE_DESTROYERS], axis=1)
    return [values[:, THE_WAGON], values[:, THE_CARRIER], destroyers, values[:, THE_SUBMARINE]]


def _threats(apart: Numbers) -> list[Numbers | Flags]:
    """For each kind and its prey: how near they are, and whether one voyage brings the guns to bear."""
    wagon, destroyer, submarine = (
        apart[:, THE_WAGON],
        apart[:, THE_DESTROYERS].min(1),
        apart[:, THE_SUBMARINE],
    )
    shelling, closing = GUNS[WAGON].range + VOYAGE, 1 + VOYAGE
    hunts = [
        (wagon[:, THE_WAGON], shelling),
        (wagon[:, THE_CARRIER], shelling),
        (wagon[:, THE_DESTROYERS].min(1), shelling),
        (destroyer[:, THE_CARRIER], closing),
        (destroyer[:, THE_DESTROYERS].min(1), closing),
        (destroyer[:, THE_SUBMARINE], closing),
        (submarine[:, THE_WAGON], closing),
        (submarine[:, THE_CARRIER], closing),
    ]
    return [each for gap, reach in hunts for each in (np.minimum(gap, NEARBY), gap <= reach)]


def _air(positions: Positions, apart: Numbers, squadrons: Numbers, holding: Flags) -> list[Numbers | Flags]:
    squares, hulls = positions.squares, positions.hulls
    exposed = ((apart[:, THE_CARRIER] <= STRIKE_RANGE) & (squadrons[:, None] > 0))[::-1]
    gaps = distance(squares[:, THE_DESTROYERS, None], squares[:, None, HOLDERS])
    escorts = (gaps > 0) & (hulls[:, THE_DESTROYERS, None] > 0)
    covered = count(escorts & (gaps <= FLAK_RANGE), axis=1) > 0
    bombing = exposed[:, HOLDERS] * (STRIKE_DAMAGE - covered.view(np.int8))
    sinkable = hulls[:, HOLDERS] <= bombing
    return [
        squadrons,
        squadrons > 0,
        covered[:, THE_WAGON],
        count(escorts[:, :, THE_WAGON] & (gaps[:, :, THE_WAGON] <= 1 + VOYAGE), axis=1),
        bombing[:, THE_WAGON] * squadrons[::-1],
        sinkable[:, THE_WAGON],
        count(holding * bombing, axis=1),
        count(holding & sinkable, axis=1),
        count(holding & (hulls[:, HOLDERS] <= bombing * squadrons[::-1, None]), axis=1),
    ]


def _holders(hulls: Numbers, apart: Numbers, fire: Numbers, holding: Flags) -> list[Numbers | Flags]:
    """How firmly the buoys are held."""
    light, hulls, apart, fire = holding[:, 1:], hulls[:, 1:4], apart[:, 1:4], fire[:, 1:4]
    return [
        holding[:, THE_WAGON],
        holding[:, THE_CARRIER],
        count(light * hulls, axis=1),
        count(light & (fire > 0), axis=1),
        count(light & (fire >= hulls), axis=1),
        count(light & (apart[:, :, THE_WAGON] <= GUNS[WAGON].range + VOYAGE), axis=1),
        count(light & (apart[:, :, THE_DESTROYERS].min(axis=2) <= 1 + VOYAGE), axis=1),
    ]


def _claims(voyages: Numbers, holding: Flags) -> list[Numbers | Flags]:
    """How soon ships that hold no buoy could reach each of those that are empty, ours and theirs."""
    ours = (voyages == 0).any(axis=2)
    theirs = ours[:, ::-1]
    empty = ~ours & ~theirs
    spare = np.maximum(voyages, holding * FAR)
    soonest, wagon = spare.min(axis=2), spare[:, :, THE_WAGON]
    claims = [
        empty * (FAR - soonest),
        empty & (soonest == 1),
        empty & (soonest < soonest[:, ::-1]),
        empty * (FAR - wagon),
        empty & (wagon == 1),
        theirs * (FAR - soonest),
        theirs & (soonest == 1),
        ours & (soonest == 1),
    ]
    return [*(count(claim, axis=0) for claim in claims), count(FAR - spare.min(axis=0), axis=1)]
