import asyncio
import os
import time

from engine.workers import Workers


async def test_each_job_gets_its_own_answer_whatever_its_size_or_the_fate_of_those_before_it(caplog):
    workers = Workers(1)
    try:
        dropped = asyncio.create_task(workers.run(time.sleep, 0.01))
        await asyncio.sleep(0)
        dropped.cancel()
        sizes = (3, 2_000_000, 0, 70_000)
        jobs = [workers.run(bytes.upper, b"a" * size) for size in sizes]
        answers = await asyncio.gather(workers.run(int, "x"), workers.run(open, os.devnull), *jobs)
        assert answers == [None, None, *(b"A" * size for size in sizes)]
        assert await asyncio.gather(workers.run(os._exit, 1), workers.run(abs, -1)) == [None, None]
        assert caplog.text.count("will be replaced") == 1
    finally:
        workers.close()
