"""Raises the load until something gives way, lowers it again, and checks that no move was lost."""

import asyncio

from bench.crowd import gathered
from bench.figures import heading, row
from bench.load import COLUMNS, LIVE_TABLES, MOVES_A_SECOND, cells
from tests.process.crashes import check_nothing_confirmed_is_lost

TIMES_THE_RATE = (1, 1.5, 2, 4, 0.5)


async def run(tables: int, rate: int, seconds: int) -> None:
    async with gathered(tables, slow=0) as crowd:
        await crowd.bot.start()
        await crowd.settle_in(rate)
        heading("Asked for", *COLUMNS)
        for times in TIMES_THE_RATE:
            crowd.moves_a_second = rate * times
            await crowd.measure(seconds / 2)
            row(f"{rate * times:.0f}", *cells(await crowd.measure(seconds)))
        await crowd.bot.kill()
        for party in crowd.parties:
            check_nothing_confirmed_is_lost(crowd.bot[0].database, party)
        print("\nEvery move that was confirmed at a current table is stored.")


def main(tables: int = LIVE_TABLES, rate: int = MOVES_A_SECOND, seconds: int = 16) -> None:
    asyncio.run(run(tables, rate, seconds))
