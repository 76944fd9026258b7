"""Trouble that only a real process on a real connection can meet."""

import asyncio
import os
import signal
import socket
import sys
from pathlib import Path

import aiohttp
import pytest

from engine.catalogue import GAMES
from tests.process.party import Party
from tests.wire import BotProcess


def tuned(*lines):
    """The bot, with waits that are short enough to test."""
    return (
        sys.executable,
        "-c",
        "; ".join(["import bot, cogs, engine", *lines, "raise SystemExit(bot.main())"]),
    )


async def logged(bot, line):
    async with asyncio.timeout(60):
        while line not in bot.output:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def health_becomes(port, status):
    async with asyncio.timeout(60), aiohttp.ClientSession() as http:
        while (answer := await http.get(f"http://127.0.0.1:{port}/health")).status != status:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return await answer.json()


async def test_health_fails_while_the_api_is_down_and_once_the_database_is_deleted(discord, party, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    async with BotProcess(discord, tmp_path, env={"FACEDOWN_HEALTH_PORT": str(port)}) as bot:
        tap = await party.open()
        outages = [discord.fault(f"* /{root}/*", status=503, times=None) for root in ("channels", "oauth2")]
        await tap.send()
        assert (await health_becomes(port, 503))["api"] is False
        assert "Discord's API is failing: 503" in bot.output
        for outage in outages:
            outage.clear()
        await health_becomes(port, 200)

        bot.database.unlink()
        assert (await health_becomes(port, 503))["database"] is False
        assert "has been deleted or replaced" in bot.output


async def test_a_long_global_rate_limit_is_one_pause_for_every_table(discord, tmp_path):
    guild = discord.guild()
    parties = [Party(guild, GAMES["hlm"]) for _ in range(5)]
    Party.watch(discord, parties)
    async with BotProcess(discord, tmp_path) as bot:
        first = [await party.open() for party in parties]
        await discord.until(lambda: all(len(party.screens) == 4 for party in parties))
        limit = discord.fault("* /channels/*", status=429, retry_after=64.57, everywhere=True, times=None)
        await first[0].send()
        await logged(bot, "pauses every request for 65 seconds")
        await asyncio.sleep(0.2)
        in_flight = limit.hits
        for party, tap in zip(parties[1:], first[1:], strict=True):
            assert (await tap.send()).acknowledged
            await party.until(
                lambda party=party, tap=tap: tap.user.name not in party.table.text.split("for")[1]
            )
        assert limit.hits == in_flight <= 2


@pytest.mark.parametrize("retry_after", [0.1, 3000])
async def test_a_message_past_its_edit_quota_is_replaced(discord, party, bot, retry_after):
    tap = await party.open()
    await party.until(lambda: len(party.screens) == 4)
    other = next(person for person in party.people if person is not tap.user)
    old = party.screens[other.dm]
    discord.fault(f"PATCH /channels/*/{old.id}", status=429, code=30046, retry_after=retry_after, times=None)
    await tap.send()
    await discord.until(lambda: old.deleted, 30)
    assert len(other.sees()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the painter in /proc")
async def test_a_frozen_painter_is_replaced_and_does_not_hold_up_a_stop(discord, party, tmp_path):
    def freeze_painters():
        children = (path.parent for path in Path("/proc").glob("*/stat") if _parent(path) == bot.pid)
        painters = [
            int(child.name) for child in children if b"spawn_main" in (child / "cmdline").read_bytes()
        ]
        assert painters
        for painter in painters:
            os.kill(painter, signal.SIGSTOP)

    async def play_until_there_is_a_picture():
        while not (await party.take_turn())[0].message.attachments:
            pass

    hasty = tuned("engine.workers.STUCK_AFTER = 2")
    async with BotProcess(discord, tmp_path, hasty) as bot:
        await party.open()
        await play_until_there_is_a_picture()
        freeze_painters()
        while "stopped answering" not in bot.output:
            await party.take_turn()
        await play_until_there_is_a_picture()
        freeze_painters()
        assert await bot.terminate() == 0


def _parent(stat):
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except (OSError, IndexError):
        return None


async def test_a_hand_is_never_shown_to_a_group_dm(discord, bot):
    ada, bo = discord.user("Ada", has_app=True), discord.user("Bo")
    ada.dms_open, group = False, discord.group_dm(ada, bo)
    await ada.slash(group, "play", game="hlm")
    await ada.click(await discord.until(lambda: ada.find("Start", group)), "Start")
    await ada.slash(group, "learn", game="hardhats")
    await ada.slash(group, "table")
    await discord.until(lambda: sum(message.ephemeral_for is ada for message in ada.sees(group)) >= 3, 30)
    (public,) = bo.sees(group)
    assert public.control("My hand")
    assert not any(control.custom_id.startswith("move:") for control in public.controls)


async def test_with_few_logins_left_it_waits_before_using_one(discord, tmp_path):
    discord.logins_left = 100
    bot = BotProcess(discord, tmp_path)
    await bot.launch()
    try:
        await logged(bot, "so this one waits 1728 seconds")
        assert await bot.terminate() == 0
    finally:
        await bot.kill()
    assert discord.gateway.identifies == 0
