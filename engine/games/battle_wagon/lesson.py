"""The first game of Battle Wagon, played to its end.

Each tip is told when it first matters, or by a certain round if the learner steers clear of it.
"""

from collections.abc import Callable

from engine.games.battle_wagon.orders import strikes
from engine.games.battle_wagon.rules import LAST_ROUND, View
from engine.games.battle_wagon.ships import (
    DESTROYER,
    SUBMARINE,
    WAGON,
)
from engine.kit import Lesson, Tip, later


def _by_round(number: int, sooner: Callable[[View], object] = lambda view: False) -> Callable[[View], bool]:
    return lambda view: not view.forming and (len(view.reports) + 1 >= number or bool(sooner(view)))


def _sighted(view: View) -> bool:
    return any(ship.face_up for fleet in view.fleets for ship in fleet)


def _raided(view: View) -> bool:
    return any(report.raids for report in view.reports)


LESSON = Lesson[View](
    seed=b"battle-wagon lesson 152",
    seats=2,
    moves=1 + LAST_ROUND,
    tips=[
        Tip(
            lambda view: True,
            later("Ships start **face down**: each side sees where the other's are, but not what they are."),
        ),
        Tip(
            lambda view: True,
            later("Guard your **Battle Wagon**, your biggest ship. Lose it and you lose."),
        ),
        Tip(
            _by_round(1),
            later(
                "You both give one secret **order** a round. Tap a ship, then a square up to two steps away."
            ),
        ),
        Tip(
            _by_round(1),
            later("Head for a **buoy** on row 4. Each scores 1 a round, and the race is to 12."),
        ),
        Tip(
            _by_round(2),
            later("Guns fire by themselves: a Wagon's at 2 steps, and a **Destroyer's** at 1."),
        ),
        Tip(
            _by_round(2),
            later("A ship's number is its **hull**. Each hit takes some away, and at 0 it sinks."),
        ),
        Tip(
            _by_round(3, _sighted),
            later("A ship turns **face up** on a buoy, or within 2 steps of an enemy."),
        ),
        Tip(
            _by_round(4, lambda view: any(ship.kind in (WAGON, DESTROYER) for ship in view.fleets[1])),
            later("Pick a ship, and you are warned of the squares that the enemy's face-up guns **cover**."),
        ),
        Tip(
            _by_round(4, lambda view: _raided(view) or (view.reports[1:] and strikes(*view.fleets))),
            later("Your **Carrier** can **strike** a ship up to 5 steps off for 2, unless it sails away."),
        ),
        Tip(
            _by_round(5, _raided),
            later("You get 3 strikes. A Destroyer beside the target gives **flak**, cutting the hit to 1."),
        ),
        Tip(
            _by_round(5, lambda view: any(ship.kind == SUBMARINE for ship in view.fleets[1])),
            later("A **Submarine** hits a Wagon or Carrier beside it for 2. Only a Destroyer can shoot it."),
        ),
        Tip(
            _by_round(6, lambda view: any(not v.arrived for report in view.reports for v in report.voyages)),
            later(
                "If you both head for one square, the **heavier** gets it: "
                "Wagon, Carrier, Destroyer, Submarine."
            ),
        ),
    ],
)
