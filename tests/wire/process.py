"""The bot as a real process, pointed at the stand-in."""

import asyncio
import contextlib
import os
import re
import signal
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
FACEDOWN_RUN = (sys.executable, "-m", "cli", "run")


def shards_held(output):
    """By one of several processes, as its log has them since it last started."""
    held = set()
    for verb, shard in re.findall(r"(took|gave up) shard (\d+)", output.rpartition("Logged in")[2]):
        (held.add if verb == "took" else held.discard)(int(shard))
    return held


class BotProcess:
    """An `async with` starts it, and at the end kills it if it still runs.

    It works in `folder`, where there is no real `.env` to read, and keeps its database and output there.
    One of several has a `name` for its output, and `shards`: those that its `env` tells it to take.
    """

    def __init__(self, discord, folder, command=FACEDOWN_RUN, *, pace=0, env=None, name="bot", shards=None):
        self.discord = discord
        self.folder = Path(folder)
        self.command = command
        self.shards = shards
        self.database = self.folder / "facedown.db"
        self.log = self.folder / f"{name}.log"
        global_limit = discord.limits.everywhere.limit if discord.limits.enabled else 10**6
        self.settings = {
            "DISCORD_TOKEN": discord.token,
            "FACEDOWN_API_URL": discord.api_url,
            "FACEDOWN_GATEWAY_URL": discord.gateway_url,
            "FACEDOWN_DB": str(self.database),
            "FACEDOWN_PACE": str(pace),
            "FACEDOWN_GLOBAL_LIMIT": str(global_limit),
            "FACEDOWN_ICONS": "false",
            "OPENBLAS_NUM_THREADS": "1",  # Its spare threads spin as NumPy loads.
            "PYTHONPATH": str(REPOSITORY),
            "PYTHONUNBUFFERED": "1",
        } | (env or {})
        self._process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def launched(self):
        return self._process is not None

    @property
    def running(self):
        return self.launched and self._process.returncode is None

    @property
    def output(self):
        """All that it has printed, over every run."""
        return self.log.read_text(errors="replace")

    async def launch(self):
        """Start it without waiting, for a run that is expected to fail."""
        if self.running:
            raise RuntimeError("The bot is already running.")
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("FACEDOWN_")}
        with self.log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.folder,
                env=inherited | self.settings,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self._exit = asyncio.create_task(self._process.wait())
        self._exit.add_done_callback(lambda _: self.discord.wake())

    async def start(self, within=30.0):
        """Start it, and wait until each of its shards has identified."""
        gateway = self.discord.gateway
        # The sockets of a run that was just killed may not have been seen to close yet.
        before = gateway.identifies

        def connected():
            arrived = {login.shard for login in gateway.logins[before:]} & gateway.listening
            return arrived >= set(range(gateway.shards) if self.shards is None else self.shards)

        await self.launch()
        try:
            with contextlib.suppress(TimeoutError):
                await self.discord.until(lambda: connected() or not self.running, within)
            if not connected():
                raise RuntimeError(f"The bot did not connect. It printed:\n{self.output[-4000:]}")
        except BaseException:
            await self.kill()
            raise

    async def wait(self, within=30.0):
        """Its exit status, which is minus the signal if one ended it."""
        return await asyncio.wait_for(asyncio.shield(self._exit), within)

    async def terminate(self, within=30.0):
        self._signal(signal.SIGTERM)
        return await self.wait(within)

    async def kill(self):
        self._signal(signal.SIGKILL)
        return await self.wait()

    async def restart(self):
        """Kill it, unless it has already ended, and start it again on the same database."""
        await self.kill()
        await self.start()

    def _signal(self, number):
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)


class Fleet(list):
    """Processes that serve one bot from one folder, and start and end together.

    There is one for each of `envs`. Unless `shards` gives each its own, they share them out by themselves.
    """

    def __init__(self, discord, folder, envs, command=FACEDOWN_RUN, *, pace=0, shards=None):
        super().__init__(
            BotProcess(
                discord, folder, command, pace=pace, env=env, name=f"bot{n}", shards=shards and shards[n]
            )
            for n, env in enumerate(envs)
        )

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.kill()

    @property
    def output(self):
        return "".join(process.output for process in self if process.launched)

    async def start(self, within=60.0):
        try:
            async with asyncio.TaskGroup() as starting:
                for process in self:
                    starting.create_task(process.start(within))
        except BaseException:
            await self.kill()
            raise

    async def kill(self):
        await asyncio.gather(*(process.kill() for process in self if process.launched))
