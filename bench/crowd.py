"""Many parties playing against the real process, and what they experience."""

import asyncio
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
from tests.wire import BotProcess, Discord, Message
from tests.wire.rest import Traffic

TABLES_A_SERVER = 5
TABLES_OPENED_A_SECOND = 8
BETWEEN_TWO_STEPS = 0.5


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
    pictureless: int = 0
    seconds: float = 0.0
    cpu: float = 0.0
    cpu_without_workers: float = 0.0
    megabytes: float = 0.0


class Crowd:
    """Tables of people only, as many of each game, on the live clock. Each starts again when it ends."""

    def __init__(self, discord: Discord, bot: BotProcess, tables: int) -> None:
        self.discord, self.bot = discord, bot
        guilds = [discord.guild() for _ in range(0, tables, TABLES_A_SERVER)]
        games = islice(cycle(GAMES.values()), tables)
        self.parties = [Party(guilds[n // TABLES_A_SERVER], game) for n, game in enumerate(games)]
        self.moves_a_second = 1.0
        self.window = Window()
        self.tasks: list[asyncio.Task[None]] = []
        self._chance = Random(0)
        self._unshown: dict[Message, float] = {}
        Party.watch(discord, self.parties)
        discord.on_change.append(self._changed)

    async def arrive(self) -> None:
        for party in self.parties[len(self.tasks) :]:
            self.tasks.append(asyncio.create_task(self._play(party)))
            await asyncio.sleep(1 / TABLES_OPENED_A_SECOND)

    async def measure(self, seconds: float) -> Window:
        window = self.window = Window(seconds=seconds)
        self.discord.traffic, before = window.traffic, cpu_seconds(self.bot.pid)
        alone = cpu_seconds(self.bot.pid, alone=True)
        await asyncio.sleep(seconds)
        window.cpu_without_workers = cpu_seconds(self.bot.pid, alone=True) - alone
        window.cpu, window.megabytes = cpu_seconds(self.bot.pid) - before, megabytes(self.bot.pid)
        self.window, self.discord.traffic = Window(), Traffic()
        for task in self.tasks:
            if task.done():
                task.result()
        return window

    async def _play(self, party: Party) -> None:
        while True:
            await party.open("live")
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
                self.window.answers.append(turn[1].latency or float("inf"))
                self.window.updates.append(time.monotonic() - started)
                self.window.deferred += turn[1].callback_type == 6
                if tap.move:
                    self.window.moves[party.game.key] += 1
                    due += self._chance.uniform(0.2, 1.8) * len(self.parties) / self.moves_a_second
                    due = max(due, started)
                else:
                    await asyncio.sleep(min(BETWEEN_TWO_STEPS, len(self.parties) / self.moves_a_second / 4))
            for screen in party.screens.values():
                self._unshown.pop(screen, None)

    def _changed(self, message: Message) -> None:
        if message.controls:
            self.window.screens += 1
            self.window.pictureless += not message.pictures
        if moved_at := self._unshown.pop(message, None):
            self.window.lags.append(time.monotonic() - moved_at)


async def open_slow_tables(path: Path, tables: int) -> None:
    """Games in progress that nobody is playing just now, with their screens up to date."""
    database = Database(path)
    await database.open()
    host, messages = Host(Tables(database), Opponents(0), time.time, 0), Messages(database)
    for number, game in enumerate(islice(cycle(GAMES.values()), tables), 1):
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
async def gathered(live: int, slow: int) -> AsyncIterator[Crowd]:
    """A crowd that has not yet arrived, and a bot at its usual pace that has not yet started."""
    with TemporaryDirectory() as folder:
        async with Discord() as discord:
            bot = BotProcess(discord, folder, pace=1)
            await open_slow_tables(bot.database, slow)
            crowd = Crowd(discord, bot, live)
            try:
                yield crowd
            finally:
                for task in crowd.tasks:
                    task.cancel()
                await bot.kill()
                print(*[line for line in bot.output.splitlines() if " ERROR " in line][:10], sep="\n")
