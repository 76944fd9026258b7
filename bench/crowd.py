"""Many parties playing against the real process, and what they experience."""

import asyncio
import gc
import math
import os
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from db.database import Database
from db.messages import Address, Messages
from db.tables import Tables
from engine.catalogue import GAMES
from engine.hosting import lobby
from engine.hosting.clock import Clock
from engine.hosting.host import Host
from engine.hosting.table import Person, Venue
from engine.opponents.pool import Opponents
from tests.process.party import Party
from tests.promises.releases import RELEASED_GAMES
from tests.wire import Action, Discord, Fleet, Message
from tests.wire.actions import DEFER
from tests.wire.network import ROUND_TRIP
from tests.wire.rest import Traffic

TABLES_A_SERVER = 5
TABLES_OPENED_A_SECOND = 8
BETWEEN_TWO_STEPS = 0.5
WARMING_UP = 10
MIX = [GAMES[key] for key in RELEASED_GAMES]


def family(pid: int) -> Iterator[Path]:
    """A process and its descendants, in Linux's /proc."""
    yield Path(f"/proc/{pid}")
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from family(int(child))


def megabytes(pid: int) -> float:
    pages = sum(int((process / "statm").read_text().split()[1]) for process in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int, *, alone: bool = False) -> float:
    processes = islice(family(pid), 1 if alone else None)
    fields = ((process / "stat").read_text().rpartition(")")[2].split() for process in processes)
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


@dataclass
class Window:
    """What happened over a stretch of time."""

    traffic: Traffic = field(default_factory=Traffic)
    answers: list[float] = field(default_factory=list)
    """Seconds from each tap to its answer, which is infinite if there was none."""
    deferred: int = 0
    updates: list[float] = field(default_factory=list)
    """Seconds from each tap to its own screen showing the result."""
    lags: list[float] = field(default_factory=list)
    """Seconds from a move to the next change of each other screen that a player acts on."""
    moves: Counter[str] = field(default_factory=Counter)
    screens: int = 0
    """Times that a game in progress was shown."""
    pictureless: int = 0
    seconds: float = 0.0
    cpu_of_each: list[float] = field(default_factory=list)
    """Seconds, for each of the bot's processes with its workers."""
    cpu_without_workers: float = 0.0
    stand_in_cpu: float = 0.0
    megabytes: float = 0.0

    @property
    def cpu(self) -> float:
        return sum(self.cpu_of_each)


