"""Computers against each other, as fast as the rules go."""

import time
from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.chance import QuickChance
from engine.contract import AnyGame, Options
from engine.opponents.levels import Level, choose


class Report(Struct):
    """`wins` (with ties split) and `mean_scores` are in the order in which the levels were given."""

    games: int
    moves: int
    cpu_seconds: float
    wins: list[float]
    mean_scores: list[float]


def simulate(
    game: AnyGame,
    levels: Sequence[Level],
    games: int,
    seed: int,
    options: Options | None = None,
    after_each: Callable[[], object] = lambda: None,
) -> Report:
    """Play `games` games, moving everyone on a seat each time. The same seed gives the same games."""
    rules, seats = game.rules, len(levels)
    options = {**game.defaults, **(options or {})}
    seeds = QuickChance(seed)
    wins, totals, moves, seconds = [0.0] * seats, [0] * seats, 0, 0.0
    for number in range(games):
        players = [(seat + number) % seats for seat in range(seats)]
        searching = [levels[player] is not Level.RANDOM for player in players]
        deal, thought = QuickChance(seeds.next()), QuickChance(seeds.next())
        started = time.process_time()
        state, _ = rules.setup(seats, options, deal)
        while waiting := rules.waiting(state):
            seat = waiting[0]
            if searching[seat]:
                move = choose(game, rules.view(state, seat), levels[players[seat]], thought)
            else:
                move = thought.pick(rules.legal(state, seat))
            rules.apply(state, seat, move, deal)
            moves += 1
        outcome = rules.outcome(state)
        seconds += time.process_time() - started
        assert outcome is not None
        for seat, player in enumerate(players):
            wins[player] += outcome.share(seat)
            totals[player] += outcome.scores[seat]
        after_each()
    return Report(games, moves, seconds, wins, [total / games for total in totals])
