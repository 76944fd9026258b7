"""A release starts every game that it has, and today's bot finishes them on PostgreSQL."""

import asyncio

import pytest

from db.transfer import transfer
from engine.catalogue import GAMES
from tests.postgres import stored
from tests.promises.releases import RELEASED_GAMES
from tests.promises.test_upgrade import Player
from tests.wire import BotProcess, Discord

pytestmark = pytest.mark.postgres


async def test_every_game_is_played_to_its_end_after_a_copy_to_postgresql(release, postgres, tmp_path):
    url = postgres.create(template="template0")
    async with Discord(limits=False, answer_within=30) as discord:
        guild = discord.guild()
        players = [Player(guild, GAMES[key], by_dm=True) for key in RELEASED_GAMES]
        async with BotProcess(discord, tmp_path, env={"PYTHONPATH": str(release)}) as old:
            await asyncio.gather(*(player.begin() for player in players))
            await old.kill()  # Its last moves are still in the journal.
        before = old.database.read_bytes()
        assert transfer(old.database, url)["moves"] > 5 * len(players)

        settings = {"FACEDOWN_DATABASE_URL": url, "FACEDOWN_LOG_LEVEL": "debug"}
        async with BotProcess(discord, tmp_path, env=settings) as bot:
            await asyncio.gather(*(player.finish() for player in players))
            assert await bot.terminate() == 0

    assert "ERROR" not in bot.output, bot.output
    assert postgres.password not in bot.output
    assert old.database.read_bytes() == before
    finishers = stored(url, "SELECT user FROM results WHERE abandoned = 0")
    assert {(player.user.id,) for player in players} <= set(finishers)
