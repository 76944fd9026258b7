"""Background work that can be waited for."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from engine.language.speaking import ENGLISH, speaking

log = logging.getLogger(__name__)


class Tasks:
    """Keeps each task alive until it ends, and logs any that fails."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """It does not take on the language of whoever happened to set it off."""
        with speaking(ENGLISH):
            self.watch(asyncio.create_task(work))

    def watch(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._ended)

    async def finish(self, patience: float = 3.0) -> None:
        """Wait for the tasks and any that they start, and cancel whatever outlasts `patience` seconds."""
        try:
            async with asyncio.timeout(patience):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            for task in self._running:
                task.cancel()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)


async def until_stopped(*works: Coroutine[Any, Any, object]) -> None:
    """Run these until one ends, or SIGTERM or Ctrl-C arrives."""
    stop = asyncio.Event()
    for signum in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    tasks = [asyncio.create_task(work) for work in (*works, stop.wait())]
    done, rest = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in rest:
        task.cancel()
    for task in done:
        task.result()
