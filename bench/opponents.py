"""How strong each level is, with seats rotated. `python -m bench.opponents GAME` runs one game's rows."""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

from bench.figures import heading, rate, row
from engine.catalogue import GAMES
from engine.games.hlm import mixing
from engine.games.hlm.odds import evenly
from engine.games.hlm.opponent import strategy
from engine.opponents.levels import Level
from engine.simulation import simulate
from tests.engine.games.battle_wagon.rivals import ONE_IDEA
from tests.engine.games.hardhats.rivals import greedy
from tests.engine.games.hlm.farmer import farm

SEED = 2027
"""No computer player was tuned on this."""
LADDER = ("easy", "random"), ("normal", "easy"), ("hard", "normal")
FEINTS = {"farmer": 0, "feigning farmer": 2}
"""For how many tricks each farmer of Hammers Lasers Mirrors pretends to be careless."""
FARMED = {
    "hard": strategy,
    "random": lambda view, _: evenly(view.hand),
    "counter": lambda view, _: mixing.greedy(view),
}
STRANGERS = {"greedy": greedy, **ONE_IDEA}
"""Rivals that are no level of their game."""


class Match(NamedTuple):
    """One player of a level, with every other seat played by a rival."""

    game: str
    level: str
    rival: str
    games: int = 1200
    iterations: int = 0
    """A budget for `hard` other than its own."""


MATCHES = [
    *(Match("hlm", *pair, games=2000) for pair in LADDER[:2]),
    Match("hlm", "hard", "normal"),
    Match("hlm", "hard", "random", 600),
    *(Match("hlm", farmer, "hard", 1000) for farmer in FEINTS),
    *(Match("hlm", "farmer", rival, 1000) for rival in ("random", "counter")),
    *(Match("hackers", *pair) for pair in LADDER[:2]),
    *(Match("hackers", "hard", rival, 400) for rival in ("normal", "random")),
    *(Match("hardhats", *pair) for pair in LADDER),
    *(Match("hardhats", "hard", rival, 600) for rival in ("greedy", "random")),
    Match("beamz", "easy", "random", 8000),
    *(Match("beamz", *pair) for pair in (*LADDER[1:], ("hard", "random"))),
    *(Match("beamz", "hard", "random", iterations=budget) for budget in (45, 720)),
    *(Match("beamz-solo", level, "") for level in ("random", "easy", "normal", "hard")),
    *(Match("hammer-time", *pair, games=900) for pair in LADDER),
    Match("hammer-time", "hard", "random", 200),
    *(Match("battle-wagon", *pair, games=400) for pair in LADDER),
    *(Match("battle-wagon", "hard", rival, 400) for rival in ONE_IDEA),
]


def play(match: Match) -> float:
    """The level's wins."""
    if match.level in FEINTS:
        return match.games * farm(FARMED[match.rival], match.games, SEED, feints=FEINTS[match.level])[0]
    game, rival = GAMES[match.game], match.rival
    opponent = SimpleNamespace(**vars(game.opponent))
    if rival in STRANGERS:
        opponent.easy, rival = STRANGERS[rival], "easy"
    if match.iterations:
        opponent.hard = partial(opponent.hard, iterations=match.iterations)
    levels = [Level(level) for level in (match.level, *[rival] * (game.seats[0] - 1))]
    return simulate(replace(game, opponent=opponent), levels, match.games, SEED, game.daily).wins[0]


def main(*games: str) -> None:
    matches = [match for match in MATCHES if match.game in (games or GAMES)]
    heading("Game", "Level", "Against", "Games", "Wins (95% interval)")
    with ProcessPoolExecutor() as pool:
        for match, wins in zip(matches, pool.map(play, matches), strict=True):
            level = f"{match.level}, {match.iterations} iterations" if match.iterations else match.level
            row(match.game, level, match.rival, match.games, rate(wins, match.games))


if __name__ == "__main__":
    main(*sys.argv[1:])
