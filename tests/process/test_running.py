"""`facedown run` as an operator meets it."""

import asyncio
import re
import socket
import sys

import aiohttp

from engine.catalogue import GAMES
from tests.process.crashes import moves_by_person, stored
from tests.process.party import Party
from tests.wire import BotProcess, Discord
from tests.wire.process import REPOSITORY


async def test_it_prints_an_invite_refuses_a_second_process_and_logs_no_secret(discord, party, tmp_path):
    (tmp_path / "second").mkdir()
    async with BotProcess(discord, tmp_path, env={"FACEDOWN_LOG_LEVEL": "debug"}) as bot:
        await party.open()
        for _ in range(3):
            await party.take_turn()
        second = BotProcess(discord, tmp_path / "second", env={"FACEDOWN_DB": str(bot.database)})
        await second.launch()
        assert await second.wait() == 1
        assert second.output == f"Another Facedown process is using {bot.database}. Stop it first.\n"

    view_send_attach_and_threads = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38
    assert f"&permissions={view_send_attach_and_threads}" in bot.output
    assert "table 1: opened for hlm" in bot.output
    ((seed,),) = stored(bot.database, "SELECT CAST(body AS TEXT) ->> '$.deal.seed' FROM tables")
    for secret in (discord.token, seed, "token-", "Your hand", "hands", "move:"):
        assert secret not in bot.output


async def test_sigterm_finishes_the_move_in_hand_and_exits_cleanly(discord, party, bot):
    tap = await party.open()
    slow_answer = discord.fault("POST /interactions/*", delay=0.5)
    click = tap.send()
    while not slow_answer.hits:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    assert await bot.terminate() == 0
    assert click.acknowledged
    assert moves_by_person(bot.database, party)[tap.user] == [tap.move]
    assert tap.user.name not in party.table.text.split("Waiting for")[1]
    assert stored(bot.database, "SELECT id FROM tables WHERE shown < revision") == []
    assert bot.output.endswith("stopped\n")


async def test_a_dm_on_shard_0_plays_at_a_table_on_another_shard(tmp_path):
    # discord.py waits five seconds between shards, which this run skips.
    hasty = (
        "import asyncio, bot; bot.Facedown.before_identify_hook = lambda *_, **__: asyncio.sleep(0);"
        "bot.main()"
    )
    async with Discord(shards=2) as discord:
        discord.guild()
        party = Party(discord.guild(), GAMES["hlm"], people=1)
        Party.watch(discord, [party])
        assert (party.channel.guild.id >> 22) % 2 == 1
        async with BotProcess(discord, tmp_path, (sys.executable, "-c", hasty), env={"FACEDOWN_SHARDS": "0"}):
            tap = await party.open()
            await tap.user.type(tap.move)
            await party.until(lambda: "19 tricks" in party.table.text)


async def test_health_follows_the_gateway_and_metrics_count_the_play(discord, party, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = BotProcess(discord, tmp_path, env={"FACEDOWN_HEALTH_PORT": str(port)})
    async with process, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        await party.open()
        health = await http.get("/health")
        assert health.status == 200
        assert (await health.json())["database"] is True
        metrics = await (await http.get("/metrics")).text()
        assert "facedown_open_tables 1.0" in metrics
        assert "facedown_answer_seconds_count 4.0" in metrics
        alerted = set(
            re.findall(r"\b(?:facedown|process)_\w+", (REPOSITORY / "docs/alerts.yaml").read_text())
        )
        assert len(alerted) > 5
        assert alerted <= set(re.findall(r"^\w+", metrics, re.MULTILINE))

        discord.gateway.drop(resumable=False)
        async with asyncio.timeout(20):
            while (health := await http.get("/health")).status == 200:
                pass
        assert (await health.json())["gateway"] is False
