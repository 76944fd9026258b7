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


async def test_a_worker_is_stuck_only_when_it_stops_answering(monkeypatch, caplog):
    workers = Workers(1)
    try:
        await workers.run(abs, -1)
        monkeypatch.setattr("engine.workers.STUCK_AFTER", 0.5)
        *_, last = await asyncio.gather(
            *(workers.run(time.sleep, 0.05) for _ in range(12)), workers.run(abs, -1)
        )
        assert last == 1
        await workers.run(time.sleep, 60)
        assert caplog.text.count("stopped answering") == 1
    finally:
        workers.close()
