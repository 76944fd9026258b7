"""Draws pictures off the event loop, and decides what gives way when there are too many."""

import asyncio
from collections import OrderedDict, deque

from cogs.kit.layout import Art, fingerprint
from engine.art.scene import Drawing, Scene
from engine.tasks import Tasks
from engine.workers import Workers, preload

STILLS_FROM = 20
TEXT_FROM = 100
"""With this many pictures waiting, animations give way to stills, and then pictures to text."""
KEPT = 100
PATIENCE = 5


class Painter:
    def __init__(self, processes: int) -> None:
        self.skipped = 0
        self._workers = Workers(processes)
        # Each process has its next picture ready. Fonts cannot be shared between threads.
        self._at_once = processes * 2 or 1
        self._drawing = 0
        self._tasks = Tasks()
        self._waiting: deque[tuple[Art, asyncio.Future[Drawing | None]]] = deque()
        self._drawings: OrderedDict[bytes, asyncio.Future[Drawing | None]] = OrderedDict()

    @property
    def queued(self) -> int:
        return len(self._waiting)

    async def draw(self, art: Art, *, urgent: bool) -> Drawing | None:
        """An urgent picture answers somebody's tap, and goes first."""
        kind = type(art.scene)
        key = fingerprint((kind.__module__, kind.__name__, art.scene, art.names))
        if key not in self._drawings:
            self._drawings[key] = self._queue(art, urgent)
            if len(self._drawings) > KEPT:
                self._drawings.popitem(last=False)
        promised = self._drawings[key]
        await asyncio.wait([promised], timeout=PATIENCE)
        drawing = promised.result() if promised.done() else None
        if drawing is None:
            self._drawings.pop(key, None)
        return drawing

    def warm_up(self) -> None:
        """Start the processes now, so that the first tap does not wait for them."""
        for _ in range(self._workers.size):
            self._tasks.start(self._workers.run(preload, "engine.catalogue"))

    def close(self) -> None:
        self._workers.close()

    def _queue(self, art: Art, urgent: bool) -> asyncio.Future[Drawing | None]:
        promised: asyncio.Future[Drawing | None] = asyncio.get_running_loop().create_future()
        self._waiting.insert(0 if urgent else self.queued, (art, promised))
        if self.queued > TEXT_FROM:
            self.skipped += 1
            self._waiting.pop()[1].set_result(None)
        if self._drawing < self._at_once:
            self._drawing += 1
            self._tasks.start(self._work())
        return promised

    async def _work(self) -> None:
        try:
            while self._waiting:
                art, promised = self._waiting.popleft()
                promised.set_result(
                    await self._workers.run(Scene.render, art.scene, art.names, self.queued >= STILLS_FROM)
                )
        finally:
            self._drawing -= 1
