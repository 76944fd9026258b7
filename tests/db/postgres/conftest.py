from pathlib import Path

import pytest

from db.database import Database
from tests.cli.conftest import empty_folder, facedown  # noqa: F401


@pytest.fixture
def url(postgres):
    return postgres.create()


@pytest.fixture
async def connect():
    """Opens a database as another process would."""
    opened = []

    async def connect(url, path=Path("unused")):
        opened.append(database := Database(path, url))
        await database.open()
        return database

    yield connect
    for database in opened:
        await database.close()
