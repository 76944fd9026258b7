"""Nobody loses time in which they could not have acted, and the deadlines that are shown are true."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from cogs.delivery import refresher
from engine.hosting.clock import DAY, HOUR
from tests.cogs.server import labels, said, text


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(refresher, "RETRY_AFTER", (0.01,))


async def missed(server):
    return sum(player.missed for player in (await server.state()).players)


def seconds_left(server, message):
    return int(re.search(r"<t:(\d+):R>", text(message))[1]) - server.env.now().timestamp()


async def assert_the_deadline_shown_is_kept(server, message):
    await server.env.advance_time(seconds_left(server, message) - 2)
    assert not await missed(server)
    await server.env.advance_time(4)
    assert await missed(server)


@pytest.mark.parametrize("after", [0, 41], ids=["from the deal", "once the nudges have gone"])
async def test_clocks_stop_while_the_api_is_down(server, caplog, after):
    server.env.settle_timeout = 12  # Or SimCord would wait out the deadline that follows the nudge.
    await server.start("hlm", server.ada, server.bo)
    await server.env.advance_time(after)
    server.env.inject_error("*", "*", status=503, message="upstream connect error", times=None)
    await server.env.advance_time(130)
    assert not await missed(server)
    assert "upstream connect error" in caplog.text
    server.env.backend.faults.clear()
    while server.bot.host.uptime.outages:
        await server.env.advance_time(1)
    assert seconds_left(server, server.dm(server.bo)) >= 18
    await assert_the_deadline_shown_is_kept(server, server.dm(server.bo))


async def test_a_hand_that_cannot_be_delivered_holds_its_own_table_and_no_other(server):
    ada, bo = server.ada, server.bo
    server.env.inject_error("POST", f"/channels/{bo.user.dm_channel.id}/*", status=503, times=None)
    await server.start("hlm", ada, bo)
    await server.start("hlm", server.cy, clock="live")
    await server.env.advance_time(130)
    assert not await missed(server)
    assert (await server.state(2)).deserted
    server.env.backend.faults.clear()
    while not bo.user.dm_channel.history():
        await server.env.advance_time(5)
    assert seconds_left(server, server.dm(bo)) >= 54
    await assert_the_deadline_shown_is_kept(server, server.dm(bo))


@pytest.mark.sqlite
async def test_clocks_stay_stopped_while_small_writes_fit_and_a_move_might_not(server, caplog):
    database = server.bot.database
    await server.start("hlm", server.ada, server.bo)
    ((pages,),) = await database.rows("PRAGMA page_count")
    await database.change(f"PRAGMA max_page_count = {pages}")
    while "nothing has changed" not in text(
        (await server.cy.slash(server.channel, "play", game="beamz-solo")).response
    ):
        pass
    await server.env.advance_time(5 * 60)
    assert not await missed(server)
    await database.change("PRAGMA max_page_count = 100000")
    await server.env.advance_time(31)
    caplog.clear()
    await assert_the_deadline_shown_is_kept(server, server.dm(server.bo))


@pytest.mark.parametrize("jump", [-HOUR, 8 * DAY])
async def test_setting_the_machines_clock_changes_no_game(server, monkeypatch, jump):
    ada, bo = server.ada, server.bo
    await server.restart(pace=0.01)
    await server.start("hlm", ada, bo)
    true_time = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(seconds=jump))
    for event in ("shard_resumed", "shard_disconnect", "shard_resumed"):
        server.bot.dispatch(event, 0)
        await server.env.settle()
    for member in (ada, bo):
        await server.tap(member, server.dm(member))
    assert "19 tricks" in text(server.table())
    await server.env.advance_time(55)
    assert not await missed(server)
    await server.env.advance_time(10)
    assert await missed(server)


@pytest.mark.parametrize(("clock", "downtime"), [("slow", 30 * HOUR), ("live", 30)])
async def test_after_downtime_screens_show_the_real_deadline(server, clock, downtime):
    await server.start("hlm", server.ada, server.bo, clock=clock)
    server.bot.dispatch("shard_disconnect", 0)
    await server.env.advance_time(downtime)
    await server.restart()
    assert seconds_left(server, server.table()) == seconds_left(server, server.dm(server.ada)) >= 59
    await assert_the_deadline_shown_is_kept(server, server.table())


async def test_a_short_restart_redraws_no_slow_game(server):
    await server.start("hlm", server.ada, server.bo, clock="slow")
    server.bot.dispatch("shard_disconnect", 0)
    await server.env.advance_time(10 * 60)
    before = len(server.env.http_requests)
    await server.restart()
    assert not [request for request in server.env.http_requests[before:] if request.method == "PATCH"]


@pytest.mark.parametrize("suffix", ["", "-wal"])
@pytest.mark.sqlite
async def test_play_stops_when_the_database_is_deleted(server, caplog, suffix):
    await server.start("hlm", server.ada)
    server.path.with_name(server.path.name + suffix).unlink()
    assert "nothing has changed" in said(await server.tap(server.ada, server.dm(server.ada)))
    assert "has been deleted or replaced" in caplog.text
    caplog.clear()


@pytest.mark.sqlite
async def test_only_the_first_write_waits_for_a_locked_database(server, caplog):
    database = server.bot.database
    await server.start("hlm", server.ada)
    with closing(sqlite3.connect(server.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in said(await server.tap(server.ada, server.dm(server.ada)))
        assert await database._writer.execute_fetchall("PRAGMA busy_timeout") == [(0,)]
    await server.tap(server.ada, server.dm(server.ada))
    assert await database._writer.execute_fetchall("PRAGMA busy_timeout") == [(2000,)]
    caplog.clear()


@pytest.mark.parametrize(("command", "key"), [("play", "hlm"), ("play", "beamz-solo"), ("learn", "hlm")])
@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_command_whose_answer_never_arrived_leaves_no_table(server, command, key, in_dm):
    ada = server.ada
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await (ada.user.slash(command, game=key) if in_dm else ada.slash(server.channel, command, game=key))
    assert not await server.bot.host.tables()
    assert not server.channel.history(viewer=ada) + ada.user.dm_channel.history()


async def test_a_slow_servers_lobby_lasts_two_days(server):
    await server.bot.guild_preferences.update(server.guild.id, clock="slow")
    await server.lobby("hlm", server.ada, server.bo)
    await server.env.advance_time(2 * DAY - 60)
    assert "Start" in labels(server.table())
    await server.env.advance_time(120)
    assert "Nobody started it" in text(server.table())


@pytest.mark.parametrize("clock", ["live", "slow", "off"])
async def test_a_rematch_alone_keeps_its_clock(server, clock):
    await server.start("hlm", server.ada, clock=clock)
    await server.ada.slash(server.channel, "end")
    await server.press(server.ada, server.table(), "Rematch")
    assert (await server.state(2)).clock == clock


@pytest.mark.parametrize("after", [0, 41])
async def test_time_in_which_the_process_was_frozen_is_given_back(server, after):
    server.env.settle_timeout = 12
    await server.start("hlm", server.ada, server.bo)
    await server.env.advance_time(after)
    server.env.backend.advance_clock(130)  # Unlike `advance_time`, it runs no timer on the way.
    await server.env.advance_time(1)
    assert not await missed(server)
    await assert_the_deadline_shown_is_kept(server, server.dm(server.bo))


async def test_a_blip_is_repaid_with_no_more_than_it_took_and_holds_nothing_afterwards(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="slow")
    await server.env.advance_time(23 * HOUR)
    before = (await server.state()).player(bo.id).due
    server.env.inject_error("PATCH", f"/channels/{bo.user.dm_channel.id}/*", status=503, times=None)
    await ada.slash(server.channel, "end")
    await server.env.advance_time(10)
    server.env.backend.faults.clear()
    await server.env.advance_time(61)
    assert 10 <= (await server.state()).player(bo.id).due - before <= 71
    await assert_the_deadline_shown_is_kept(server, server.table())


async def test_clocks_run_again_once_anything_succeeds(server):
    await server.start("hlm", server.ada, server.bo)
    server.env.inject_error("GET", "*", status=503, times=None)
    server.env.inject_error("POST", "/channels/*", status=503, times=None)
    await server.env.advance_time(45)
    assert server.bot.host.uptime.outages
    server.env.backend.faults.pop()
    await server.tap(server.ada, server.dm(server.ada))
    assert not server.bot.host.uptime.outages
