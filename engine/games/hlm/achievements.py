"""Tricks worth telling."""

from itertools import groupby

from engine.games.hlm.cards import HIGHEST, NUMBER
from engine.games.hlm.rules import State, Verdict
from engine.kit import Moment, achievement


@achievement("Jackpot", "Take a trick worth 15 cards or more.")
def jackpot(now: Moment[State]) -> bool:
    return any(trick.taker == now.seat and trick.stake >= 15 for trick in now.state.tricks)


@achievement("Giant killer", "Beat an 18 with a 1.")
def giant_killer(now: Moment[State]) -> bool:
    return any(
        trick.taker == now.seat
        and trick.verdict is Verdict.BEATEN
        and NUMBER[trick.cards[now.seat]] == 1
        and HIGHEST in map(NUMBER.get, trick.cards)
        for trick in now.state.tricks
    )


@achievement("Mind reader", "Take four tricks in a row.")
def mind_reader(now: Moment[State]) -> bool:
    runs = groupby(trick.taker for trick in now.state.tricks)
    return any(taker == now.seat and len(list(run)) >= 4 for taker, run in runs)


@achievement("Last laugh", "Come from behind to win with the very last trick.")
def last_laugh(now: Moment[State]) -> bool:
    if not now.won or (last := now.state.tricks[-1]).taker != now.seat:
        return False
    second, best = sorted(now.state.taken)[-2:]
    return best - last.stake < second


ACHIEVEMENTS = (jackpot, giant_killer, mind_reader, last_laugh)
