"""Teaches Battle Wagon's `appraisal` by self-play. Run it whenever the game's numbers or `features` change.

`python -m bench.wagon_training [GENERATIONS]` starts from nothing and overwrites the weights. The ships
are face up. A position is taught to be worth a blend of what its table of orders says and what followed.
"""

import sys
from collections import deque

import numpy as np

from bench.figures import heading, row
from engine.chance import Chance, QuickChance
from engine.games.battle_wagon import rules
from engine.games.battle_wagon.appraisal import WEIGHTS, Network, ended
from engine.games.battle_wagon.features import features
from engine.games.battle_wagon.foresight import Numbers, Positions
from engine.games.battle_wagon.state import State
from engine.games.battle_wagon.tables import menus, payoffs, shortlist, unopposed
from engine.opponents.mixing import FORBIDDEN, Floats, equilibrium

GENERATIONS, GAMES, REMEMBERED = 120, 250, 30
UNITS, SHORTLIST = 48, 14
WANDERING = 0.08
"""How often an order is random, so that it also learns the positions that mistakes lead to."""
HINDSIGHT = 0.6
STEPS, BATCH, RATE, DECAY = 400, 512, 3e-3, 0.02


def positions_of(states: list[State]) -> Positions:
    def position(state: State) -> Positions:
        south, north = ("".join(ship.kind for ship in fleet) for fleet in state.fleets)
        return Positions.imagined(rules.view(state, None), 0, [(south, north)])

    return Positions.joined([position(state) for state in states])


def play_round(network: Network, states: list[State], chance: Chance) -> tuple[Numbers, Floats, list[bool]]:
    """Returns each game's features and worth before the round, and whether nobody wandered in it."""
    positions = positions_of(states)
    options = [[rules.legal(state, seat) for state in states] for seat in rules.SEATS]
    places, lists, barred = [], [], []
    for orders, facing in zip(options, (positions, positions.turned()), strict=True):
        menu = menus(orders, SHORTLIST)
        worth = unopposed(network, facing, menu)
        places.append(shortlist(menu, worth, SHORTLIST))
        lists.append(np.take_along_axis(menu, places[-1][None], axis=1))
        barred.append(FORBIDDEN * (np.take_along_axis(worth, places[-1], axis=0) == FORBIDDEN))
    table, start = payoffs(network, positions, *lists), np.stack(barred, axis=1)

    def worths(mixed: Floats) -> Floats:
        south, north = (
            np.einsum("gsn,ng->sg", table, mixed[:, 1]),
            np.einsum("gsn,sg->ng", table, mixed[:, 0]),
        )
        return np.stack([south, -north], axis=1) + start

    mixed = equilibrium(worths, start, temperature=0.02, rounds=40, pace=0.08)
    earnest = [True] * len(states)
    for game, state in enumerate(states):
        for seat in rules.SEATS:
            orders = options[seat][game]
            if chance.below(1000) < 1000 * WANDERING:
                order, earnest[game] = chance.pick(orders), False
            else:
                order = orders[chance.weighted(places[seat][:, game], mixed[:, seat, game].tolist())]
            rules.apply(state, seat, order, chance)
    return features(positions), np.einsum("gsn,sg,ng->g", table, mixed[:, 0], mixed[:, 1]), earnest


def self_play(network: Network, chance: Chance) -> tuple[Numbers, Floats]:
    """Positions' features, and what each was worth to South."""
    states = [rules.setup(2, {}, chance)[0] for _ in range(GAMES)]
    for state in states:
        state.forming = False
    rounds = []
    while live := [game for game, state in enumerate(states) if not state.over]:
        rounds.append((live, *play_round(network, [states[game] for game in live], chance)))
    followed, lessons = ended(positions_of(states))[1], []
    for live, _, worth, earnest in reversed(rounds):
        followed[live] = worth + HINDSIGHT * np.array(earnest) * (followed[live] - worth)
        lessons.insert(0, followed[live])
    return np.concatenate([noticed for _, noticed, _, _ in rounds], axis=2), np.concatenate(lessons)


class Learner:
    """Adam, on features that are centred and scaled as the first games' were."""

    def __init__(self, sample: Numbers) -> None:
        self.random = np.random.default_rng(0)
        self.mean = np.tile(sample.mean(axis=(0, 2), dtype=np.float32), 2)
        self.scale = np.tile(np.maximum(sample.std(axis=(0, 2), dtype=np.float32), 0.5), 2)
        shapes = (UNITS, len(self.mean)), UNITS, UNITS
        self.weights = [0.05 * self.random.standard_normal(shape, np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in self.weights]

    @property
    def network(self) -> Network:
        hidden, bias, output = self.weights
        return Network(hidden / self.scale, bias - hidden @ (self.mean / self.scale), output.copy())

    def study(self, noticed: Numbers, worth: Floats, rate: float) -> float:
        """Returns the mean error."""
        rows, errors = np.ascontiguousarray(noticed.transpose(2, 0, 1)), []
        for _ in range(STEPS):
            batch = self.random.integers(len(worth), size=BATCH)
            error, slopes = self._slopes(rows[batch], worth[batch])
            for weight, (speed, spread), slope in zip(self.weights, self.moments, slopes, strict=True):
                speed += 0.1 * (slope - speed)
                spread += 0.01 * (slope**2 - spread)
                weight -= rate * (speed / (np.sqrt(spread) + 1e-8) + DECAY * weight)
            errors.append(abs(error).mean())
        return float(np.mean(errors))

    def _slopes(self, rows: Numbers, worth: Floats) -> tuple[Floats, list[Floats]]:
        hidden, bias, output = self.weights
        inputs = (np.concatenate([rows, rows[:, ::-1]]).reshape(2 * BATCH, -1) - self.mean) / self.scale
        active = np.maximum(inputs @ hidden.T + bias, 0)
        south, north = np.split(active @ output, 2)
        error = np.tanh(south - north) - worth
        outward = np.concatenate([error, -error]) / BATCH
        inward = np.outer(outward, output) * (active > 0)
        return error, [inward.T @ inputs, inward.sum(axis=0), outward @ active]


def main(generations: int = GENERATIONS) -> None:
    chance = QuickChance(0)
    width = features(positions_of([rules.setup(2, {}, chance)[0]])).size
    blank = Network(*(np.zeros(shape, np.float32) for shape in ((1, width), 1, 1)))
    memory = deque([self_play(blank, chance)])
    learner = Learner(memory[0][0])
    heading("Generation", "Positions", "Mean error")
    for generation in range(generations):
        noticed, worth = (np.concatenate(each, axis=-1) for each in zip(*memory, strict=True))
        error = learner.study(noticed, worth, RATE * (1.05 - generation / generations))
        np.savez(WEIGHTS, **learner.network._asdict())
        row(generation, len(worth), f"{error:.3f}")
        memory.append(self_play(learner.network, chance))
        if len(memory) > min(REMEMBERED, 1 + generation // 2):
            memory.popleft()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