class Crowd:
    """Tables of people only, as many of each game, on the live clock. Each starts again when it ends."""

    def __init__(self, discord: Discord, bot: Fleet, tables: int) -> None:
        self.discord, self.bot = discord, bot
        guilds = [discord.guild() for _ in range(0, tables, TABLES_A_SERVER)]
        games = islice(cycle(MIX), tables)
        self.parties = [Party(guilds[n // TABLES_A_SERVER], game) for n, game in enumerate(games)]
        self.moves_a_second = 1.0
        self.window = Window()
        self.tasks: list[asyncio.Task[None]] = []
        self._chance = Random(0)
        self._unshown: dict[Message, float] = {}
        Party.watch(discord, self.parties)
        discord.on_change.append(self._changed)

    async def settle_in(self, moves_a_second: float) -> None:
        self.moves_a_second = moves_a_second
        for party in self.parties:
            self.tasks.append(asyncio.create_task(self._play(party)))
            await asyncio.sleep(1 / TABLES_OPENED_A_SECOND)
        await self.measure(WARMING_UP)

    async def measure(self, seconds: float) -> Window:
        window = self.window = Window(seconds=seconds)
        self.discord.traffic, pids = window.traffic, [process.pid for process in self.bot]
        before, own = {pid: cpu_seconds(pid) for pid in pids}, time.process_time()
        alone = sum(cpu_seconds(pid, alone=True) for pid in pids)
        await asyncio.sleep(seconds)
        window.cpu_of_each = [cpu_seconds(pid) - before[pid] for pid in pids]
        window.cpu_without_workers = sum(cpu_seconds(pid, alone=True) for pid in pids) - alone
        window.stand_in_cpu, window.megabytes = time.process_time() - own, sum(map(megabytes, pids))
        self.window, self.discord.traffic = Window(), Traffic()
        for task in self.tasks:
            if task.done():
                task.result()
        return window

    async def _play(self, party: Party) -> None:
        while True:
            await party.open("live", heard=self._answered)
            due = time.monotonic()
            while await party.until(lambda: party.over or party.next_tap()) and not party.over:
                await asyncio.sleep(due - time.monotonic())
                tap, started = party.next_tap(), time.monotonic()
                if tap:  # If it has not changed by its owner's own tap, it had no need to.
                    self._unshown.pop(tap.message, None)
                if tap and tap.move:
                    others = (s for s in party.screens.values() if s is not tap.message and party.acts_on(s))
                    self._unshown |= dict.fromkeys(others, started)
                if not tap or not (turn := await party.take_turn()):
                    continue
                self._answered(turn[1])
                self.window.updates.append(time.monotonic() - started)
                self.window.deferred += turn[1].callback_type == DEFER
                if tap.move:
                    self.window.moves[party.game.key] += 1
                    due += self._chance.uniform(0.2, 1.8) * len(self.parties) / self.moves_a_second
                    due = max(due, started)
                else:
                    await asyncio.sleep(min(BETWEEN_TWO_STEPS, len(self.parties) / self.moves_a_second / 4))
            for screen in party.screens.values():
                self._unshown.pop(screen, None)

    def _answered(self, action: Action) -> None:
        self.window.answers.append(action.latency or math.inf)

    def _changed(self, message: Message) -> None:
        if in_play(message):
            self.window.screens += 1
            self.window.pictureless += not message.pictures
        if moved_at := self._unshown.pop(message, None):
            self.window.lags.append(time.monotonic() - moved_at)


def in_play(message: Message) -> bool:
    """A game's screen, rather than a lobby, a notice or a result."""
    return any(
        control.custom_id.startswith(("move:", "idle:", "hand:", "details:")) for control in message.controls
    ) and not message.control("Rematch")


async def open_slow_tables(path: Path, tables: int) -> None:
    """Games in progress that nobody is playing just now, with their screens up to date."""
    database = Database(path)
    await database.open()
    host, messages = Host(Tables(database), Opponents(0), time.time, 0), Messages(database)
    for number, game in enumerate(islice(cycle(MIX), tables), 1):
        people = [Person(number * 10 + seat, f"Player{seat}") for seat in range(game.seats[0])]
        table = lobby.new_table(game, Venue(1 + number // 50, number), people[0], Clock.SLOW)
        for person in people[1:]:
            lobby.join(table, person)
        await host.open(table, start=True)
        await messages.put(table.id, 0, Address(number, number))
    await messages.mark_shown(dict.fromkeys(range(1, tables + 1), 1))
    await host.close()
    await database.close()


@asynccontextmanager
async def gathered(
    live: int, slow: int, env: dict[str, str] | None = None, processes: int = 1
) -> AsyncIterator[Crowd]:
    """A crowd that has not yet arrived, and a bot at its usual pace that has not yet started.

    There is a shard for each process. Slow tables are put in the SQLite file.
    """
    gc.set_threshold(50_000, 20, 1000)  # A full collection here would be timed as the bot's delay.
    with TemporaryDirectory() as folder:
        async with Discord(delay=ROUND_TRIP) as discord:
            discord.gateway.shards = processes
            settings = {"FACEDOWN_SHARDS": str(processes)} | (env or {})
            bot = Fleet(discord, folder, [settings] * processes, pace=1)
            if slow:
                await open_slow_tables(bot[0].database, slow)
            crowd = Crowd(discord, bot, live)
            try:
                yield crowd
            finally:
                for task in crowd.tasks:
                    task.cancel()
                await bot.kill()
                print(*[line for line in bot.output.splitlines() if " ERROR " in line][:10], sep="\n")
