"""How Battle Wagon's games go between two `hard` players, and how long those think."""

import time
from statistics import mean, median

from bench.figures import heading, percentile, rate, row
from bench.opponents import SEED
from engine.chance import Chance, QuickChance
from engine.games.battle_wagon import opponent, rules
from engine.games.battle_wagon.state import State

GAMES = 600
ENDINGS = SINKING, POINTS, HULL, DRAWN = "Won by sinking", "Won on points", "Won on hull", "Drawn"


def battle(chance: Chance, thoughts: list[float]) -> State:
    """Adds the CPU seconds of every move to `thoughts`."""
    state, _ = rules.setup(2, {}, chance)
    while waiting := rules.waiting(state):
        started = time.process_time()
        move = opponent.hard(rules.view(state, waiting[0]), chance)
        thoughts.append(time.process_time() - started)
        rules.apply(state, waiting[0], move, chance)
    return state


def ending(state: State) -> str:
    south, north = state.fleets
    if rules.wagon_afloat(south) != rules.wagon_afloat(north):
        return SINKING
    if state.points[0] != state.points[1]:
        return POINTS
    return HULL if rules.hull_left(south) != rules.hull_left(north) else DRAWN


def main() -> None:
    chance = QuickChance(SEED)
    thoughts: list[float] = []
    states = [battle(chance, thoughts) for _ in range(GAMES)]
    rounds, endings = [len(state.reports) for state in states], [ending(state) for state in states]
    heading(f"In {GAMES} games", "Measured")
    row("Rounds", f"Mean {mean(rounds):.1f}; 80% last {percentile(rounds, 0.1)} to {percentile(rounds, 0.9)}")
    row("South's share of the wins", rate(sum(rules.standing(state).share(0) for state in states), GAMES))
    for each in ENDINGS:
        row(each, rate(endings.count(each), GAMES))
    row("CPU ms for a move", f"Median {1000 * median(thoughts):.0f}, worst {1000 * max(thoughts):.0f}")


if __name__ == "__main__":
    main()
