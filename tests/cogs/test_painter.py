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
