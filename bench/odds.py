"""Hammer Time's odds, as the screen gives them, against what the real knock then does."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from statistics import fmean, median
from typing import NamedTuple

from bench.figures import heading, percentile, rate, row
from engine.chance import QuickChance
from engine.games.hammer_time import GAME
from engine.games.hammer_time.hammer import Force, Technique, hammer
from engine.games.hammer_time.knock import Layout
from engine.games.hammer_time.odds import Odds, odds
from engine.games.hammer_time.rules import KNOCKS, Result, judge
from engine.opponents.levels import Level, choose
from engine.playthrough import Playthrough

GAMES = 40
RISKS = (range(5), range(5, 15), range(15, 35), range(35, 55), range(55, 75), range(75, 100), range(100, 105))


class Trial(NamedTuple):
    technique: Technique | None
    force: Force
    shown: Odds
    fell: int
    result: Result


def boxes() -> Iterator[Layout]:
    """Before every turn of games of each size, played well and at random."""
    chance = QuickChance(0)
    for game in range(GAMES):
        play, _ = Playthrough.deal(GAME, GAME.seats[game % len(GAME.seats)], {}, f"odds {game}".encode())
        while play.waiting:
            view = play.view(play.waiting[0])
            if view.knocking:
                yield view.box
            play.play(play.waiting[0], choose(GAME, view, (Level.NORMAL, Level.RANDOM)[game % 2], chance))


def main() -> None:
    chance, trials, costs = QuickChance(1), [], []
    for box, technique in zip(boxes(), cycle([None, *Technique])):
        started = time.process_time()
        chart = odds(box, technique)
        costs.append((time.process_time() - started) * 1000)
        for spot, force in KNOCKS.values():
            real = hammer(box, spot, force, technique, chance)
            trials.append(Trial(technique, force, chart[spot][force], len(real.fallen), judge(real)))
    print(f"{len(costs)} boxes: median {median(costs):.1f} ms, 99% {percentile(costs, 0.99):.1f} ms\n")
    struck = [trial for trial in trials if trial.result is not Result.SPILL]
    heading("Knocks", "Tried", "Dragon shown", "Woke", "Fall shown", "Fell", "Within 2 gems")
    _compare(sorted(struck, key=lambda trial: trial.shown.dragon), _risk)
    _compare(struck, lambda trial: trial.force.title())
    _compare(struck, lambda trial: (trial.technique or "no die").capitalize())
    turned = [trial for trial in trials if trial.shown.spill]
    shown = fmean(trial.shown.spill for trial in turned)
    spilled = rate(sum(trial.result is Result.SPILL for trial in turned), len(turned))
    print(f"\n{len(turned)} warnings of a spill: {shown:.1f}% shown, {spilled} spilled")


def _risk(trial: Trial) -> str:
    band = next(band for band in RISKS if trial.shown.dragon in band)
    ends = {0: "<5%", 100: ">95%"}
    return f"Shown {ends.get(band.start, f'{band.start}–{band.stop - 5}%')}"


def _compare(trials: Sequence[Trial], label: Callable[[Trial], str]) -> None:
    groups = defaultdict(list)
    for trial in trials:
        groups[label(trial)].append(trial)
    for name, group in groups.items():
        row(
            name,
            len(group),
            f"{fmean(trial.shown.dragon for trial in group):.1f}%",
            rate(sum(trial.result is Result.DRAGON for trial in group), len(group)),
            f"{fmean(trial.shown.fall for trial in group):.1f}",
            f"{fmean(trial.fell for trial in group):.1f}",
            f"{fmean(abs(trial.fell - trial.shown.fall) <= 2 for trial in group):.0%}",
        )
