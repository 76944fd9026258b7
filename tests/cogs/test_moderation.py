"""`/moderate`, bans, and boards where games are not allowed."""

import discord
import pytest

from db import moderation, recount
from tests.cogs.finished import tap_id
from tests.cogs.server import controls, labels, said, text
from tests.db.finished import finish


@pytest.fixture
def mo(server):
    return server.member("Mo", manage_guild=True)


async def file_of(server, mo, member):
    await mo.slash(server.channel, "moderate", member=member)
    return server.ephemeral(mo)


async def do(server, mo, member, *buttons):
    await file_of(server, mo, member)
    for button in buttons:
        await server.press(mo, server.ephemeral(mo), button)
    return text(server.ephemeral(mo))


async def void_latest(server, mo):
    screen = server.ephemeral(mo)
    await server.choose(mo, screen, "void", controls(screen, "void")[0].options[0].value)
    return text(server.ephemeral(mo))


async def board(server, viewer=None):
    return text((await (viewer or server.cy).slash(server.channel, "leaderboard")).response)


async def choose_log(server, mo):
    channel = server.guild.create_text_channel("log")
    home = (await mo.slash(server.channel, "moderate")).response
    await mo.select(home, [channel], custom_id="log-channel")
    return channel


async def test_a_game_is_voided_and_restored_and_each_is_logged_without_a_ping(server, mo):
    log = await choose_log(server, mo)
    await finish(server, server.bo, server.ada)
    honest = await board(server)
    await finish(server, server.ada, server.bo, left=[server.bo])
    farmed = await board(server)
    assert "with Bo (left)" in await do(server, mo, server.ada)
    assert "**void**" in await void_latest(server, mo)
    assert await board(server) == honest != farmed
    assert "You restored" in await void_latest(server, mo)
    assert await board(server) == farmed
    assert [entry.content.split()[1] for entry in log.history()] == ["chose", "voided", "restored"]
    posts = [r for r in server.env.http_requests if r.path == f"/channels/{log.id}/messages"]
    assert [post.json["allowed_mentions"] for post in posts] == [{"parse": [], "users": []}] * 3


async def test_a_reset_starts_one_person_afresh_and_can_be_undone(server, mo):
    await finish(server, server.ada, server.bo)
    before = await board(server)
    await do(server, mo, server.ada, "Reset")
    assert "Ada" not in await board(server)
    assert "947" in await board(server)
    await do(server, mo, server.ada, "Undo reset")
    assert await board(server) == before


async def test_a_recount_resumes_after_a_restart_and_takes_in_what_finished_meanwhile(server, monkeypatch):
    monkeypatch.setattr(recount, "GAMES_A_SLICE", 1)
    guild, write = server.guild.id, server.bot.database.write
    for _ in range(3):
        await finish(server, server.ada, server.bo)
    await write(lambda sql: (moderation.set_void(sql, guild, 3, void=True), recount.advance(sql, guild)))
    await finish(server, server.ada, server.bo)
    for command in ("leaderboard", "profile"):
        assert "being worked out again" in said(await server.ada.slash(server.channel, command))
    await server.restart()
    assert "3/3 won" in await board(server)


async def test_someone_unlisted_is_on_no_board_or_profile_there_even_after_playing_again(server, mo):
    ada, bo = server.ada, server.bo
    await finish(server, ada, bo)
    await do(server, mo, ada, "Unlist")
    await finish(server, ada, bo, game="hardhats")
    assert "Ada" not in await board(server)
    assert "taken you off" in await board(server, ada)
    assert "Ada" not in text((await bo.slash(server.channel, "profile")).response)
    assert "taken them off" in said(await bo.slash(server.channel, "profile", player=ada))
    assert "1st" not in said(await ada.slash(server.channel, "profile"))
    assert f"Unlisted: <@{ada.id}>" in said(await mo.slash(server.channel, "moderate"))
    await do(server, mo, ada, "List")
    assert "🥇 Ada" in await board(server)


async def test_a_ban_unlists_until_it_is_lifted_and_stores_nothing_of_a_stranger(server, mo):
    ada, bo, backend = server.ada, server.bo, server.env.backend
    await finish(server, ada, bo, server.cy)
    await do(server, mo, bo, "Unlist")
    for member in (ada, bo, server.ed):
        backend.apply_ban(server.guild.id, member.id, None)
    await server.env.settle()
    assert "Ada" not in await board(server)
    assert not await server.bot.sanctions.on(server.guild.id, server.ed.id)
    for member in (ada, bo):
        backend.remove_ban(server.guild.id, member.id)
    await server.env.settle()
    assert "Ada" in await board(server)
    assert "Bo" not in await board(server)


