import discord

from tests.cogs.server import controls, pictures, said, text


async def settings(server, member):
    return (await member.slash(server.channel, "settings")).response


async def test_hands_can_stay_in_the_channel(server):
    ada = server.ada
    await server.choose(ada, await settings(server, ada), "prefer", "off", 0)
    await server.restart()
    await server.start("hlm", ada)
    assert controls(server.ephemeral(ada), "move")
    assert not ada.user.dm_channel.history()


async def test_text_only_applies_at_once_and_only_to_me(server):
    ada, bo = server.ada, server.bo
    await server.start("beamz", ada, bo)
    await server.choose(ada, await settings(server, ada), "prefer", "on", 1)
    assert not pictures(server.dm(ada))
    assert "```" in text(server.dm(ada))
    assert pictures(server.dm(bo))
    assert "```" not in text(server.dm(bo))
    assert pictures(server.table())


async def test_a_manager_chooses_the_channels_and_the_usual_clock(server):
    boss, ada = server.member("Boss", manage_guild=True), server.ada
    cards = server.guild.create_text_channel("cards")
    assert not controls(await settings(server, ada), "channels")
    screen = await settings(server, boss)
    await boss.select(screen, [cards], custom_id="channels")
    await server.choose(boss, screen, "usual-clock", "slow")

    assert f"can only open in <#{cards.id}>" in said(await ada.slash(server.channel, "play"))
    server.channel = cards
    await server.start("hlm", ada, server.bo)
    assert (await server.state()).clock == "slow"


async def test_the_permission_check_names_the_fix(server):
    boss = server.member("Boss", manage_guild=True)
    assert "every permission" in text(await settings(server, boss))
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=denied)
    assert f"In <#{server.channel.id}>, open Edit Channel" in text(await settings(server, boss))
    assert "allow **Attach Files**." in text(await settings(server, boss))


async def test_a_rematch_from_a_dm_keeps_to_the_allowed_channels(server):
    ada = server.ada
    await server.start("hlm", ada)
    await ada.slash(server.channel, "end")
    cards = server.guild.create_text_channel("cards")
    await server.bot.guild_preferences.update(server.guild.id, channels=(cards.id,))
    assert f"can only open in <#{cards.id}>" in said(await server.press(ada, server.dm(ada), "Rematch"))


async def test_a_deleted_channel_no_longer_counts_as_the_only_allowed_one(server):
    cards = server.guild.create_text_channel("cards")
    await server.bot.guild_preferences.update(server.guild.id, channels=(cards.id,))
    server.env.backend.delete_channel(cards.id)
    await server.env.settle()
    assert controls(await server.lobby("hlm", server.ada), "start")
