"""What a move's words cost: its log lines, and a screen for each seat and for the table, with no picture."""

import time

from bench.figures import heading, row
from cogs.screens import Viewer, screen_of
from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.language.speaking import speaking
from tests.cli import sights

LANGUAGES = ("en", "de", "ja")
RUNS = 3


def cpu_a_move(game):
    dealer = sights.dealer_of(game, sights.SHORT_NAMES[: game.seats[0]])
    dealer.start()
    moves, started = 0, time.process_time()
    for _ in sights.play_on(dealer, QuickChance(0)):
        moves += 1
        for user in (None, *(dealer.table.people if game.hidden_hands else ())):
            screen_of(dealer.table, Viewer(user, round))
    return 1000 * (time.process_time() - started) / moves


def main():
    heading("Game", *(f"`{code}`, ms" for code in LANGUAGES))
    for game in GAMES.values():
        least = []
        for code in LANGUAGES:
            with speaking(code):
                least.append(min(cpu_a_move(game) for _ in range(RUNS)))
        row(game.key, *(f"{each:.2f}" for each in least))
