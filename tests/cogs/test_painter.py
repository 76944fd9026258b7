import asyncio

from cogs.kit import painter
from cogs.kit.layout import Art
from engine.hosting.pictures import Poster


async def test_under_a_flood_the_queue_stays_bounded_and_a_taps_picture_goes_first(monkeypatch):
    monkeypatch.setattr(painter, "MAX_WAITING", 3)
    easel, finished = painter.Painter(processes=0), []

    async def draw(name, urgent):
        if await easel.draw(Art(Poster("hlm"), "", (name,)), urgent=urgent):
            finished.append(name)

    await asyncio.gather(*(draw(name, urgent=name == "tap") for name in (*"abcdef", "tap")))
    assert finished == ["tap", "d", "e", "f"]
    assert easel.skipped == 3


async def test_a_process_is_given_work_ahead_and_a_backlog_is_drawn_still(monkeypatch):
    stills, finish = [], asyncio.Event()

    async def run(_workers, _render, _scene, _names, still):
        stills.append(still)
        await finish.wait()

    monkeypatch.setattr(painter.Workers, "run", run)
    easel, draws = painter.Painter(processes=1), []
    for name in "abcdefghijkl":
        draws.append(asyncio.create_task(easel.draw(Art(Poster("hlm"), "", (name,)), urgent=False)))
        for _ in range(2):
            await asyncio.sleep(0)
    assert stills == [False] * 8 + [True] * 4
    finish.set()
    await asyncio.gather(*draws)
