"""The real process against the stand-in, with its delay and rate limits on: start-up, answers and memory."""

import asyncio
import math
import time

from bench.crowd import Crowd, Window, gathered
from bench.figures import heading, percentile, row
from tests.wire.network import ROUND_TRIP

LIVE_TABLES, MOVES_A_SECOND = 500, 100
SLOW_FOR_EACH_LIVE = 20
PROMPT = 0.25 + ROUND_TRIP
COLUMNS = (
    "Moves a second",
    f"Answered in {PROMPT * 1000:.0f} ms",
    "Answer ms: median",
    "99%",
    "worst",
    "Unanswered",
    "Deferred",
    "Own screen, 99% ms",
    "Other screens, 99% s",
    "Without picture",
    "Against the global limit, a move",
    "429s",
    "Cores",
    "Stand-in's cores",
    "MB",
)


def cells(window: Window) -> list[object]:
    answers, moves = window.answers, window.moves.total()
    return [
        f"{moves / window.seconds:.0f}",
        f"{sum(seconds <= PROMPT for seconds in answers) / len(answers):.1%}",
        *(f"{percentile(answers, share) * 1000:.0f}" for share in (0.5, 0.99, 1)),
        answers.count(math.inf),
        f"{window.deferred / len(answers):.0%}",
        f"{percentile(window.updates, 0.99) * 1000:.0f}",
        f"{percentile(window.lags, 0.99):.1f}",
        f"{window.pictureless / window.screens:.1%}",
        f"{window.traffic.against_global / moves:.3f}",
        window.traffic.rate_limited,
        f"{window.cpu / window.seconds:.2f}",
        f"{window.stand_in_cpu / window.seconds:.2f}",
        f"{window.megabytes:.0f}",
    ]


async def start_up(crowd: Crowd, slow: int) -> None:
    party, started = crowd.parties[0], time.monotonic()
    await crowd.bot.start()
    assert (await party.people[0].slash(party.channel, "mygames")).acknowledged
    serving = time.monotonic() - started
    await asyncio.sleep(5)
    edits = sum(number for route, number in crowd.discord.traffic.routes.items() if "/messages" in route)
    heading("Open tables", "Seconds from launch to the first answer", "Messages sent or edited")
    row(f"{slow:,}", f"{serving:.1f}", edits)


async def run(tables: int, rate: int, seconds: int) -> None:
    async with gathered(tables, slow := tables * SLOW_FOR_EACH_LIVE) as crowd:
        await start_up(crowd, slow)
        await crowd.settle_in(rate)
        window = await crowd.measure(seconds)
    heading(*COLUMNS)
    row(*cells(window))


def main(tables: int = LIVE_TABLES, rate: int = MOVES_A_SECOND, seconds: int = 60) -> None:
    asyncio.run(run(tables, rate, seconds))
