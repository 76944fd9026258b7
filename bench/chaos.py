"""Kills one of three processes 500 times in play, and restarts their database 20 times.

Any move, result, round or announcement that is lost or doubled is an error.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.figures import heading, row
from engine.catalogue import GAMES
from tests.cluster.chaos import play_through_chaos
from tests.postgres import Postgres

PEOPLE = 16


def main(kills: int = 500, restarts: int = 20) -> None:
    with Postgres() as postgres, TemporaryDirectory() as folder:
        tally = asyncio.run(
            play_through_chaos(
                Path(folder), postgres, kills=kills, restarts=restarts, games=GAMES.values(), people=PEOPLE
            )
        )
    heading(*map(str.capitalize, tally))
    row(*tally.values())
