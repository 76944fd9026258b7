"""What a computer player expects of each knock, from counting the gems in the bands as a person would."""

from math import exp

from msgspec import Struct

from engine.games.hammer_time import cards
from engine.games.hammer_time.bands import Lane, lanes
from engine.games.hammer_time.cards import Task
from engine.games.hammer_time.gems import COLOUR, GEMS, Colour
from engine.games.hammer_time.hammer import Force, Technique, must_turn
from engine.games.hammer_time.odds import spill_risk
from engine.games.hammer_time.rules import KNOCKS, WAKES_THE_DRAGON, View
from engine.kit import Move

# Measured in random play: how often a gem in each band falls, and how many fall from outside the lane.
ODDS = {
    Force.TAP: (0.89, 0.44, 0.19, 0.04),
    Force.KNOCK: (1.0, 0.77, 0.27, 0.09),
    Force.THUMP: (1.0, 1.0, 0.74, 0.17),
    Force.SMASH: (1.0, 1.0, 0.99, 0.75),
}
STRAYS = {Force.TAP: 0.7, Force.KNOCK: 1.2, Force.THUMP: 2.0, Force.SMASH: 5.1}
HEFT: dict[Technique | None, float] = {Technique.HANDLE: 0.6, Technique.FIST: 1.35, Technique.NO_THUMB: 1.15}
"""How many gems a technique brings down, for each one that a plain knock does."""
TASK_WORTH = 0.85
"""In gems: a task is wild, but only once it would complete a wagon."""


class Forecast(Struct, frozen=True):
    useful: float
    """How many of the gems that fall will fit the wagon."""
    task: float
    """The chance of meeting the task."""
    risk: float
    """The chance of losing the turn, to the dragon or to a spill."""

    @property
    def worth(self) -> float:
        return (1 - self.risk) * (self.useful + TASK_WORTH * self.task)


def forecasts(view: View) -> dict[Move, Forecast]:
    """Every knock's prospects for the player whose turn it is."""
    wanted, near = wants(view), lanes(view.box)
    spill = spill_risk(view.box) if view.technique is Technique.HEAD_ON_TABLE else 0.0
    return {
        move: _forecast(view, wanted, near[spot], force, spill * must_turn(spot, view.technique))
        for move, (spot, force) in KNOCKS.items()
    }


def wants(view: View) -> dict[Colour, int]:
    """How many more gems of each colour the mover's wagon could take."""
    assert view.mover is not None
    miner = view.miners[view.mover]
    assert miner.wagon
    return {**cards.wanted(miner.wagon, miner.load), Colour.CLEAR: miner.missing}


def _forecast(view: View, wanted: dict[Colour, int], lane: Lane, force: Force, spill: float) -> Forecast:
    heft = HEFT.get(view.technique, 1.0)
    falling = {colour: STRAYS[force] * heft * share for colour, share in _SHARES.items()}
    for odds, band in zip(ODDS[force], lane.values(), strict=True):
        for gem in band:
            falling[COLOUR[gem]] += odds * heft
    total = sum(falling.values())
    useful = sum([min(falling[colour], number) for colour, number in wanted.items()])
    safe = (1 - spill) * (1 - _at_least(WAKES_THE_DRAGON, total))
    task = _task_odds(view.task, total, falling[Colour.BLACK])
    return Forecast(min(useful, wanted[Colour.CLEAR]), task, 1 - safe)


_SHARES = {colour: COLOUR.count(colour) / len(GEMS) for colour in Colour}


def _at_least(number: int, expected: float) -> float:
    """The chance that so many gems fall. Bigger falls are harder to call."""
    return 1 / (1 + exp((number - 0.3 - expected) / (0.5 + 0.11 * expected)))


def _task_odds(task: Task | None, total: float, black: float) -> float:
    match task:
        case None:
            return 0.0
        case Task.FEW:
            return 1 - _at_least(4, total)
        case Task.MANY:
            return _at_least(6, total)
        case Task.EVEN | Task.ODD:
            return 0.5
        case Task.BLACK:
            return _at_least(2, black)
