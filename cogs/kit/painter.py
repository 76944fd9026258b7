"""Draws pictures off the event loop, and decides what gives way when there are too many."""

import asyncio
from collections import deque

from cachetools import LRUCache

from cogs.kit.icons import Icons
from cogs.kit.layout import Art
from cogs.kit.uploads import Uploads
from engine.art.scene import Drawing
from engine.language.speaking import speaking
from engine.tasks import Tasks
from engine.workers import Workers, preload

STILLS_FROM = 8
"""With this many pictures waiting, animations give way to stills."""
AHEAD = 48
"""Pictures handed to each process. With few, it stands idle whenever the loop is too busy to give it more."""
MAX_WAITING = 50
"""In each queue. Past it, the picture that has waited longest gives way to text."""
KEPT = 128
"""Drawings, of 60 KB on average. Some who share a picture are shown it a second after the others."""
PATIENCE = 5

_Order = tuple[Art, asyncio.Future[Drawing | None]]


class Painter:
    def __init__(self, processes: int) -> None:
        self.skipped = 0
        self.icons = Icons()
        self.uploads = Uploads()
        self._workers = Workers(processes)
        self._at_once = processes * AHEAD or 1  # Fonts cannot be shared between threads.
        self._drawing = 0
        self._tasks = Tasks()
        self._warming: list[asyncio.Task[None]] = []
        self._urgent: deque[_Order] = deque()
        self._other: deque[_Order] = deque()
        self._drawings: LRUCache[bytes, asyncio.Future[Drawing | None]] = LRUCache(KEPT)

    @property
    def queued(self) -> int:
        return len(self._urgent) + len(self._other)

    async def draw(self, art: Art, *, urgent: bool) -> Drawing | None:
        """An urgent picture answers somebody's tap, and goes first."""
        key = art.key
        if key not in self._drawings:
            self._drawings[key] = self._queue(art, urgent)
        promised = self._drawings[key]
        if not promised.done():
            await asyncio.wait([promised], timeout=PATIENCE)
        drawing = promised.result() if promised.done() else None
        if drawing is None:
            self._drawings.pop(key, None)
        return drawing

    def warm_up(self) -> None:
        """Start the processes now, so that the first tap does not wait for them."""
        for _ in range(self._workers.size):
            self._warming.append(asyncio.create_task(self._workers.run(preload, "engine.hosting.pictures")))
            self._tasks.watch(self._warming[-1])

    async def warm(self) -> None:
        """Wait for that, but not for long."""
        if self._warming:
            await asyncio.wait(self._warming, timeout=PATIENCE)

    def close(self) -> None:
        self._workers.close()

    def _queue(self, art: Art, urgent: bool) -> asyncio.Future[Drawing | None]:
        promised: asyncio.Future[Drawing | None] = asyncio.get_running_loop().create_future()
        queue = self._urgent if urgent else self._other
        queue.append((art, promised))
        if len(queue) > MAX_WAITING:
            self.skipped += 1
            queue.popleft()[1].set_result(None)
        if self._drawing < self._at_once:
            self._drawing += 1
            self._tasks.start(self._work())
        return promised

    async def _work(self) -> None:
        try:
            while queue := self._urgent or self._other:
                art, promised = queue.popleft()
                before_it = (self._drawing - 1) // (self._workers.size or 1)
                render, still = type(art.scene).render, before_it + self.queued >= STILLS_FROM
                with speaking(art.language):
                    promised.set_result(await self._workers.run(render, art.scene, art.names, still))
        finally:
            self._drawing -= 1
