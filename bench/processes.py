"""One load on one, two and four processes: the CPU that a move takes, and whose it is."""

import asyncio

from bench.crowd import Crowd, cpu_seconds, gathered
from bench.figures import heading, percentile, row
from tests.postgres import Postgres
from tests.wire.process import shards_held

SIZES = (1, 2, 4)


async def measure(crowd: Crowd, name: str, rate: int, seconds: int, server: int | None = None) -> None:
    await crowd.bot.start()
    await crowd.settle_in(rate)
    before = cpu_seconds(server) if server else 0
    window = await crowd.measure(seconds)
    database, moves = cpu_seconds(server) - before if server else 0, window.moves.total()
    by_shard = sorted(
        zip((sorted(shards_held(each.output)) for each in crowd.bot), window.cpu_of_each, strict=True)
    )
    row(
        name,
        f"{moves / seconds:.0f}",
        f"{window.cpu / moves * 1000:.1f}",
        f"{window.cpu_without_workers / moves * 1000:.1f}",
        f"{database / moves * 1000:.1f}" if server else "",
        ", ".join(f"{cpu / window.cpu:.0%}" for _, cpu in by_shard),
        f"{percentile(window.answers, 0.5) * 1000:.0f}",
        f"{percentile(window.answers, 0.99) * 1000:.0f}",
        f"{window.megabytes:.0f}",
    )


async def run(tables: int, rate: int, seconds: int) -> None:
    heading(
        "Processes",
        "Moves a second",
        "CPU ms a move",
        "Of that, outside the workers",
        "PostgreSQL's, besides",
        "Shares, from shard 0",
        "Answer ms: median",
        "99%",
        "MB",
    )
    async with gathered(tables, slow=0) as crowd:
        await measure(crowd, "1, on SQLite", rate, seconds)
    for size in SIZES:
        with Postgres(durable=True) as server:
            async with gathered(tables, 0, {"FACEDOWN_DATABASE_URL": server.create()}, size) as crowd:
                await measure(crowd, str(size), rate, seconds, server.process.pid)


def main(tables: int = 120, rate: int = 30, seconds: int = 40) -> None:
    asyncio.run(run(tables, rate, seconds))
