"""Each of Discord's errors, and what happens to the table."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from cogs.delivery import refresher
from engine.hosting.table import Phase
from tests.cogs.server import controls, labels, pictures, said, text

TOKEN_DIES = 16 * 60


@pytest.fixture
async def aged(server):
    """A game of Ada's and Bo's, old enough that its messages have to be edited without a token."""
    await server.start("hlm", server.ada, server.bo, clock="off")
    await server.env.advance_time(TOKEN_DIES)


async def play_a_trick(server):
    for member in (server.ada, server.bo):
        await server.tap(member, server.dm(member))


def fail(server, method, channel, code, status=403, times=None):
    server.env.inject_error(
        method, f"/channels/{channel.id}/messages*", status=status, code=code, times=times
    )


def requests_to(server, channel):
    return sum(request.path.startswith(f"/channels/{channel.id}/") for request in server.env.http_requests)


def in_public(server):
    return "".join(map(text, server.channel.history(viewer=server.di)))


async def test_live_play_costs_no_requests_against_the_global_limit(server):
    await server.start("hlm", server.ada, server.bo)
    await play_a_trick(server)
    before = len(server.env.http_requests)
    await play_a_trick(server)
    paths = [request.path for request in server.env.http_requests[before:]]
    assert paths
    assert all(path.startswith(("/interactions/", "/webhooks/")) for path in paths)


async def test_a_screen_that_has_not_changed_is_not_edited(server, aged):
    await server.tap(server.ada, server.dm(server.ada))
    before = len(server.env.http_requests)
    await server.tap(server.ada, server.dm(server.ada))
    assert len(server.env.http_requests) == before + 1


@pytest.mark.parametrize("minutes", [0, 16])
async def test_a_deleted_table_or_panel_is_posted_again(server, minutes):
    table = await server.start("hlm", server.ada, server.bo, clock="off")
    await server.env.advance_time(minutes * 60)
    for message in (table, server.dm(server.bo)):
        server.env.backend.delete_message(message.channel.id, message.id)
    await server.tap(server.ada, server.dm(server.ada))
    assert "Waiting for Bo" in text(server.table())
    assert controls(server.dm(server.bo), "move")


async def test_a_deleted_table_that_held_the_controls_comes_back_by_itself(server):
    table = await server.start("hammer-time", server.ada, server.bo)
    server.env.backend.delete_message(server.channel.id, table.id)
    await server.env.advance_time(45)
    assert controls(server.table(), "move")


@pytest.mark.parametrize("code", [50083, 30046], ids=["archived thread", "edit quota"])
async def test_a_table_that_cannot_be_edited_is_posted_anew(server, aged, code):
    old = server.table()
    fail(server, "PATCH", server.channel, code, status=400, times=1)
    await play_a_trick(server)
    assert server.table().id != old.id
    assert "19 tricks" in text(server.table())


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_token_that_died_early_gives_way_to_an_ordinary_edit(server, status, code):
    await server.start("hlm", server.ada, server.bo)
    server.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await play_a_trick(server)
    assert "19 tricks" in text(server.table())
    assert "19 tricks" in text(server.dm(server.ada))


async def test_a_move_whose_answer_expired_is_still_shown(server, aged):
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    panel = server.dm(server.ada)
    await server.ada.user.click(panel, custom_id=controls(panel, "move")[0].custom_id)
    assert "is face down" in text(server.dm(server.ada))


@pytest.mark.parametrize("code", [50001, 50013, 160005, 10003])
async def test_without_its_channel_play_goes_on_by_dm_and_the_channel_is_left_alone(server, aged, code):
    fail(server, "*", server.channel, code)
    await play_a_trick(server)
    assert "can't post in this table's channel" in text(server.dm(server.ada))
    knocks = requests_to(server, server.channel)
    await play_a_trick(server)
    assert "18 tricks" in text(server.dm(server.ada))
    assert requests_to(server, server.channel) == knocks <= 2

    server.env.backend.faults.clear()
    await server.env.advance_time(11 * 60)
    await play_a_trick(server)
    assert "17 tricks" in text(server.table())
    assert pictures(server.table())


async def test_a_game_played_on_the_table_moves_to_dms_when_its_channel_is_deleted(server):
    ada, bo = server.ada, server.bo
    await server.start("hammer-time", ada, bo)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    await server.play_out([ada, bo], until=lambda table: table.deal.step >= 2)
    assert "play goes on here" in text(server.dm(ada))


async def test_a_table_that_nobody_can_reach_ends(server):
    server.close_dms(server.ada)
    await server.start("hlm", server.ada)
    await server.lobby("hlm", server.bo)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert [(await server.state(number)).phase for number in (1, 2)] == [Phase.ENDED] * 2
    assert "Its channel was deleted" in text(server.dm(server.bo))


async def test_without_attach_files_the_table_is_text(server, aged):
    fail(server, "PATCH", server.channel, 50013, times=1)
    await play_a_trick(server)
    assert "19 tricks" in text(server.table())
    assert not pictures(server.table())
    assert pictures(server.dm(server.ada))


async def test_blocking_the_bot_mid_game_points_to_my_hand_and_shows_nothing_in_public(server, aged):
    ada, bo = server.ada, server.bo
    fail(server, "*", bo.user.dm_channel, 50007)
    await server.tap(ada, server.dm(ada))
    assert "I can't DM Bo: press **My hand**" in text(server.table())
    await server.press(bo, server.table(), "My hand")
    await server.tap(bo, server.ephemeral(bo))
    assert "19 tricks" in text(server.ephemeral(bo))
    assert "Your hand" not in in_public(server)


async def test_a_member_whose_dms_are_refused_as_no_shared_server_keeps_their_seat(server):
    server.close_dms(server.ada, code=50278)
    await server.start("hlm", server.ada)
    await server.tap(server.ada, server.ephemeral(server.ada))
    assert "19 tricks" in text(server.table())


@pytest.mark.parametrize(("status", "code"), [(404, 10013), (400, 50033)])
async def test_a_dm_that_cannot_be_opened_counts_as_closed(server, caplog, status, code):
    server.env.inject_error("POST", "/users/@me/channels", status=status, code=code, times=None)
    await server.start("hlm", server.ada)
    await server.tap(server.ada, server.ephemeral(server.ada))
    assert "19 tricks" in text(server.table())
    assert "rejected" not in caplog.text


async def test_a_rate_limit_on_an_old_message_is_only_a_wait(server, aged):
    old = server.table()
    await server.env.advance_time(3600)
    fail(server, "PATCH", server.channel, 0, status=429, times=1)
    await server.tap(server.ada, server.dm(server.ada))
    assert server.table().id == old.id
    assert "Waiting for Bo" in text(server.table())


async def test_a_rejected_screen_is_tried_as_text_and_troubles_no_other_table(server, aged, caplog):
    fail(server, "PATCH", server.channel, 50035, status=400, times=2)
    await server.tap(server.ada, server.dm(server.ada))
    assert "table 1: Discord rejected a screen" in caplog.text
    caplog.clear()
    await server.tap(server.bo, server.dm(server.bo))
    assert "19 tricks" in text(server.table())
    assert pictures(await server.lobby("hlm", server.cy))


async def test_a_rejected_answer_gets_an_apology(server, aged, caplog):
    server.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert "Sorry" in said(await server.press(server.ada, server.table(), "My hand"))
    caplog.clear()


async def test_an_ephemeral_panel_that_has_stopped_updating_can_be_refreshed(server):
    ada, bo = server.ada, server.bo
    server.close_dms(ada)
    await server.start("hlm", ada, bo, clock="off")
    await server.tap(ada, server.ephemeral(ada))
    await server.restart()
    await server.tap(bo, server.dm(bo))
    await server.press(ada, server.ephemeral(ada), "Refresh")
    assert "Your move" in text(server.ephemeral(ada))


async def test_the_dm_shows_the_end_even_to_someone_who_moved_to_the_channel(server):
    ada = server.ada
    await server.start("hlm", ada)
    await server.press(ada, server.table(), "My hand")
    await server.tap(ada, server.ephemeral(ada))
    await ada.slash(server.channel, "end")
    assert "has closed" in text(server.dm(ada))


async def test_removal_from_a_server_ends_its_tables_and_tells_the_players(server):
    await server.start("hammer-time", server.ada, server.bo)
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    for member in (server.ada, server.bo):
        assert "I was removed from its server" in text(server.dm(member))


@pytest.mark.parametrize(("status", "code"), [(503, 0), (429, 0), (400, 40003)])
async def test_a_passing_failure_is_retried(server, aged, monkeypatch, status, code):
    monkeypatch.setattr(refresher, "RETRY_AFTER", (0.01, 0.01))
    fail(server, "PATCH", server.channel, code, status, times=2)
    await server.tap(server.ada, server.dm(server.ada))
    assert "Waiting for Bo" in text(server.table())


async def test_retries_are_bounded_and_every_screen_catches_up_after_an_outage(server, aged, monkeypatch):
    monkeypatch.setattr(refresher, "RETRY_AFTER", (0.01, 0.01))
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await server.tap(server.ada, server.dm(server.ada))
    assert requests_to(server, server.channel) == 3
    assert "Waiting for Bo" not in text(server.table())

    server.env.backend.faults.clear()
    await server.env.advance_time(61)
    assert "Waiting for Bo" in text(server.table())
    assert "My hand" in labels(server.table())


async def test_two_tables_that_lose_attach_files_at_once_both_become_text(server, aged, monkeypatch):
    first = server.table()
    second = await server.start("hlm", server.cy, clock="off")
    await server.env.advance_time(TOKEN_DIES)
    edit, both = server.bot.http.edit_message, asyncio.Barrier(2)

    async def refuse_uploads(channel, message, *, params):
        if channel == server.channel.id and (params.files or params.payload["attachments"]):
            await both.wait()
            raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 50013})
        return await edit(channel, message, params=params)

    monkeypatch.setattr(server.bot.http, "edit_message", refuse_uploads)
    for table in await server.bot.host.tables():
        server.bot.delivery.recheck(table)
    await server.bot.delivery.tasks.finish(patience=20)
    assert not pictures(server.fresh(first)) + pictures(server.fresh(second))
    assert "can't post" not in text(server.dm(server.cy))
