import pytest

from tests.engine.hosting.room import Room


@pytest.fixture
async def room(tmp_path):
    room = await Room(tmp_path / "facedown.db").open()
    yield room
    await room.close()
