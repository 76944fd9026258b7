"""Twenty minutes of load: whether memory stays flat, and each game's use of the global rate limit.

The requests include those for opening tables and for tokens that have expired.
"""

import asyncio

from bench.crowd import gathered
from bench.figures import heading, row
from bench.load import COLUMNS, LIVE_TABLES, MOVES_A_SECOND, SLOW_TABLES, cells, compare_cpu
from engine.catalogue import GAMES

MINUTES, MINUTES_A_ROW = 20, 2


async def run() -> None:
    async with gathered(LIVE_TABLES, SLOW_TABLES) as crowd:
        await crowd.bot.start()
        crowd.moves_a_second = MOVES_A_SECOND
        await crowd.arrive()
        heading("Minute", *COLUMNS)
        windows = []
        for minute in range(MINUTES_A_ROW, MINUTES + 1, MINUTES_A_ROW):
            windows.append(await crowd.measure(MINUTES_A_ROW * 60))
            row(minute, *cells(windows[-1]))
    heading("Game", "Human moves", "Requests against the global limit, a move")
    for key in GAMES:
        places = [place.id for party in crowd.parties if party.game.key == key for place in party.places]
        requests = sum(window.traffic.by_channel[place] for window in windows for place in places)
        moves = sum(window.moves[key] for window in windows)
        row(key, moves, f"{requests / moves:.3f}")
    await compare_cpu(windows[-1])


def main() -> None:
    asyncio.run(run())
