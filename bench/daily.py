"""What choosing each day's deal does for a try, measured with tries that the choosing never saw."""

import time

from bench.figures import heading, percentile, row
from cogs.daily import GAME
from engine.daily import seed_for
from engine.opponents.levels import Level
from engine.organising import puzzle

DAYS = 100
TRIES = {Level.RANDOM: 100, Level.NORMAL: 10, Level.HARD: 1}
UNSEEN = 1000


def figures(seeds):
    tries = {
        level: [puzzle.attempt(GAME, seed, level, UNSEEN + n) for seed in seeds for n in range(each)]
        for level, each in TRIES.items()
    }
    early = sum(moves <= puzzle.OPENING and not won for moves, won in tries[Level.RANDOM])
    wins = (f"{sum(won for _, won in made) / len(made):.1%}" for made in tries.values())
    return f"{early / len(tries[Level.RANDOM]):.1%}", *wins


def main():
    days, chosen, seconds = [f"day {number}" for number in range(DAYS)], [], []
    for day in days:
        started = time.process_time()
        chosen.append(puzzle.deal_for(GAME, b"bench", day))
        seconds.append(time.process_time() - started)
    heading("Deals", "Random tries over within six moves", "Random wins", "`normal` wins", "`hard` wins")
    row("Any", *figures([seed_for(b"bench", day) for day in days]))
    row("Chosen", *figures(chosen))
    print(f"\nCPU seconds to choose: median {percentile(seconds, 0.5):.2f}, worst {max(seconds):.2f}.")
