import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from db.daily import Tries
from db.database import Database
from db.files import DatabaseProblem
from db.migrate import MIGRATIONS, migrate
from engine.daily import seed_for

LATEST = len(list(MIGRATIONS.glob("*.sql")))


def ask(path, query):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(query).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder?" / "facedown.db"
    migrate(path)
    ask(path, "INSERT INTO meta VALUES ('kept', 1)")
    return path


def next_release(tmp_path, script):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / f"{LATEST + 1:04}_next.sql").write_text(script)
    return folder


def test_migrations_are_numbered_without_gaps():
    assert sorted(int(script.name[:4]) for script in MIGRATIONS.glob("*.sql")) == list(range(1, LATEST + 1))


def test_a_new_database_is_current_durable_and_private(path):
    assert ask(path, "PRAGMA user_version") == [(LATEST,)]
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]
    assert path.stat().st_mode & 0o077 == 0
    migrate(path)
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_a_copy_is_taken_before_migrating(path, tmp_path):
    migrate(path, next_release(tmp_path, "UPDATE meta SET value = 2"))
    assert ask(path, "SELECT value FROM meta") == [(2,)]
    assert ask(f"{path}.schema-{LATEST}", "SELECT value FROM meta") == [(1,)]


def test_a_migration_that_fails_halfway_changes_nothing(path, tmp_path):
    with pytest.raises(DatabaseProblem, match="no such table"):
        migrate(path, next_release(tmp_path, "DELETE FROM meta; DROP TABLE missing"))
    assert ask(path, "SELECT value FROM meta") == [(1,)]
    assert ask(path, "PRAGMA user_version") == [(LATEST,)]


def test_a_database_from_a_newer_release_is_refused_untouched(path, tmp_path):
    migrate(path, next_release(tmp_path, "CREATE TABLE novelty (x)"))
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem, match="from a newer Facedown"):
        migrate(path)
    assert path.read_bytes() == before


def test_another_programs_file_is_refused_untouched(tmp_path):
    other, notes = tmp_path / "other.db", tmp_path / "notes.txt"
    ask(other, "CREATE TABLE theirs (x)")
    notes.write_text("shopping " * 50)
    for file, reason in ((other, "not a Facedown database"), (notes, "not a database")):
        before = file.read_bytes()
        with pytest.raises(DatabaseProblem, match=reason):
            migrate(file)
        assert file.read_bytes() == before


@pytest.mark.sqlite
def test_an_upgrade_keeps_the_daily_deal_that_people_are_playing(tmp_path):
    path, released = tmp_path / "facedown.db", tmp_path / "released"
    released.mkdir()
    for script in sorted(MIGRATIONS.glob("*.sql"))[:3]:
        shutil.copy(script, released)
    migrate(path, released)
    ask(path, "INSERT INTO meta VALUES ('daily secret', x'01')")
    ask(path, "INSERT INTO daily_tries VALUES (1, '2027-03-01', 1)")
    ((today,),) = ask(path, "SELECT date('now')")

    async def seeds(*days):
        await (database := Database(path)).open()
        found = [await Tries(database).seed(day, lambda *_: b"chosen") for day in days]
        await database.close()
        return found

    kept = [seed_for(b"\x01", day) for day in (today, "2027-03-01")]
    assert asyncio.run(seeds(today, "2027-03-01", "2999-01-01")) == [*kept, b"chosen"]
