"""Captures worth telling."""

from engine.games.hardhats.cards import RANK, points
from engine.games.hardhats.rules import Played, State, outcome
from engine.kit import Moment, achievement


def _plays(now: Moment[State]) -> list[Played]:
    return [played for played in now.saw(Played) if played.seat == now.seat]


@achievement("Clear the bench", "Take four cards with one.")
def clear_the_bench(now: Moment[State]) -> bool:
    return any(len(played.taken) >= 4 for played in _plays(now))


@achievement("Apprentice's day", "Take 20 points with a card of one hardhat.")
def apprentices_day(now: Moment[State]) -> bool:
    return any(RANK[played.card] == 1 and points(played.taken) >= 20 for played in _plays(now))


@achievement("By a nail", "Win by two points or fewer.")
def by_a_nail(now: Moment[State]) -> bool:
    scores = sorted(ended.scores) if now.won and (ended := outcome(now.state)) else []
    return bool(scores) and scores[-1] - scores[-2] <= 2


@achievement("Scrap dealer", "Trail in points taken, and win on what is left in front of you.")
def scrap_dealer(now: Moment[State]) -> bool:
    piles = now.state.winnings
    return now.won and points(piles[now.seat]) < max(map(points, piles))


ACHIEVEMENTS = (clear_the_bench, apprentices_day, by_a_nail, scrap_dealer)
