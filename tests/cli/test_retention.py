"""`facedown forget` and `facedown prune`."""

import os
import time
from pathlib import Path

import pytest

from db.boards import Board, Boards, Measure
from db.preferences import GuildPreferences, Preferences, UserPreferences
from engine.hosting.clock import DAY
from tests.db.finished import everything, record, someone
from tests.engine.hosting.room import Room

DATABASE = Path("data/facedown.db")
ZOE, BO = someone(777000777, "Zoe Quill"), someone(888000888, "Bo Stays")


@pytest.fixture
async def room():
    """Zoe last played 400 days ago, and Bo yesterday."""
    room = await Room(DATABASE).open()
    await room.database.write(lambda sql: record(sql, ZOE, BO, at=time.time() - 400 * DAY))
    await room.database.write(lambda sql: record(sql, BO, someone(1), at=time.time() - DAY))
    await Preferences(room.database, "user_preferences", UserPreferences).update(ZOE.id, reminders=False)
    yield room
    await room.close()


@pytest.mark.parametrize("command", [f"forget {ZOE.id}", "prune --days 365"])
async def test_one_persons_data_goes_and_everyone_elses_stays(facedown, room, command):
    assert facedown(*command.split()).exit_code == 0
    stored = await room.database.read(everything)
    assert str(ZOE.id) not in stored
    assert ZOE.name not in stored
    page = await Boards(room.database).alone(Board(1), BO.id)
    assert page.mine.standing.games == 2


async def test_someone_at_an_open_table_is_not_forgotten(facedown, room):
    await room.start("hlm", 1)
    before = await room.database.read(everything)
    result = facedown("forget", "1")
    assert result.exit_code == 1
    assert "still open" in result.stderr
    assert await room.database.read(everything) == before


async def test_a_servers_boards_and_settings_go(facedown, room):
    await Preferences(room.database, "guild_preferences", GuildPreferences).update(1, clock="slow")
    assert facedown("forget", "--server", "1").exit_code == 0
    assert not await room.database.rows("SELECT * FROM guild_preferences")
    assert not (await Boards(room.database).page(Board(1), Measure.WINS, 0, BO.id)).rows


async def test_pruning_takes_only_the_old_copies_that_facedown_left(facedown, room):
    old, new, other = (Path(f"{DATABASE}.{end}") for end in ("schema-3", "replaced-1", "mine"))
    for copy in (old, new, other):
        copy.touch()
        if copy is not new:
            os.utime(copy, (0, 0))
    assert facedown("prune", "--days", "500").stdout == "Deleted the data of 0 people, and 1 old copy.\n"
    assert [copy.exists() for copy in (old, new, other)] == [False, True, True]
