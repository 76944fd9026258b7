"""`facedown run` on PostgreSQL, as an operator meets it."""

import socket

import aiohttp
import pytest

from tests.process.conftest import discord, party  # noqa: F401
from tests.process.test_trouble import health_becomes
from tests.wire import BotProcess

pytestmark = pytest.mark.postgres


async def test_a_wrong_password_is_one_line_and_spends_no_login(discord, postgres, url, tmp_path):  # noqa: F811
    wrong = url.replace(postgres.password, "hunter2")
    bot = BotProcess(discord, tmp_path, env={"FACEDOWN_DATABASE_URL": wrong, "FACEDOWN_LOG_LEVEL": "debug"})
    await bot.launch()
    assert await bot.wait(60) == 1
    assert bot.output.endswith("Cannot open the PostgreSQL database: the user or password is wrong.\n")
    assert "hunter2" not in bot.output
    assert not discord.gateway.logins


async def test_health_and_metrics_say_when_it_is_away(discord, party, postgres, url, tmp_path):  # noqa: F811
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = BotProcess(
        discord, tmp_path, env={"FACEDOWN_DATABASE_URL": url, "FACEDOWN_HEALTH_PORT": str(port)}
    )
    async with process as bot, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        await party.open()
        assert "facedown_database_up 1.0" in await (await http.get("/metrics")).text()
        postgres.stop(crash=True)
        try:
            assert (await health_becomes(port, 503))["database"] is False
            assert "facedown_database_up 0.0" in await (await http.get("/metrics")).text()
        finally:
            postgres.start()
        await health_becomes(port, 200)
        await party.take_turn()
    assert postgres.password not in bot.output
    assert not bot.database.exists()
