"""Runs searches in other processes, so that no table waits on another's."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.contract import Game, Move, S, SeatView, V
from engine.opponents.levels import Level, choose

log = logging.getLogger(__name__)

PATIENCE = 1.0
START_UP = 3.0
QUEUED_A_WORKER = 3


class Opponents:
    """Chooses computers' moves. When the pool is busy, slow or broken, `hard` plays as `normal`."""

    def __init__(self, workers: int, least_seconds: float = 0) -> None:
        """Every search is made to last `least_seconds`, so that a quick one does not betray a forced move."""
        self.fallbacks = 0
        self._workers, self._least_seconds = workers, least_seconds
        self._pool: ProcessPoolExecutor | None = None
        self._searches: set[asyncio.Future[Move]] = set()

    async def choose(self, game: Game[S, V], view: V, level: Level) -> Move:
        seed = secrets.randbits(64)
        if level is Level.HARD:
            move, _ = await asyncio.gather(
                self._search(game.key, view, seed), asyncio.sleep(self._least_seconds)
            )
            if move is not None:
                return move
            self.fallbacks += 1
            level = Level.NORMAL
        return choose(game, view, level, QuickChance(seed))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _search(self, game: str, view: SeatView, seed: int) -> Move | None:
        if len(self._searches) >= self._workers * QUEUED_A_WORKER:
            return None
        patience = PATIENCE if self._pool else PATIENCE + START_UP
        try:
            # Forking would copy the database's threads and the token into each worker.
            spawn = multiprocessing.get_context("spawn")
            self._pool = self._pool or ProcessPoolExecutor(self._workers, spawn, _become_worker)
            search = asyncio.get_running_loop().run_in_executor(self._pool, _hard, game, view, seed)
            # A search that is given up on still occupies a worker, so it counts until it ends.
            self._searches.add(search)
            search.add_done_callback(self._searches.discard)
            return await asyncio.wait_for(asyncio.shield(search), patience)
        except TimeoutError:
            return None
        except (BrokenExecutor, OSError):
            log.warning("the search pool broke, and will be started again")
            self.close()
        except Exception:
            log.exception("a search failed in %s", game)
        return None


def _hard(game: str, view: SeatView, seed: int) -> Move:
    return choose(GAMES[game], view, Level.HARD, QuickChance(seed))


def _become_worker() -> None:
    """Leave Ctrl-C to the bot, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