@pytest.mark.parametrize("granted", [False, True])
async def test_it_says_whether_it_would_hear_of_a_ban(server, mo, monkeypatch, granted):
    permissions = discord.Permissions(view_audit_log=granted)
    monkeypatch.setattr(discord.Member, "guild_permissions", permissions)
    assert ("View Audit Log" in said(await mo.slash(server.channel, "moderate"))) is not granted


async def test_a_bar_holds_in_the_channel_by_dm_and_for_invitations_but_only_in_that_server(server, mo):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="off")
    await do(server, mo, bo, "Bar")
    assert "barred" in said(await server.tap(bo, server.dm(bo)))
    await server.restart()
    assert "barred" in said(await bo.user.slash("move", move="laser 7"))
    for command in ("play", "daily"):
        assert "barred" in said(await bo.slash(server.channel, command))
    await server.cy.slash(server.channel, "play", **{"with": bo})
    assert "barred" in said(await server.press(bo, server.dm(bo), "Accept"))
    await server.env.advance_time(601)
    assert (await server.state()).people == [ada.id]
    assert "Start" in labels((await bo.user.slash("play")).response)
    await do(server, mo, bo, "Unbar")
    await server.press(bo, server.table(), "Accept")
    assert bo.id in (await server.state(2)).people


async def test_closing_someones_tables_asks_first_and_spares_those_elsewhere(server, mo):
    ada = server.ada
    await server.lobby("hlm", ada, server.bo)
    await server.lobby("hlm", server.cy, ada)
    await ada.user.slash("play")
    assert "2 tables in this server, for 2 other players too" in await do(server, mo, ada, "Close tables")
    assert "2 open tables" in await do(server, mo, ada, "Close tables", "Cancel")
    assert "You closed 2 tables" in await do(server, mo, ada, "Close tables", "Close them")
    assert [table.id for table in await server.bot.host.tables()] == [3]
    assert "A moderator ended it" in text(server.table())


async def test_only_a_manager_acts_and_only_on_their_own_servers_games(server, mo):
    ada = server.ada
    await finish(server, ada, server.bo, guild=77)
    assert "moderate" not in ada.available_commands(server.channel)
    assert "`/moderate`" in said(await mo.slash(server.channel, "help"))
    for control in ("moderate", f"file:{ada.id}:0", f"sanction:{ada.id}:bar:0", f"close-confirmed:{ada.id}"):
        assert "Manage Server" in said(await tap_id(server, server.bo, control))
    assert "0 games here" in await do(server, mo, ada)
    assert await server.bot.files.entry(server.guild.id, ada.id, 1) is None


async def test_a_log_that_cannot_be_written_is_reported_and_the_deed_stands(server, mo):
    log = await choose_log(server, mo)
    server.env.inject_error("POST", f"/channels/{log.id}/messages", status=403, code=50013, times=None)
    assert "couldn't log that" in await do(server, mo, server.bo, "Bar")
    assert await server.bot.sanctions.bars(server.guild.id, server.bo.id)


async def test_deleting_ones_data_lifts_no_sanction_and_the_export_names_it(server, mo):
    await do(server, mo, server.bo, "Bar")
    assert b'"barred"' in await server.bot.personal_data.export(server.bo.id)
    await server.bot.personal_data.erase(server.bo.id, ())
    assert await server.bot.sanctions.on(server.guild.id, server.bo.id)


async def test_boards_and_shares_are_private_where_games_are_not_allowed(server, mo):
    ada, chat = server.ada, server.guild.create_text_channel("chat")
    await finish(server, ada, server.bo)
    await ada.slash(server.channel, "daily")
    await server.play_out([ada], server.ephemeral)
    await server.bot.guild_preferences.update(server.guild.id, channels=(server.channel.id,))
    for channel, private in ((chat, True), (server.channel, False)):
        for command in ("leaderboard", "profile"):
            assert (await ada.slash(channel, command)).response.ephemeral is private
        daily = (await ada.slash(channel, "daily")).response
        assert (await server.press(ada, daily, "Share")).response.ephemeral is private
    await do(server, mo, ada, "Unlist")
    daily = await ada.slash(server.channel, "daily")
    assert "Ada" not in said(daily)
    assert (await server.press(ada, daily.response, "Share")).response.ephemeral
