import asyncio
import contextlib
import signal
import sys
import time
from functools import partial

import aiohttp
import pytest
import yarl
from discord import HTTPException, LoginFailure, ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.wire import BotProcess, Discord, Fleet
from tests.wire.counter_bot import CounterBot, counter, layout, picture
from tests.wire.limits import Window


@pytest.fixture
async def discord(monkeypatch):
    async with Discord(shards=2) as discord:
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url))
        yield discord


@pytest.fixture
def channel(discord):
    discord.guild("On shard 0")
    return discord.guild("On shard 1").channel()


@pytest.fixture
def ann(channel):
    return channel.guild.member("Ann", "manage_guild")


@pytest.fixture
async def bot(discord, channel, caplog):
    async with CounterBot() as bot:
        await bot.login(discord.token)
        running = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 5)
        yield bot
    await running
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@contextlib.contextmanager
def refused(code, saying=None):
    with pytest.raises(HTTPException, match=saying) as caught:
        yield
    assert caught.value.code == code


async def test_commands_buttons_and_menus(discord, bot, channel, ann):
    changes = []
    discord.on_change.append(lambda message: changes.append(message.text))
    message = (await ann.slash(channel, "count", start=4)).reply
    assert [(file.name, file.size) for file in message.attachments] == [("count.png", 1000)]
    assert message.control("jump").values == ["10", "20"]

    stale = message.snapshot()
    clicks = await asyncio.gather(ann.click(message, "add:4"), ann.click(message, "Add"))
    assert [(click.callback_type, click.replies) for click in clicks] == [(7, [message])] * 2
    assert (await ann.select(message, "jump", "20")).callback_type == 6
    await discord.until(lambda: message.text == "Count 20")
    assert (await ann.click(stale, "add:4")).reply is message
    assert changes == ["Count 4", "Count 5", "Count 5", "Count 20", "Count 5"]
    assert len(message.attachments) == 1
    assert (await ann.autocomplete(channel, "by hand", word="ab")).choices == {"ab": "AB"}


async def test_a_guest_gets_five_follow_ups_and_no_other_way_in(discord, bot):
    guild = discord.guild(has_bot=False)
    channel, ann = guild.channel(), guild.add(discord.user("Ann", has_app=True))
    with pytest.raises(LookupError):
        ann.slash(channel, "by hand")
    bot.tree.allowed_installs.user = True
    await bot.tree.sync()
    ann.slash(channel, "by hand")
    interaction = await bot.unanswered.get()
    assert interaction.is_user_integration()
    assert not interaction.is_guild_integration()
    await interaction.response.send_message("The answer")
    for _ in range(5):
        await interaction.followup.send("More")
    with refused(40094):
        await interaction.followup.send("Too much")
    with refused(50001):
        await interaction.channel.send("Unasked")


async def test_who_sees_what(bot, channel, ann):
    bob = channel.guild.member("Bob")
    secret = (await ann.slash(channel, "count", secret=True)).reply
    assert (secret.ephemeral_for, ann.sees(channel), bob.sees(channel)) == (ann, [secret], [])
    with pytest.raises(LookupError):
        bob.click(secret, "Add")

    assert (await ann.type("hello")).reply.text == "You said hello"
    await ann.slash(ann.dm, "count")
    await ann.click(ann.find("Add"), "Add")
    assert [message.text for message in ann.sees()] == ["You said hello", "Count 1"]

    bob.dms_open = False
    member = await bot.get_guild(channel.guild.id).fetch_member(bob.id)
    with refused(50007):
        await member.send("Your hand")


async def test_an_interaction_token(discord, bot, channel, ann):
    action = ann.slash(channel, "by hand", who=ann)
    interaction = await bot.unanswered.get()
    assert (interaction.guild.shard_id, interaction.namespace.who.display_name) == (1, "Ann")
    assert interaction.permissions.manage_guild
    assert interaction.app_permissions.attach_files
    before = discord.traffic.against_global
    with refused(10015):
        await interaction.followup.send("Too soon")

    await interaction.response.defer(ephemeral=True)
    await interaction.followup.send("First")
    second = await interaction.followup.send("Second")
    await second.edit(content="Edited")
    assert [(each.text, each.ephemeral_for) for each in action.replies] == [("First", ann), ("Edited", None)]
    assert (await interaction.original_response()).content == "First"
    await second.delete()
    await interaction.delete_original_response()
    assert (ann.sees(channel), discord.traffic.against_global) == ([], before)

    with refused(40060):
        await type(interaction.response)(interaction).defer()
    discord.token_life = 0
    with refused(50027):
        await interaction.followup.send("Too late")


