"""How long a server goes unanswered when its process ends, with Discord's five seconds between logins."""

import asyncio
import os
import signal
import time
from itertools import pairwise
from statistics import median
from tempfile import TemporaryDirectory

from bench.figures import heading, row
from db.cluster.roster import LOGIN_GAP
from engine.catalogue import GAMES
from tests.cluster.company import Company
from tests.postgres import Postgres
from tests.process.crashes import check_nothing_confirmed_is_lost
from tests.process.party import Party
from tests.wire import Discord
from tests.wire.network import ROUND_TRIP

ENDINGS = {"Killed": signal.SIGKILL, "Frozen": signal.SIGSTOP, "Stopped": signal.SIGTERM}
BETWEEN_TAPS = 0.25
WATCHED = 11


async def outage(company: Company, party: Party, shard: int, ending: int) -> tuple[float, float]:
    """The longest wait for a tap at the table to be answered, and how long the clocks stood."""
    await company.settled(60)
    await asyncio.sleep(LOGIN_GAP)
    victim, started, reading = company.holder(shard), time.monotonic(), company.clock()
    os.kill(victim.pid, ending)
    taps = {}
    while (now := time.monotonic()) < started + WATCHED:
        taps[now] = party.people[len(taps) % 2].click(party.table, "Details")
        await asyncio.sleep(BETWEEN_TAPS)
    stood = time.monotonic() - started - (company.clock() - reading)
    await asyncio.gather(*taps.values())
    answered = [started, now, *(sent + tap.latency for sent, tap in taps.items() if tap.acknowledged)]
    await party.take_turn()
    check_nothing_confirmed_is_lost(company.url, party)
    await victim.kill()
    await victim.launch()
    return max(later - earlier for earlier, later in pairwise(sorted(answered))), stood


async def run(url: str, folder: str, times: int) -> None:
    async with Discord(delay=ROUND_TRIP) as discord:
        parties = [Party(discord.guild(), GAMES["hammer-time"]) for _ in range(3)]
        Party.watch(discord, parties)
        async with Company(discord, folder, url, tuning={}) as company:
            for party in parties:
                await party.open()
            heading("The process is", "Times", "Unanswered s: median", "worst", "Clocks stood, median s")
            for name, ending in ENDINGS.items():
                trials = [await outage(company, parties[n % 3], n % 3, ending) for n in range(times)]
                waits, stood = zip(*trials, strict=True)
                row(name, times, f"{median(waits):.1f}", f"{max(waits):.1f}", f"{median(stood):.1f}")


def main(times: int = 6) -> None:
    with Postgres() as postgres, TemporaryDirectory() as folder:
        asyncio.run(run(postgres.create(), folder, times))
