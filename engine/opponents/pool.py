"""Runs searches in other processes, so that no table waits on another's."""

import asyncio
import secrets

from engine.catalogue.hosted import hosted
from engine.chance import QuickChance
from engine.contract import Game, Move, S, SeatView, V
from engine.opponents.levels import Level, choose
from engine.tasks import Tasks
from engine.workers import Workers

PATIENCE = 1.0
START_UP = 3.0
QUEUED_A_WORKER = 3


class Opponents:
    """Chooses computers' moves. When the pool is busy, slow or broken, `hard` plays as `normal`."""

    def __init__(self, workers: int, least_seconds: float = 0) -> None:
        """Every search is made to last `least_seconds`, so that a quick one does not betray a forced move."""
        self.fallbacks = 0
        self._workers, self._least_seconds = Workers(workers), least_seconds
        self._searches = Tasks()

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
        self._workers.close()

    async def _search(self, game: str, view: SeatView, seed: int) -> Move | None:
        if len(self._searches) >= self._workers.size * QUEUED_A_WORKER:
            return None
        patience = PATIENCE if self._workers.started else PATIENCE + START_UP
        # A search that is given up on still occupies a worker, so it counts until it ends.
        search = asyncio.create_task(self._workers.run(_hard, game, view, seed))
        self._searches.watch(search)
        done, _ = await asyncio.wait([search], timeout=patience)
        return search.result() if done else None


def _hard(game: str, view: SeatView, seed: int) -> Move:
    return choose(hosted()[game], view, Level.HARD, QuickChance(seed))
