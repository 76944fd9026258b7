import asyncio

import pytest

from cogs.delivery import courier
from cogs.kit.layout import Layout


async def test_a_slow_request_is_left_to_finish_since_cancelling_one_can_block_discord_py(monkeypatch):
    monkeypatch.setattr(courier, "REQUEST_PATIENCE", 0)
    answer = asyncio.get_running_loop().create_future()
    with pytest.raises(courier.Late) as late:
        await courier.Courier(None, None, None, None).edit(lambda **_: answer, Layout(("text",)))
    answer.set_result("landed")
    assert await late.value.request == "landed"
