"""How strong the computers of a short game are. Each deal is played from both seats, so luck cancels out."""

from statistics import fmean, stdev

from bench.figures import heading, row
from bench.opponents import LADDER, SEED
from engine.contract import AnyGame
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.engine.kit.designs import BIDS, NOUGHTS, TRICKS

DEALS = {TRICKS: (1000, 200, 80), BIDS: (200, 50, 20), NOUGHTS: (200, 50, 25)}
"""For each rung of the ladder."""


def both_ways(game: AnyGame, level: str, rival: str, deal: int) -> float:
    """The level's share of two games."""
    levels = [Level(level), Level(rival)]
    first, second = (simulate(game, order, 1, SEED + deal) for order in (levels, levels[::-1]))
    return (first.wins[0] + second.wins[1]) / 2


def main() -> None:
    heading("Game", "Level", "Against", "Games", "Wins (95% interval)")
    for game, counts in DEALS.items():
        for (level, rival), deals in zip(LADDER, counts, strict=True):
            shares = [both_ways(game, level, rival, deal) for deal in range(deals)]
            wins = f"{fmean(shares):.1%} ±{196 * stdev(shares) / deals**0.5:.1f}"
            row(game.title, level, rival, 2 * deals, wins)


if __name__ == "__main__":
    main()
