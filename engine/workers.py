"""Other processes, for work that would hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextvars import copy_context
from functools import partial
from importlib import import_module
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, TypeVarTuple

from engine.catalogue.discovery import from_sources
from engine.catalogue.hosted import adopt, hosted
from engine.language.speaking import language, speaking

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

NICENESS = 5
STUCK_AFTER = 8.0
"""No job takes nearly this long, even behind the few that can be queued."""
START_UP = 25.0


class _Spawner(SpawnContext):
    """Keeps the processes that it starts, which a pool gives no way to kill before Python 3.14.

    They are spawned because forking would copy the database's threads into each.
    """

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *arguments: Any, **options: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.processes.append(SpawnProcess(*arguments, **options))
        return self.processes[-1]


class Workers:
    """A process pool that starts when it is first needed, and again after it breaks or sticks.

    With a size of 0, jobs run in a thread, which is quicker to start but shares the GIL.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool: ProcessPoolExecutor | None = None
        self._spawner = _Spawner()
        self._answered = False

    @property
    def started(self) -> bool:
        return self._pool is not None

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        """What the job returns, or None if it or its worker failed. It speaks the caller's language."""
        pool = self._pool
        try:
            if self.size and not pool:
                pool = self._pool = ProcessPoolExecutor(
                    self.size, self._spawner, _become_worker, (hosted().sources,)
                )
            async with asyncio.timeout(self._patience):
                work = partial(_speaking, language(), job, *arguments)
                work = work if pool else partial(copy_context().run, work)
                result = await asyncio.get_running_loop().run_in_executor(pool, work)
        except (BrokenExecutor, OSError) as error:
            if pool is self._pool:
                stuck = isinstance(error, TimeoutError)
                log.warning(
                    "a worker process %s, and will be replaced",
                    "stopped answering" if stuck else "died or could not start",
                )
                self.close()
            return None
        except Exception:
            log.exception("%s failed in a worker", job.__qualname__)
            return None
        self._answered = pool is self._pool
        return result

    def close(self) -> None:
        """Workers keep nothing worth waiting for, and one that is stuck would hold up the exit."""
        if self._pool:
            self._pool.shutdown(wait=False)
        for process in self._spawner.processes:
            if process.pid:
                process.kill()
        self._pool, self._spawner, self._answered = None, _Spawner(), False

    @property
    def _patience(self) -> float | None:
        if not self.size:
            return None  # A thread cannot be stopped.
        return STUCK_AFTER if self._answered else START_UP


def preload(module: str) -> None:
    import_module(module)


def _speaking(code: str, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    try:
        with speaking(code):
            return job(*arguments)
    except SystemExit as error:  # It would be raised again in the bot, and stop that.
        raise RuntimeError("it tried to exit") from error


def _become_worker(sources: Mapping[str, str]) -> None:
    """Give way to the bot, leave Ctrl-C to it, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
    adopt(from_sources(sources))
