"""Other processes, for work that would hold up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from importlib import import_module
from typing import TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

NICENESS = 5


class Workers:
    """A process pool that starts when it is first needed, and again after it breaks.

    With a size of 0, jobs run in a thread, which is quicker to start but shares the GIL.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool: ProcessPoolExecutor | None = None

    @property
    def started(self) -> bool:
        return self._pool is not None

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        """What the job returns, or None if it or its worker failed."""
        pool = self._pool
        try:
            if self.size and not pool:
                # Forking would copy the database's threads into each worker.
                spawn = multiprocessing.get_context("spawn")
                pool = self._pool = ProcessPoolExecutor(self.size, spawn, _become_worker)
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except (BrokenExecutor, OSError):
            if pool is self._pool:
                log.warning("a worker process died or could not start, and will be replaced")
                self.close()
        except Exception:
            log.exception("%s failed in a worker", job.__qualname__)
        return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def preload(module: str) -> None:
    import_module(module)


def _become_worker() -> None:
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
