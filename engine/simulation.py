"""Computers against each other, as fast as the rules go."""

import time
from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.chance import Chance, QuickChance
from engine.contract import AnyGame, Options, Outcome
from engine.opponents.levels import Level, choose

ENDLESS = 50_000


class Unfinished(Exception):
    """A game that does not come to an end."""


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
    seats = len(levels)
    options = {**game.defaults, **(options or {})}
    seeds = QuickChance(seed)
    wins, totals, moves, seconds = [0.0] * seats, [0] * seats, 0, 0.0
    for number in range(games):
        players = [(seat + number) % seats for seat in range(seats)]
        seated = [levels[player] for player in players]
        deal, thought = QuickChance(seeds.next()), QuickChance(seeds.next())
        started = time.process_time()
        outcome, length = play_out(game, seated, options, deal, thought)
        seconds += time.process_time() - started
        moves += length
        for seat, player in enumerate(players):
            wins[player] += outcome.share(seat)
            totals[player] += outcome.scores[seat]
        after_each()
    return Report(games, moves, seconds, wins, [total / games for total in totals])


def play_out(
    game: AnyGame,
    levels: Sequence[Level],
    options: Options,
    deal: Chance,
    thought: Chance,
    most: int = ENDLESS,
) -> tuple[Outcome, int]:
    """One game, with a level for each seat, and how many moves it took. Raises `Unfinished`."""
    rules, searching = game.rules, [level is not Level.RANDOM for level in levels]
    state, _ = rules.setup(len(levels), options, deal)
    for moves in range(most + 1):
        if not (waiting := rules.waiting(state)):
            if (outcome := rules.outcome(state)) is None:
                raise Unfinished(f"{game.title} stopped with no outcome. `facedown check` shows where.")
            return outcome, moves
        seat = waiting[0]
        if searching[seat]:
            move = choose(game, rules.view(state, seat), levels[seat], thought)
        else:
            move = thought.pick(rules.legal(state, seat))
        rules.apply(state, seat, move, deal)
    raise Unfinished(f"Computers were still playing one game of {game.title} after {most:,} moves.")
