"""Random playouts in moves a CPU second, against OpenSpiel in the same run."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  Importing it registers it.

from bench.figures import heading, row
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.opponents.levels import Level
from engine.simulation import simulate

ROUNDS = 7


def open_spiel(name: str, games: int, seed: int, *, count_deals: bool = False) -> float:
    """Our games count only players' moves. OpenSpiel deals by actions, which can be counted as well."""
    game, chance, moves = pyspiel.load_game(name), random.Random(seed), 0
    started = time.process_time()
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            moves += count_deals or not state.is_chance_node()
            state.apply_action(chance.choice(state.legal_actions()))
    return moves / (time.process_time() - started)


def ours(game: AnyGame, seed: int) -> float:
    report = simulate(game, [Level.RANDOM] * game.seats[0], 400 if game.key != "hammer-time" else 5, seed)
    return report.moves / report.cpu_seconds


def main() -> None:
    runners: dict[str, Callable[[int], float]] = {
        "python_block_dominoes": partial(open_spiel, "python_block_dominoes", 500),
        "the same, counting deals": partial(open_spiel, "python_block_dominoes", 500, count_deals=True),
        "hearts": partial(open_spiel, "hearts", 500),
        **{key: partial(ours, game) for key, game in GAMES.items()},
    }
    # Taking turns, so that a noisy spell falls on all of them.
    rounds = [{name: run(seed) for name, run in runners.items()} for seed in range(ROUNDS)]
    heading("Game", "Moves a CPU second", "× dominoes (Python)", "× counting its deals", "× hearts (C++)")
    for name in runners:
        ratios = (median(each[name] / each[rival] for each in rounds) for rival in list(runners)[:3])
        row(name, f"{median(each[name] for each in rounds):,.0f}", *(f"{ratio:.2f}" for ratio in ratios))
