import pytest

from tests.cluster.company import Company
from tests.wire import Discord


@pytest.fixture
async def discord():
    async with Discord(limits=False) as discord:
        yield discord


@pytest.fixture
def guilds(discord):
    """One on each shard."""
    return [discord.guild() for _ in range(3)]


@pytest.fixture
def url(postgres):
    return postgres.create()


@pytest.fixture
async def company(discord, guilds, url, tmp_path):
    async with Company(discord, tmp_path, url) as company:
        yield company
        assert "Traceback" not in company.output, company.output
