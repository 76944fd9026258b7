"""Undoing `/leave`."""

import pytest

from engine.hosting import host
from engine.hosting.table import Phase
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, said, text


async def leave(server, member):
    return (await member.slash(server.channel, "leave")).response


async def undo(server, member, farewell):
    return await server.press(member, farewell, "Undo")


@pytest.mark.parametrize("by_dm", [False, True])
async def test_undo_gives_back_the_seat_and_the_panel_even_after_a_restart(server, by_dm):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="off")
    farewell = (await ada.user.slash("leave")).response if by_dm else await leave(server, ada)
    assert "You have left" in text(server.dm(ada))
    await server.env.advance_time(30)
    await server.restart()
    await undo(server, ada, farewell)
    assert "Ada is back" in text(server.table())
    assert "already have your seat" in said(await undo(server, ada, farewell))
    assert "Table 1" in labels((await ada.user.slash("mygames")).response)
    assert (await server.play_out([ada, bo])).deal.abandoned == ()


async def test_undo_lasts_a_minute_and_is_only_the_leavers(server):
    await server.start("hlm", server.ada, server.bo, clock="off")
    farewell = await leave(server, server.ada)
    assert "too late" in said(await tap_id(server, server.cy, "undo:1"))
    await server.env.advance_time(60)
    assert "too late" in said(await undo(server, server.ada, farewell))
    assert (await server.state()).people == [server.bo.id]


async def test_a_game_that_finishes_within_the_minute_keeps_its_result(server):
    ada, bo = server.ada, server.bo
    await server.start("hardhats", ada, bo)
    farewell = await leave(server, bo)
    await server.play_out([ada])
    assert "its result stands" in said(await undo(server, bo, farewell))
    assert "left early, so counts as last" in text(server.table())


async def test_coming_back_to_a_match_leaves_its_lost_game_lost(server):
    ada, bo = server.ada, server.bo
    await server.choose(ada, await server.lobby("hardhats", ada, bo), "option", "fair")
    await server.press(ada, server.table(), "Start")
    farewell = await leave(server, bo)
    await server.play_out([ada], until=lambda table: table.round == 2)
    await undo(server, bo, farewell)
    await server.play_out([ada, bo])
    query = "SELECT abandoned FROM results WHERE user = ? ORDER BY game_id"
    assert await server.bot.database.rows(query, bo.id) == [(1,), (0,)]


async def test_the_last_to_leave_reopens_the_table_and_has_not_seen_its_seed(server):
    ada = server.ada
    await server.start("hlm", ada)
    before = await server.state()
    farewell = await leave(server, ada)
    details = said(await server.press(ada, server.table(), "Details"))
    assert "Everyone left" in text(server.table())
    assert before.deal.seed.hex() not in text(server.table()) + details
    await server.restart()
    await undo(server, ada, farewell)
    assert (await server.state()).deal.snapshot == before.deal.snapshot
    assert "My hand" in labels(server.table())
    assert (await server.play_out([ada])).phase is Phase.FINISHED


async def test_after_the_minute_a_closed_table_shows_its_seed_and_stays_closed(server):
    await server.start("hlm", server.ada)
    farewell = await leave(server, server.ada)
    await server.env.advance_time(61)
    assert (await server.state()).deal.seed.hex() in text(server.table())
    assert "too late" in said(await undo(server, server.ada, farewell))


async def test_a_table_in_a_dm_is_reopened_there(server):
    ada = server.ada
    await ada.user.slash("play", game="beamz-solo")
    await undo(server, ada, (await ada.user.slash("leave")).response)
    assert len([message for message in ada.user.dm_channel.history() if controls(message, "move")]) == 1
    assert (await server.play_out([ada])).phase is Phase.FINISHED


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_the_first_to_leave_cannot_reopen_what_the_other_closed(server, command):
    await server.start("hlm", server.ada, server.bo)
    farewell = await leave(server, server.ada)
    await server.bo.slash(server.channel, command)
    assert "too late" in said(await undo(server, server.ada, farewell))


async def test_a_daily_goes_on_from_where_it_was_left(server):
    ada = server.ada
    await ada.slash(server.channel, "daily")
    await server.tap(ada, server.ephemeral(ada))
    before = await server.state()
    farewell = (await server.press(ada, await leave(server, ada), "Table 1")).response
    await ada.slash(server.channel, "daily")
    await undo(server, ada, farewell)
    assert (await server.state()).deal.snapshot == before.deal.snapshot
    await server.play_out([ada], server.ephemeral)
    assert await server.bot.database.rows("SELECT table_id FROM daily_tries") == [(1,)]
    assert "Share" in labels((await ada.slash(server.channel, "daily")).response)


async def test_undo_keeps_to_the_limit_on_tables(server, monkeypatch):
    monkeypatch.setattr(host, "MAX_TABLES_A_PERSON", 1)
    await server.start("hlm", server.ada)
    farewell = await leave(server, server.ada)
    await server.lobby("hlm", server.ada)
    assert "the most you can be" in said(await undo(server, server.ada, farewell))


async def test_a_lobby_needs_no_undo(server):
    await server.lobby("hlm", server.ada, server.bo)
    assert not labels(await leave(server, server.bo))