async def test_a_late_answer_is_refused(discord, bot, channel, ann):
    discord.answer_within = 0.05
    assert not (await ann.slash(channel, "by hand")).acknowledged
    with refused(10062):
        await (await bot.unanswered.get()).response.send_message("Sorry")


async def test_message_rules(discord, bot, channel, ann):
    discord.limits.enabled = False
    target = bot.get_channel(channel.id)
    sent = await target.send(view=counter(0), file=picture(), nonce="once")
    assert (await target.send(view=counter(0), file=picture(), nonce="once")).id == sent.id
    [message] = ann.sees(channel)
    shown, uploaded = message.pictures, discord.traffic.uploaded
    assert sent.attachments == []
    kept = {"attachments": [{"id": sent.components[0].children[1].items[0].media.attachment_id}]}
    keep = partial(
        bot.http.request,
        Route("PATCH", f"/channels/{channel.id}/messages/{sent.id}"),
        json=kept | {"components": counter(1).to_components()},
    )
    await keep()
    assert (message.pictures, len(shown), discord.traffic.uploaded) == (shown, 1, uploaded)
    await sent.edit(view=counter(1), attachments=[picture()])
    with refused(50035, "listed attachment was not found"):
        await keep()
    with refused(50035, "count.png was not found"):
        await sent.edit(view=counter(2), attachments=[])
    with refused(50035, "4,000"):
        await sent.edit(view=layout(ui.TextDisplay("x" * 2001), ui.TextDisplay("x" * 2000)))
    with refused(50035, "duplicated"):
        await sent.edit(view=layout(ui.ActionRow(*[ui.Button(label="A", custom_id="a") for _ in "ab"])))
    with refused(50035, "forbids content"):
        await sent.edit(content="Plain")
    with refused(50035, "40 components"):
        await bot.http.request(
            Route("PATCH", f"/channels/{channel.id}/messages/{sent.id}"),
            json={"components": [{"type": 10, "content": "x"}] * 41},
        )
    assert [message.text for message in ann.sees(channel)] == ["Count 1"]


async def test_things_taken_away(discord, bot, channel, ann):
    target = bot.get_channel(channel.id)
    (await ann.type("hello")).reply.delete()
    await bot.wait_for("raw_message_delete", timeout=5)
    channel.deny("attach_files")
    await bot.wait_for("guild_channel_update", timeout=5)
    assert not target.permissions_for(target.guild.me).attach_files
    with refused(50013):
        await target.send(file=picture())
    channel.delete()
    await bot.wait_for("guild_channel_delete", timeout=5)
    with refused(10003):
        await target.send("Anyone?")
    channel.guild.remove(discord.bot)
    await bot.wait_for("guild_remove", timeout=5)


async def test_discord_py_keeps_to_the_rate_limits(discord, bot, channel, ann):
    discord.limits.per_channel = (2, 0.2)
    await asyncio.gather(*[bot.get_channel(channel.id).send("Hello") for _ in range(3)])
    first, _, third = ann.sees(channel)
    assert third.created_at - first.created_at > 0.15
    assert discord.traffic.rate_limited == 0

    discord.limits.everywhere = Window(1, 0.3)
    await asyncio.gather(bot.application_info(), bot.fetch_session_start_limits())
    assert discord.traffic.rate_limited == 1


async def test_a_sixth_message_in_five_seconds_is_refused(discord, channel):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as client:
        for _ in range(6):
            reply = await client.post(
                f"{discord.api_url}/channels/{channel.id}/messages", json={"content": "x"}
            )
            body = await reply.json()
    assert (reply.status, reply.headers["X-RateLimit-Remaining"], body["global"]) == (429, "0", False)
    assert len(channel.messages) == 5


