"""Draws pictures off the event loop."""

import asyncio
import logging
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

from cogs.kit.layout import Art, fingerprint
from engine.art.scene import Drawing

log = logging.getLogger(__name__)

MAX_QUEUED = 24
KEPT = 200


class Painter:
    """One thread, since fonts cannot be shared. When it falls behind, pictures give way to text."""

    def __init__(self) -> None:
        self.queued = 0
        self.skipped = 0
        self._thread = ThreadPoolExecutor(1, "painter")
        self._drawings: OrderedDict[bytes, asyncio.Future[Drawing | None]] = OrderedDict()

    async def draw(self, art: Art) -> Drawing | None:
        kind = type(art.scene)
        key = fingerprint((kind.__module__, kind.__name__, art.scene, art.names))
        if key not in self._drawings:
            if self.queued >= MAX_QUEUED:
                self.skipped += 1
                return None
            self.queued += 1
            self._drawings[key] = asyncio.get_running_loop().run_in_executor(self._thread, _render, art)
            self._drawings[key].add_done_callback(self._drawn)
            if len(self._drawings) > KEPT:
                self._drawings.popitem(last=False)
        self._drawings.move_to_end(key)
        return await asyncio.shield(self._drawings[key])

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _drawn(self, _: object) -> None:
        self.queued -= 1


def _render(art: Art) -> Drawing | None:
    try:
        return art.scene.render(art.names)
    except Exception:
        log.exception("could not draw %s", type(art.scene))
        return None
