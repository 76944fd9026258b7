"""The load, kept up: whether memory is level, and what live play asks of the global rate limit."""

import asyncio
from collections import Counter
from statistics import linear_regression

from bench.crowd import Window, gathered
from bench.figures import heading, row
from bench.load import COLUMNS, LIVE_TABLES, MOVES_A_SECOND, SLOW_FOR_EACH_LIVE, cells

FILLING = 16
"""Minutes in which memory is expected to grow, since tokens are kept for fifteen."""
FEWEST_JUDGED = 8
LEVEL = 0.05
"""The most that it may grow in an hour, as a share of itself."""


def verdict(megabytes: list[float]) -> str:
    """From one reading a minute."""
    judged, most = megabytes[FILLING:], f"Memory was at most {max(megabytes):.0f} MB."
    if len(judged) < FEWEST_JUDGED:
        return f"{most} It takes {FILLING + FEWEST_JUDGED} minutes to tell whether it is level."
    hourly = linear_regression(range(len(judged)), judged).slope * 60
    level = "level" if hourly <= LEVEL * judged[0] else "not level"
    return f"{most} After minute {FILLING} it changed by {hourly:+.0f} MB an hour, so it is {level}."


def against_global(windows: list[Window]) -> None:
    moves = sum(window.moves.total() for window in windows)
    routes = sum((window.traffic.routes for window in windows), Counter())
    heading("Against the global limit", "A move")
    for route, number in routes.most_common():
        if "{token}" not in route:
            row(f"`{route}`", f"{number / moves:.3f}")
    row("All", f"{sum(window.traffic.against_global for window in windows) / moves:.3f}")


async def run(minutes: int, tables: int, rate: int) -> None:
    async with gathered(tables, tables * SLOW_FOR_EACH_LIVE) as crowd:
        await crowd.bot.start()
        await crowd.settle_in(rate)
        heading("Minute", *COLUMNS)
        windows = []
        for minute in range(1, minutes + 1):
            windows.append(await crowd.measure(60))
            row(minute, *cells(windows[-1]))
    print(verdict([window.megabytes for window in windows]), end="\n\n")
    against_global(windows)


def main(minutes: int = 60, tables: int = LIVE_TABLES, rate: int = MOVES_A_SECOND) -> None:
    asyncio.run(run(minutes, tables, rate))
