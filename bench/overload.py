"""Raises the load until something gives way, lowers it again, and checks that no move was lost."""

import asyncio

from bench.crowd import gathered
from bench.figures import heading, row
from bench.load import COLUMNS, LIVE_TABLES, cells
from tests.process.crashes import check_nothing_confirmed_is_lost

ASKED_FOR = (25, 50, 75, 100, 150, 250, 400, 25)
SECONDS = 20


async def run() -> None:
    async with gathered(LIVE_TABLES, slow=0) as crowd:
        await crowd.bot.start()
        crowd.moves_a_second = ASKED_FOR[0]
        await crowd.arrive()
        heading("Asked for", *COLUMNS)
        for crowd.moves_a_second in ASKED_FOR:
            await crowd.measure(10)
            row(crowd.moves_a_second, *cells(await crowd.measure(SECONDS)))
        await crowd.bot.kill()
        for party in crowd.parties:
            check_nothing_confirmed_is_lost(crowd.bot.database, party)


def main() -> None:
    asyncio.run(run())
