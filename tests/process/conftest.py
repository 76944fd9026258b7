import pytest

from engine.catalogue import GAMES
from tests.process.party import Party
from tests.wire import BotProcess, Discord


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def party(discord):
    party = Party(discord.guild(), GAMES["hlm"])
    Party.watch(discord, [party])
    return party


@pytest.fixture
async def bot(discord, party, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        yield bot
