"""Places where Discord differs from an ordinary text channel."""

import discord

from engine.catalogue import GAMES
from tests.cogs.finished import store_game, tap_id
from tests.cogs.server import controls, pictures, said, text


async def test_settings_says_when_the_bot_is_not_in_a_private_thread(server):
    boss, backend = server.member("Boss", manage_guild=True), server.env.backend
    server.deny(server.channel, server.bot.user.id, manage_threads=True)
    backend.create_thread(server.channel.id, "secret", boss.id, type=discord.ChannelType.private_thread.value)
    await server.env.settle()
    (thread,) = server.channel.threads
    answer = said(await boss.slash(thread, "settings"))
    assert f"I'm not in the private thread <#{thread.id}>" in answer
    assert "every permission" not in answer


async def test_a_voice_channels_chat_can_be_allowed_and_needs_connect(server):
    boss = server.member("Boss", manage_guild=True)
    voice = server.guild.create_voice_channel("lounge")
    server.deny(voice, server.bot.user.id, connect=True)
    screen = (await boss.slash(server.channel, "settings")).response
    assert discord.ChannelType.voice in controls(screen, "channels")[0].channel_types
    await boss.select(screen, [voice], custom_id="channels")
    assert f"In <#{voice.id}>, open Edit Channel → Permissions, add me, and allow **Connect**." in text(
        server.ephemeral(boss)
    )


async def test_where_uploads_are_limited_a_replay_is_text_and_a_record_says_where_to_get_it(server):
    ada = server.ada
    await store_game(server, GAMES["hlm"], ada)
    server.env.inject_error("POST", "/interactions/*", status=403, code=400001)
    replay = await tap_id(server, ada, "replay:1.1")
    assert "replay" in said(replay)
    assert not pictures(replay.response)
    server.env.inject_error("POST", "/interactions/*", status=403, code=400001)
    assert "in our DM" in said(await tap_id(server, ada, "record:1.1"))


async def test_where_uploads_are_limited_the_table_is_text(server):
    await server.start("hlm", server.ada)
    server.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    await server.tap(server.ada, server.dm(server.ada))
    assert "19 tricks" in text(server.table())
    assert not pictures(server.table())


async def test_a_lobby_says_that_playing_brings_dms_and_help_links_to_the_privacy_policy(server):
    await server.restart(privacy_url="https://example.org/privacy")
    assert "Playing brings your hand by DM" in text(await server.lobby("hlm", server.ada))
    for command in ("help", "privacy"):
        assert "(<https://example.org/privacy>)" in said(await server.ada.slash(server.channel, command))
