"""Runs a lesson: which tips to tell, and how the other seats play."""

from collections.abc import Collection

from engine.chance import SecretChance
from engine.contract import Lesson, Move, S, V
from engine.opponents.levels import Level, choose
from engine.playthrough import Playthrough

LEARNER = 0
TIPS_AT_ONCE = 2


def due(lesson: Lesson[V], view: V, told: Collection[int]) -> list[int]:
    """The numbers of the tips that matter for the first time, asked whenever the learner is awaited."""
    fresh = [number for number, tip in enumerate(lesson.tips) if number not in told and tip.when(view)]
    return fresh[:TIPS_AT_ONCE]


def scripted(play: Playthrough[S, V], seat: int) -> Move:
    """A computer's move, or the hint for the learner's. Both repeat, so a chosen deal unfolds as planned.

    When several seats are awaited, the computers move first, from the last seat down.
    """
    level = Level.NORMAL if seat == LEARNER else Level.EASY
    return choose(play.game, play.view(seat), level, SecretChance(play.seed, f"lesson {play.step}"))
