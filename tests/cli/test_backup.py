from pathlib import Path

import pytest

from db.database import Database
from db.files import exclusive

DATABASE = Path("data/facedown.db")


@pytest.fixture
async def database():
    database = Database(DATABASE)
    await database.open()
    await database.note("kept", "before")
    yield database
    await database.close()


async def test_a_backup_taken_while_the_bot_runs_is_restored_once_it_stops(facedown, database):
    with exclusive(DATABASE):
        assert facedown("backup", "my backup.db").exit_code == 0
        await database.note("kept", "after")
        refused = facedown("restore", "my backup.db")
    assert refused.exit_code == 1
    assert "Stop it first" in refused.stderr
    await database.close()

    replaced = DATABASE.with_suffix(".db.replaced-1")
    assert str(replaced) in facedown("restore", "my backup.db").stdout
    for path, expected in ((DATABASE, "before"), (replaced, "after")):
        reopened = Database(path)
        await reopened.open()
        found = await reopened.recall("kept")
        await reopened.close()
        assert found == expected


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("backup notes.txt", "already exists"),
        ("backup nowhere/backup.db", "No such file or directory"),
        ("restore missing.db", "no backup at missing.db"),
        ("restore notes.txt", "not a database"),
    ],
)
async def test_a_problem_is_one_line_and_loses_nothing(facedown, database, command, cause):
    notes = Path("notes.txt")
    notes.write_text("Buy milk. " * 20)  # noqa: ASYNC240
    result = facedown(*command.split())
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert cause in line
    assert await database.recall("kept") == "before"
    assert notes.read_text().startswith("Buy milk")  # noqa: ASYNC240


@pytest.mark.parametrize("command", ["backup x.db", "restore x.db", "sandbox", "start"])
def test_a_bad_setting_is_one_line(facedown, monkeypatch, command):
    monkeypatch.setenv("FACEDOWN_PACE", "slow")
    result = facedown(*command.split())
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert line.startswith("FACEDOWN_PACE is 'slow'")


async def test_rebuild_waits_for_the_bot_to_stop(facedown, database):
    with exclusive(DATABASE):
        assert "Stop it first" in facedown("rebuild").stderr
    assert facedown("rebuild").stdout == "Rebuilt the boards from 0 games.\n"


@pytest.mark.parametrize("command", ["backup", "restore", "rebuild", "copy-to-postgres data/facedown.db"])
def test_a_url_given_as_an_argument_is_not_repeated(facedown, command):
    refused = facedown(*command.split(), "postgresql://facedown:hunter2@127.0.0.1/facedown")
    assert refused.exit_code == 1
    assert refused.output == "No command takes a PostgreSQL URL. It belongs in FACEDOWN_DATABASE_URL.\n"
