"""A thread for each table."""

import pytest

from engine.catalogue import GAMES
from engine.hosting import lobby
from engine.hosting.table import Person, Venue
from tests.cogs.finished import dealer_at, save
from tests.cogs.server import controls, labels, parts, said, text

GAME = "beamz-solo"


@pytest.fixture
async def boss(server):
    boss = server.member("Boss", manage_guild=True)
    await server.choose(boss, (await boss.slash(server.channel, "settings")).response, "threads", "on")
    return boss


def in_thread(server):
    (thread,) = server.channel.threads
    return next(message for message in reversed(thread.history()) if message.components)


def links(message):
    return [part.url for part in parts(message) if getattr(part, "url", None)]


def results(server):
    return [message for message in server.channel.history() if "Ada scores" in text(message)]


async def test_the_lobby_is_in_the_channel_and_the_game_in_its_thread(server, boss):
    ada, bo = server.ada, server.bo
    lobby = await server.lobby("hlm", ada, bo)
    assert not server.channel.threads
    await server.press(ada, lobby, "Start")
    (thread,) = server.channel.threads
    assert f"Table 1 is in <#{thread.id}>" in text(server.fresh(lobby))
    assert links(server.fresh(lobby)) == [f"https://discord.com/channels/{server.guild.id}/{thread.id}"]
    await server.tap(ada, server.dm(ada))
    await server.tap(bo, (await server.press(bo, in_thread(server), "My hand")).response)
    assert "19 tricks" in text(in_thread(server))
    assert len(thread.history()) == 1


async def test_commands_in_the_parent_see_the_table(server, boss):
    ada = server.ada
    await server.start("hlm", ada, server.bo)
    assert "Your hand" in said(await ada.slash(server.channel, "table"))
    assert "You left table 1" in said(await ada.slash(server.channel, "leave"))
    await server.press(boss, (await boss.slash(server.channel, "end")).response, "End it")
    assert "A moderator ended it" in text(in_thread(server))


async def test_the_parent_gets_the_result_once_even_if_a_restart_comes_first(server, boss):
    ada = server.ada
    await server.start(GAME, ada)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=403, code=50013)
    await server.play_out([ada], lambda _: in_thread(server))
    assert not results(server)
    for _ in range(2):
        await server.bot.database.change("UPDATE tables SET shown = 0")
        await server.restart()
        (result,) = results(server)
        assert links(result)[0].endswith(f"/{in_thread(server).id}")
    await server.press(ada, in_thread(server), "Rematch")
    assert controls(in_thread(server), "move")
    assert (await server.state(2)).parent == server.channel.id


async def test_without_the_permission_it_plays_in_the_channel_and_settings_says_why(server, boss):
    server.deny(server.channel, server.bot.user.id, create_public_threads=True)
    await server.env.settle()
    assert "allow **Create Public Threads**" in said(await boss.slash(server.channel, "settings"))
    assert controls(await server.start(GAME, server.ada), "move")
    assert not [request for request in server.env.http_requests if request.path.endswith("/threads")]


async def test_if_discord_refuses_the_thread_it_plays_in_the_channel(server, boss):
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert controls(await server.start(GAME, server.ada), "move")


async def test_a_thread_that_its_message_already_has_is_used(server, boss):
    lobby = await server.lobby("hlm", server.ada)
    server.env.backend.create_thread(server.channel.id, "chat", server.bo.id, message_id=lobby.id)
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=160004)
    await server.press(server.ada, lobby, "Start")
    assert "My hand" in labels(in_thread(server))


async def test_a_table_opened_by_nobodys_tap_gets_its_thread(server):
    table = lobby.new_table(
        GAMES["hlm"], Venue(server.guild.id, server.channel.id), Person(server.ada.id, "Ada")
    )
    table.wants_thread = True
    dealer = dealer_at(server, table)
    table.touched = dealer.now
    dealer.start()
    await save(server, dealer)
    await server.restart()
    assert "My hand" in labels(in_thread(server))
    assert labels(server.table()) == ["Go to table", "Watch"]


@pytest.mark.parametrize("fate", ["deleted", "locked", "archived"])
async def test_a_table_outlives_its_thread(server, boss, fate):
    ada = server.ada
    await server.start("hlm", ada)
    (thread,), old = server.channel.threads, in_thread(server)
    if fate == "deleted":
        await server.bot.get_channel(thread.id).delete()
    elif fate == "locked":
        server.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=160005, times=None)
    else:
        server.env.inject_error("PATCH", f"/channels/{thread.id}/*", status=400, code=50083)
    await server.env.settle()
    await server.tap(ada, server.dm(ada))
    table = in_thread(server) if fate == "archived" else server.table()
    assert table.id != old.id
    assert "19 tricks" in text(table)
    assert "can't post" not in text(server.dm(ada))


async def test_a_nudge_leads_to_the_table(server, boss):
    await server.start("hlm", server.ada, server.bo)
    await server.env.advance_time(45)
    nudge = server.ada.user.dm_channel.last_message
    assert "It's your move" in nudge.content
    assert nudge.content.endswith(f"[Go to table](<{in_thread(server).jump_url}>)")
