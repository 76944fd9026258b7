"""CPU a move under one load: today's, the first release's, and a bare bot's for the same requests."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from bench.crowd import Window, cpu_seconds, gathered
from bench.figures import heading, row
from tests.promises.releases import RELEASES, unpack
from tests.wire import BotProcess, Discord
from tests.wire.network import ROUND_TRIP

BARE_SCREENS = 100
"""So many that none is tapped twice within a round trip."""
COMPARABLE = 0.05
"""The most of its screens that either bot may show without a picture."""


async def played(tables: int, rate: int, seconds: int, **env: str) -> Window:
    async with gathered(tables, slow=0, env=env) as crowd:
        await crowd.bot.start()
        await crowd.settle_in(rate)
        return await crowd.measure(seconds)


async def bare_cpu(window: Window, seconds: float) -> float:
    """Over that window, with as many clicks a second, requests a click and bytes a request."""
    clicks, requests = len(window.answers), window.traffic.routes.total()
    shape = str(requests / clicks - 1), str(window.traffic.uploaded // requests)
    with TemporaryDirectory() as folder:
        async with Discord(delay=ROUND_TRIP) as discord:
            channel = (guild := discord.guild()).channel()
            user = guild.member("Player")
            async with BotProcess(discord, folder, (sys.executable, "-m", "bench.bare_bot", *shape)) as bot:
                asked = await asyncio.gather(*(user.slash(channel, "play") for _ in range(BARE_SCREENS)))
                before, made = cpu_seconds(bot.pid), round(seconds * clicks / window.seconds)
                for number in range(made):
                    user.click(asked[number % BARE_SCREENS].reply, "0")
                    await asyncio.sleep(window.seconds / clicks)
                await asyncio.sleep(0.5)
                return (cpu_seconds(bot.pid) - before) / made * clicks


async def run(tables: int, rate: int, seconds: int) -> None:
    with TemporaryDirectory() as folder:
        release = await played(tables, rate, seconds, PYTHONPATH=unpack(RELEASES[0], folder))
    today = await played(tables, rate, seconds)
    bare = await bare_cpu(today, seconds / 3) / today.moves.total()
    ours = today.cpu / today.moves.total()
    heading(
        "Bot",
        "Moves a second",
        "CPU ms a move",
        "Of that, outside the workers",
        "Today's is this × as much",
        "Requests a move",
        "KB uploaded a move",
        "Without picture",
        "MB",
    )
    for name, window in (("Today's", today), (RELEASES[0], release)):
        moves = window.moves.total()
        row(
            name,
            f"{moves / seconds:.0f}",
            f"{window.cpu / moves * 1000:.1f}",
            f"{window.cpu_without_workers / moves * 1000:.1f}",
            f"{ours / (window.cpu / moves):.2f}",
            f"{window.traffic.routes.total() / moves:.1f}",
            f"{window.traffic.uploaded / moves / 1000:.0f}",
            f"{window.pictureless / window.screens:.1%}",
            f"{window.megabytes:.0f}",
        )
    row("Bare", "", f"{bare * 1000:.1f}", "", f"{ours / bare:.2f}", "", "", "", "")
    if any(window.pictureless > COMPARABLE * window.screens for window in (today, release)):
        print("\nA bot that drops pictures does less, so these do not compare. Try `cpu 125 25`.")


def main(tables: int = 250, rate: int = 50, seconds: int = 40) -> None:
    asyncio.run(run(tables, rate, seconds))
