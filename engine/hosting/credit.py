"""Who made the moves of a game that was stored before each move said so, as far as its log tells."""

import re
from collections.abc import Collection, Iterator, Sequence

from engine.hosting.store import Maker, Step
from engine.playthrough import Line

# As the first release worded them.
_NOTICE = re.compile(r"\{(\d+)\} (?:ran out of time( again)?,|(left), and a computer|is (back)\.)")


def inferred(steps: Sequence[Step], log: Sequence[Line], abandoned: Collection[int]) -> dict[int, Maker]:
    """By step, the moves that were certainly a computer's. `log` is the game's last lines, notices and all.

    It works back from the end. A notice cannot be placed among moves that told nothing, so those of
    someone who left or came back there stay their own.
    """
    credited: dict[int, Maker] = {}
    away, untold = set(abandoned), list(log)
    for run in reversed(list(_runs(steps))):
        told = run[-1].lines
        if len(untold) <= len(told) or untold[len(untold) - len(told) :] != told:
            break
        del untold[len(untold) - len(told) :]
        throughout = set(away)
        while untold and (notice := _NOTICE.match(untold[-1].text)):
            untold.pop()
            seat, (again, left, back) = int(notice[1]), notice.groups()[1:]
            own = [step.number for step in run if step.seat == seat]
            if left and seat in throughout and run[-1].seat == seat:
                credited[own[-1]] = Maker.STAND_IN
            elif own and not (left or back):
                credited[own[0]] = Maker.STAND_IN if again else Maker.CLOCK
            throughout.discard(seat)
            away = away | {seat} if back else away - {seat}
        credited |= {step.number: Maker.STAND_IN for step in run if step.seat in throughout}
    return credited


def _runs(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Each ends with a step that told something."""
    run = []
    for step in steps:
        run.append(step)
        if step.lines or step is steps[-1]:
            yield run
            run = []