async def test_a_sixth_request_with_one_token_in_two_seconds_is_refused(discord, bot, channel, ann):
    first, second = await ann.slash(channel, "count"), await ann.slash(channel, "count")
    statuses = []
    async with aiohttp.ClientSession() as client:
        for action in [first] * 6 + [second]:
            url = f"{discord.api_url}/webhooks/{discord.bot.id}/{action.token}/messages/@original"
            async with client.patch(url, json={}) as reply:
                statuses.append(reply.status)
    assert statuses == [200] * 5 + [429, 200]


async def test_the_network_delays_both_ways_and_keeps_events_in_order(discord, bot, channel, ann):
    discord.network.round_trip = 0.06
    assert (await ann.slash(channel, "count")).latency >= 0.03
    asked = time.monotonic()
    await bot.application_info()
    assert time.monotonic() - asked >= 0.03
    sent = [ann.slash(channel, "by hand").id for _ in range(8)]
    assert [(await bot.unanswered.get()).id for _ in sent] == sent


async def test_a_guild_can_be_read_without_the_gateway(discord, bot, channel, ann):
    channel.deny("attach_files")
    guild = await bot.fetch_guild(channel.guild.id)
    [found], me = await guild.fetch_channels(), await guild.fetch_member(discord.bot.id)
    assert found == await guild.fetch_channel(channel.id)
    assert (found.permissions_for(me).send_messages, found.permissions_for(me).attach_files) == (True, False)


async def test_faults(discord, bot, channel, ann):
    discord.limits.enabled = False
    target = bot.get_channel(channel.id)
    fault = discord.fault("POST /channels/*", status=400, code=50083, times=None)
    for _ in range(2):
        with refused(50083):
            await target.send("Refused")
    fault.clear()
    for after in (False, True):
        discord.fault("POST /channels/*", drop=True, after=after)
        with pytest.raises(aiohttp.ClientError):
            await target.send(f"Applied: {after}")
    assert [message.text for message in ann.sees(channel)] == ["Applied: True"]
    assert (discord.traffic.errors, discord.traffic.dropped) == ({(400, 50083): 2}, 2)

    discord.fault("*/callback", delay=0.1)
    assert (await ann.slash(channel, "count")).latency >= 0.1


async def test_a_dropped_gateway_replays_what_was_missed(discord, bot, channel, ann):
    discord.gateway.drop()
    assert (await ann.slash(channel, "count")).acknowledged
    await discord.until(lambda: discord.gateway.connected)
    assert (discord.gateway.identifies, discord.gateway.resumes) == (2, 2)

    discord.gateway.drop(resumable=False)
    await discord.until(lambda: discord.gateway.connected)
    assert (await ann.slash(channel, "count")).acknowledged
    assert (discord.gateway.identifies, len(channel.messages)) == (4, 2)


async def test_a_wrong_token_is_refused(discord):
    async with CounterBot() as bot:
        with pytest.raises(LoginFailure):
            await bot.login("wrong")


async def test_a_new_connection_takes_over_its_shard(discord, bot, channel, ann):
    async with CounterBot(shard_count=2, shard_ids=[1]) as heir:
        await heir.login(discord.token)
        running = asyncio.create_task(heir.connect())
        await heir.wait_until_ready()
        await bot.get_shard(1).disconnect()
        tap = ann.slash(channel, "by hand")
        assert (await heir.unanswered.get()).id == tap.id
    await running


async def test_a_killed_process_takes_only_its_own_shard_with_it(discord, channel, ann, tmp_path):
    envs = [{"SHARD": "0"}, {"SHARD": "1"}]
    command = [sys.executable, "-m", "tests.wire.counter_bot"]
    async with Fleet(discord, tmp_path, envs, command, shards=[[0], [1]]) as (_, process):
        message = (await ann.slash(channel, "count")).reply
        assert await process.kill() == -signal.SIGKILL
        lost = ann.click(message, "Add")
        assert (await ann.type("hello")).acknowledged
        await process.restart()
        assert (await ann.click(message, "Add")).reply.text == "Count 1"
        assert not lost.acknowledged
        assert sorted(login.shard for login in discord.gateway.logins) == [0, 1, 1]
        assert await process.terminate() == -signal.SIGTERM
        assert "logging in" in process.output


async def test_a_process_that_cannot_start_says_why(discord, tmp_path):
    with pytest.raises(RuntimeError, match="No luck"):
        await BotProcess(discord, tmp_path, [sys.executable, "-c", "print('No luck')"]).start()
