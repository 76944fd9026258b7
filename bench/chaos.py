"""Kills one of three processes 500 times in play, and restarts their database 20 times.

Any move, result, round or announcement that is lost or doubled is an error.
"""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.figures import heading, row
from engine.catalogue import GAMES
from tests.cluster.chaos import play_through_chaos
from tests.postgres import Postgres

PEOPLE = 16
COUNTED = ("kills", "restarts", "moves", "confirmed moves", "results", "rounds", "announcements")


def so_far(tally: Counter[str]) -> None:
    row(*(tally[each] for each in COUNTED))


def main(kills: int = 500, restarts: int = 20) -> None:
    heading(*map(str.capitalize, COUNTED))
    with Postgres() as postgres, TemporaryDirectory() as folder:
        plan = {"kills": kills, "restarts": restarts, "games": GAMES.values(), "people": PEOPLE}
        asyncio.run(play_through_chaos(Path(folder), postgres, report=so_far, **plan))
