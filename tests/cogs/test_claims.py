"""With the clock off, those who stayed can claim the game from someone long gone."""

import re

import pytest

from engine.hosting.clock import DAY, HOUR, MINUTE
from tests.cogs.server import labels, said, text
from tests.cogs.test_slow_play import go_away, newest, now, wait_until


async def bo_walks_away(server, *others):
    """Returns when the table says that it can be claimed."""
    everyone, bo = [server.ada, server.bo, *others], server.bo
    await server.start("hardhats", *everyone, clock="off")
    await server.play_out(everyone, until=lambda table: table.awaits(bo.id))
    await server.env.advance_time(HOUR)
    return int(re.search(r"Unless Bo moves, the game can be claimed <t:(\d+):R>", text(server.table()))[1])


async def test_the_absent_one_is_warned_and_then_comes_last_in_a_game_that_checks(server):
    ada, bo = server.ada, server.bo
    when = await bo_walks_away(server)
    assert when == pytest.approx(now(server) + 3 * DAY - HOUR, abs=2)
    await wait_until(server, when - DAY + 5)
    await server.bot.store.mark_alive(server.bot.host.uptime.now())  # As a clean stop does.
    await server.restart()
    await wait_until(server, when - MINUTE)
    assert f"the others can claim the game <t:{when}:R>" in text(newest(bo))
    assert f"you can claim it <t:{when}:R>" in said(await server.press(ada, server.table(), "Claim"))
    assert "aren't playing" in said(await server.press(server.cy, server.table(), "Claim"))
    await server.env.advance_time(2 * MINUTE)
    await server.press(ada, newest(ada), "Claim")
    assert "Ada wins" in text(server.table())
    assert "was away, so counts as last" in text(server.table())
    assert "✅" in said(await server.press(ada, server.table(), "Check"))
    assert not any("Last call" in text(message) for message in bo.user.dm_channel.history())


async def test_the_offer_goes_when_they_move(server):
    ada, bo = server.ada, server.bo
    await wait_until(server, await bo_walks_away(server) + MINUTE)
    assert "Claim" in labels(newest(ada))
    await server.tap(bo, server.dm(bo))
    assert not any("Claim" in labels(message) for message in [server.table(), *ada.user.dm_channel.history()])


async def test_several_who_stayed_play_on(server):
    await wait_until(server, await bo_walks_away(server, server.cy) + MINUTE)
    await server.press(server.cy, server.table(), "Claim")
    table = await server.state()
    assert (table.open, table.abandoned) == (True, (table.seat(server.bo.id),))
    assert "The others claimed the game" in text(newest(server.bo))


async def test_nobody_can_claim_from_someone_who_is_away_nor_does_the_game_close(server):
    when = await bo_walks_away(server)
    await go_away(server, server.bo, 7)
    await wait_until(server, when + 4 * DAY)
    assert "Bo is away until" in text(server.table())
    assert "Claim" not in labels(server.table())
    await wait_until(server, when + 7 * DAY + MINUTE)
    assert "Bo is long gone" in text(server.table())
    await server.env.advance_time(7 * DAY)
    assert "Nobody played for a week" in text(server.table())
