"""How well, and how quickly, a tournament's Swiss rounds are paired.

Each entrant has a strength, and as much luck again in each game. Slicing, for comparison, cuts the standings
into tables from the top and seats each by lot.
"""

import time
from collections import defaultdict
from itertools import accumulate, combinations, pairwise
from random import Random
from statistics import mean

from bench.figures import heading, row
from engine.organising.tournaments import pairing, rounds, scoring
from engine.organising.tournaments.tournament import Match, Round, Seat, Tournament
from tests.engine.organising.field import NOW, by_form, finish, meetings, pair, ready

EVENTS = (("hlm", 256, 8), ("battle-wagon", 256, 8), ("hlm", 64, 5), ("hlm", 14, 3))
RUNS = 10


def _slice(tournament: Tournament, seed: int) -> Round:
    order, luck = (
        [line.entrant for line in rounds.field(tournament)[0]],
        Random(f"{seed} {len(tournament.rounds)}"),
    )
    cuts = pairwise([0, *accumulate(pairing.sizes(len(order), tournament.game()))])
    matches = [Match([Seat(n, 1) for n in luck.sample(order[a:b], b - a)]) for a, b in cuts]
    rounds.begin(tournament, Round(game_key=tournament.games[0], matches=matches, byes=[]), NOW)
    return tournament.rounds[-1]


def _run(game: str, people: int, length: int, way, seed: int) -> tuple[float, ...]:
    tournament, mark = ready(people, game, length=length), by_form(seed)
    gaps, seconds, lateness = [], [], defaultdict(list)
    while tournament.open:
        points = {line.entrant: line.points for line in scoring.standings(tournament)}
        started = time.process_time()
        paired = way(tournament, seed)
        seconds.append(time.process_time() - started)
        for match in paired.matches:
            if tournament.rounds[1:]:
                gaps += [abs(points[one] - points[other]) for one, other in combinations(match.entrants, 2)]
            for position, entrant in enumerate(match.entrants):
                lateness[entrant].append(position / (len(match.seats) - 1))
        finish(tournament, mark)
    met = meetings(tournament)
    bias = mean(abs(mean(seats) - 0.5) for seats in lateness.values())
    return 1 - len(met) / met.total(), mean(gaps), bias, max(seconds)


def main() -> None:
    pair(ready(4))  # So that loading the library is not timed.
    heading(
        "Game", "People", "Rounds", "Paired by", "Repeat meetings", "Mean gap", "Seat bias", "Slowest round"
    )
    for event in EVENTS:
        for name, way in (("matching", pair), ("slicing", _slice)):
            repeats, gaps, bias, seconds = zip(
                *(_run(*event, way, seed) for seed in range(RUNS)), strict=True
            )
            figures = f"{mean(repeats):.1%}", f"{mean(gaps):.1f}", f"{mean(bias):.3f}"
            row(*event, name, *figures, f"{max(seconds) * 1000:.0f} ms")
