import asyncio
import multiprocessing

import pytest

from engine.games.hlm import GAME
from engine.opponents import pool
from engine.opponents.levels import Level
from engine.playthrough import Playthrough

VIEW = Playthrough.deal(GAME, 3, {}, b"pool")[0].view(0)


@pytest.fixture
def opponents(monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 60)
    opponents = pool.Opponents(workers=1)
    yield opponents
    opponents.close()


async def hard(opponents):
    assert await opponents.choose(GAME, VIEW, Level.HARD) in VIEW.hand


async def test_hard_searches_in_another_process_and_a_broken_pool_is_replaced(opponents):
    before = set(multiprocessing.active_children())
    await hard(opponents)
    assert opponents.fallbacks == 0

    (worker,) = set(multiprocessing.active_children()) - before
    worker.kill()
    await hard(opponents)
    assert opponents.fallbacks == 1
    await hard(opponents)
    assert opponents.fallbacks == 1


async def test_a_busy_pool_plays_as_normal_rather_than_queue(opponents):
    await asyncio.gather(*(hard(opponents) for _ in range(10)))
    assert opponents.fallbacks == 10 - pool.QUEUED_A_WORKER


async def test_a_slow_search_is_not_waited_for(opponents, monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 0)
    monkeypatch.setattr(pool, "START_UP", 0)
    await hard(opponents)
    assert opponents.fallbacks == 1
