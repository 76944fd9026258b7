"""Several real processes that serve one bot, against the stand-in and a real PostgreSQL."""

import asyncio
import multiprocessing
import os
import sys
import time
from contextlib import suppress

import psycopg

from tests.postgres import stored
from tests.wire.process import BotProcess, shards_held

LOGIN_GAP = "db.cluster.roster.LOGIN_GAP"
HASTY = {LOGIN_GAP: 0.1}
"""Constants to set in each process, with waits that are short enough to test."""

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["bot", "cogs.cluster.member", __name__])


def _run(folder, log, settings, tuning):
    import bot

    os.chdir(folder)
    for name in [name for name in os.environ if name.startswith("FACEDOWN_")]:
        del os.environ[name]
    os.environ.update(settings)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(output, 1), os.dup2(output, 2)
    for constant, value in tuning.items():
        module, _, name = constant.rpartition(".")
        assert hasattr(sys.modules[module], name)
        setattr(sys.modules[module], name, value)
    sys.exit(bot.main())


class _Fork:
    """As much of a subprocess as `BotProcess` uses."""

    def __init__(self, *arguments):
        self._process = _forks.Process(target=_run, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode


class Forked(BotProcess):
    """Forked from a process that has imported the bot, which is most of what starting one costs."""

    tuning = HASTY

    async def launch(self):
        assert not self.running
        self.log.touch()
        self._process = _Fork(self.folder, self.log, self.settings, self.tuning)
        self._exit = asyncio.create_task(self._process.wait())

    @property
    def held(self):
        return shards_held(self.output) if self.running else set()


class Company(list):
    """An `async with` starts them and waits until the shards are shared out, and at the end kills them."""

    def __init__(self, discord, folder, url, size=3, *, shards=None, tuning=HASTY, pace=0):
        self.discord, self.url, self.shards = discord, url, shards or size
        discord.gateway.shards = self.shards
        env = {"FACEDOWN_DATABASE_URL": url, "FACEDOWN_PAINTERS": "0", "FACEDOWN_WORKERS": "0"}
        env["FACEDOWN_SHARDS"] = str(self.shards)
        super().__init__(Forked(discord, folder, pace=pace, env=env, name=f"bot{n}") for n in range(size))
        for process in self:
            process.tuning = tuning

    async def __aenter__(self):
        try:
            for process in self:
                await process.launch()
            await self.settled()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *error):
        await asyncio.gather(*(process.kill() for process in self if process.launched))

    @property
    def output(self):
        return "".join(process.output for process in self if process.launched)

    def holder(self, shard):
        [process] = [process for process in self if shard in process.held]
        return process

    def stored(self, query, *values):
        return stored(self.url, query, *values)

    def clock(self):
        """The shared uptime, as far as it is confirmed."""
        return self.stored("SELECT reading FROM clock")[0][0]

    async def settled(self, within=30):
        """Until every shard is connected, and they are shared as evenly as can be."""
        try:
            await eventually(self._is_settled, within)
        except TimeoutError:
            raise TimeoutError(f"They did not settle. They printed:\n{self.output[-4000:]}") from None

    def _is_settled(self):
        loads = [len(process.held) for process in self if process.running]
        if sum(loads) == self.shards and max(loads) - min(loads) <= 1 and self.discord.gateway.connected:
            with suppress(psycopg.OperationalError):
                query = "SELECT count(up_since) FROM shards JOIN pg_stat_activity ON pid = holder"
                return self.stored(query) == [(self.shards,)]
        return False


async def eventually(condition, within=30):
    async with asyncio.timeout(within):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return found


def person_on(shard, guild):
    """A member whose typed lines and commands in the DM are taken by that shard."""
    while ((person := guild.member("Player")).dm.id >> 22) % 3 != shard:
        time.sleep(0.0007)
    person.name += str(len(guild.permissions))
    return person
