"""Kills the real process 200 times at random moments of play, and then throughout a tournament.

Any lost or doubled move is an error.
"""

import asyncio
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.figures import heading, row
from engine.catalogue import GAMES
from tests.process.crashes import play_through_kills
from tests.process.tournament import tournament_through_kills

KILLS = 200
PEOPLE, ROUNDS = 64, 3


def main() -> None:
    kills = games = confirmed = 0
    for seed in count():
        with TemporaryDirectory() as folder:
            parties, killed = asyncio.run(
                play_through_kills(Path(folder), GAMES.values(), KILLS - kills, seed)
            )
        kills, games = kills + killed, games + len(parties)
        confirmed += sum(len(moves) for party in parties for moves in party.confirmed.values())
        if kills == KILLS:
            break
    heading("Kills", "Games finished and recorded once", "Confirmed moves, each stored once")
    row(kills, games, confirmed)
    print()
    tournament()


def tournament() -> None:
    """A round paired twice, a result lost or an announcement doubled is an error."""
    with TemporaryDirectory() as folder:
        kills, announcements = asyncio.run(tournament_through_kills(Path(folder), PEOPLE, ROUNDS, seed=0))
    heading("People", "Rounds", "Announcements, each made once", *(f"Kills at {moment}" for moment in kills))
    row(PEOPLE, ROUNDS, announcements, *kills.values())
