"""The real process against the stand-in, with its rate limits on: start-up, answers, memory and CPU."""

import asyncio
import sys
import time
from tempfile import TemporaryDirectory

from bench.crowd import Crowd, Window, cpu_seconds, gathered
from bench.figures import heading, percentile, row
from tests.wire import BotProcess, Discord

LIVE_TABLES, SLOW_TABLES, MOVES_A_SECOND = 250, 10_000, 50
SECONDS = 60
COLUMNS = (
    "Moves a second",
    "Answer ms: median",
    "99%",
    "worst",
    "Deferred",
    "Own screen, 99% ms",
    "Unanswered",
    "Other screens, 99% s",
    "Without picture",
    "Cores",
    "MB",
)


def cells(window: Window) -> list[object]:
    answered = [seconds for seconds in window.answers if seconds < float("inf")]
    return [
        f"{window.moves.total() / window.seconds:.0f}",
        *(f"{percentile(answered, share) * 1000:.0f}" for share in (0.5, 0.99, 1)),
        f"{window.deferred / len(answered):.0%}",
        f"{percentile(window.updates, 0.99) * 1000:.0f}",
        len(window.answers) - len(answered),
        f"{percentile(window.lags, 0.99):.1f}",
        f"{window.pictureless / window.screens:.0%}",
        f"{window.cpu / window.seconds:.2f}",
        f"{window.megabytes:.0f}",
    ]


async def start_up(crowd: Crowd) -> None:
    party, started = crowd.parties[0], time.monotonic()
    await crowd.bot.start()
    assert (await party.people[0].slash(party.channel, "mygames")).acknowledged
    serving = time.monotonic() - started
    await asyncio.sleep(5)
    edits = sum(number for route, number in crowd.discord.traffic.routes.items() if "/messages" in route)
    heading("Open tables", "Seconds from launch to the first answer", "Messages sent or edited")
    row(f"{SLOW_TABLES:,}", f"{serving:.1f}", edits)


async def bare_cpu_a_click(window: Window, seconds: int = 15) -> float:
    """With as many clicks a second, edits a click and bytes a picture as Facedown had."""
    clicks, requests = len(window.answers), window.traffic.routes.total()
    shape = str(requests / clicks - 1), str(window.traffic.uploaded // requests)
    with TemporaryDirectory() as folder:
        async with Discord() as discord:
            channel = (guild := discord.guild()).channel()
            user = guild.member("Player")
            async with BotProcess(discord, folder, (sys.executable, "-m", "bench.bare_bot", *shape)) as bot:
                screen = (await user.slash(channel, "play")).reply
                before, made = cpu_seconds(bot.pid), round(seconds * clicks / window.seconds)
                for _ in range(made):
                    user.click(screen, "0")
                    await asyncio.sleep(window.seconds / clicks)
                await asyncio.sleep(0.5)
                return (cpu_seconds(bot.pid) - before) / made


async def compare_cpu(window: Window) -> None:
    moves = window.moves.total()
    bare = await bare_cpu_a_click(window) * len(window.answers) / moves
    print()
    heading("CPU ms a move", "Of that, outside the painters", "A bare bot's", "Ratio", "Requests a move")
    ours, requests = window.cpu / moves, window.traffic.routes.total() / moves
    own = window.cpu_without_workers / moves
    row(
        f"{ours * 1000:.1f}",
        f"{own * 1000:.1f}",
        f"{bare * 1000:.1f}",
        f"{ours / bare:.1f}",
        f"{requests:.1f}",
    )


async def run() -> None:
    async with gathered(LIVE_TABLES, SLOW_TABLES) as crowd:
        await start_up(crowd)
        crowd.moves_a_second = MOVES_A_SECOND
        await crowd.arrive()
        await crowd.measure(15)
        window = await crowd.measure(SECONDS)
    heading(*COLUMNS)
    row(*cells(window))
    await compare_cpu(window)


def main() -> None:
    asyncio.run(run())
