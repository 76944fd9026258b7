import logging
import subprocess
import sys
import traceback
from contextlib import closing
from pathlib import Path

import pytest

from db import files, migrate
from db.attention import Attention, Attentions
from db.boards import Board, Boards
from db.files import DatabaseProblem
from db.postgres import dialect
from db.privacy import PersonalData
from engine.hosting.table import Phase
from tests.db.finished import derived, everything, record, someone
from tests.engine.hosting.room import Room
from tests.postgres import binaries, stored

pytestmark = pytest.mark.postgres

FILE = Path("data/facedown.db")
SECRET = "hunter2"


def refusal(result):
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    return line


@pytest.fixture
def target(postgres, monkeypatch):
    url = postgres.create(template="template0")
    monkeypatch.setenv("FACEDOWN_DATABASE_URL", f' "{url}" ')
    return url


@pytest.fixture
async def playing():
    """A game in progress, in a SQLite file that also has a finished one and a table that was deleted."""
    room = await Room(FILE).open()
    await room.play(await room.start("hlm", 3))
    table = await room.move(await room.start("hlm", 3), 1)
    await room.database.change("DELETE FROM tables WHERE id = ?", (await room.start("hlm", 1)).id)
    (attentions := Attentions(room.database)).put(1, Attention(draft="a\0b\t\\N\n"))
    await attentions.save(1)
    await room.close()
    return table


async def test_a_game_in_progress_is_copied_and_played_to_its_end(facedown, connect, playing, target):
    before = FILE.read_bytes()  # noqa: ASYNC240
    assert facedown("copy-to-postgres").stdout.startswith("Copied and checked ")
    assert FILE.read_bytes() == before  # noqa: ASYNC240
    old, new = await connect("", FILE), await connect(target)
    assert await PersonalData(new).export(1) == await PersonalData(old).export(1)
    assert await new.recall("alive") == await old.recall("alive")

    room = await Room(FILE, target).open()
    assert (await room.play(await room.host.table(playing.id))).phase is Phase.FINISHED
    assert (await room.start("hlm", 3)).id == 4
    assert (await Boards(new).alone(Board(1), 1)).mine.standing.games == 2
    await room.close()
    assert "used already" in refusal(facedown("copy-to-postgres"))


def test_an_earlier_releases_file_is_copied_and_stays_as_that_release_left_it(facedown, target, tmp_path):
    (earlier := tmp_path / "earlier").mkdir()
    for script in sorted(migrate.MIGRATIONS.glob("*.sql"))[:3]:
        (earlier / script.name).write_bytes(script.read_bytes())
    migrate.migrate(old := tmp_path / "old.db", earlier)
    with closing(files.connect(old)) as sql:
        sql.execute("INSERT INTO tables VALUES (7, 1, 2, 'open', 0.1, 1, 1, x'7b7d')")
        sql.execute("INSERT INTO messages VALUES (7, 0, 2, 3, 4)")
    before = old.read_bytes()
    assert (
        facedown("copy-to-postgres", "old.db").stdout == "Copied and checked 2 rows. old.db is as it was.\n"
    )
    assert stored(target, "SELECT * FROM messages") == [(7, 0, "", 2, 3, 4)]
    assert old.read_bytes() == before
    assert not list(tmp_path.glob("*schema*")) + list(tmp_path.glob("copying*"))


async def test_a_copy_that_differs_is_not_kept(facedown, playing, target, monkeypatch):
    monkeypatch.setattr(dialect._TextDumper, "dump", lambda _, text: text.replace("\0", "").encode())
    assert "copy of attention differs" in refusal(facedown("copy-to-postgres"))
    assert not stored(target, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")


async def test_what_stops_a_copy_is_said_in_one_line(facedown, playing, target, monkeypatch):
    with files.exclusive(FILE):
        assert "Stop it first" in refusal(facedown("copy-to-postgres"))
    assert "no database at missing.db" in refusal(facedown("copy-to-postgres", "missing.db"))
    Path("notes.txt").write_text("Buy milk. " * 20)  # noqa: ASYNC240
    assert "not a database" in refusal(facedown("copy-to-postgres", "notes.txt"))
    assert "belongs in FACEDOWN_DATABASE_URL" in refusal(facedown("copy-to-postgres", target))
    monkeypatch.delenv("FACEDOWN_DATABASE_URL")
    assert "is not set" in refusal(facedown("copy-to-postgres"))


async def test_rebuild_forget_and_prune_work_there(facedown, connect, target):
    assert "is empty" in refusal(facedown("rebuild"))
    database = await connect(target)
    await database.write(lambda sql: record(sql, someone(71, "Zoe"), someone(72, "Yan"), at=0))
    kept = await database.read(derived)
    await database.change("DELETE FROM standings")
    assert facedown("rebuild").stdout == "Rebuilt the boards from 1 game.\n"
    assert await database.read(derived) == kept
    assert facedown("forget", "--server", "1").exit_code == 0
    assert not await database.rows("SELECT 1 FROM standings WHERE guild = 1")
    for name, command in (("Zoe", "forget 71"), ("Yan", "prune --days 30")):
        assert name in await database.read(everything)
        assert facedown(*command.split()).exit_code == 0
        assert name not in await database.read(everything)
    assert not FILE.parent.exists()


async def test_the_tools_that_backup_and_restore_name_do_the_job(
    facedown, postgres, connect, playing, target
):
    facedown("copy-to-postgres")
    empty = postgres.create(template="template0")
    for command, database in (("backup", target), ("restore", empty)):
        tool, *options = refusal(facedown(command, "FILE")).split("run: ")[1].split(". ")[0].split()
        options = [option.replace("EMPTY_", "").replace("DATABASE", database) for option in options]
        subprocess.run([binaries() / tool, *options], check=True)  # noqa: ASYNC221
    room = await Room(FILE, empty).open()
    assert (await room.play(await room.host.table(playing.id))).phase is Phase.FINISHED
    await room.close()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://facedown:{secret}@{server}/migrated", "user or password is wrong"),
        ("postgresql://{secret}:facedown@{server}/migrated", "user or password is wrong"),
        ("postgresql://facedown@{server}/migrated?password={secret}", "user or password is wrong"),
        ("postgresql://facedown@{server}/migrated", "wants a password"),
        ("postgres://facedown:{real}@{server}/{secret}", "no such database"),
        ("postgresql://facedown:{real}@{server}/migrated?sslmode={secret}", "option that is not valid"),
        ("postgresql://facedown:{real}@{server}/migrated?connect_timeout={secret}", "not valid"),
        ("postgresql://facedown:{real}@{server}/migrated?sslmode=require", "TLS"),
        ("postgresql://facedown:a@{secret}@{server}/migrated", "write @ as %40"),
        ("postgresql://facedown:a/{secret}@{server}/migrated", "is not like"),
        ("postgresql://facedown:a?{secret}@{server}/migrated", "is not like"),
        ("postgresql://facedown:%{secret}@{server}/migrated", "is not like"),
        ("postgresql://facedown:%ff{secret}@{server}/migrated", "is not like"),
        ("postgresql://{server}/migrated?password=a&{secret}", "is not like"),
        ("postgresql://127.0.0.1:{secret}/migrated", "is not like"),
        ("postgresql://facedown:{secret}@127..1/migrated", "is not like"),
        ("postgresql+psycopg://facedown:{secret}@{server}/migrated", "is not like"),
        ("postgresql://facedown:{secret}@{server}/migrated?pgbouncer=true", "one of libpq's"),
        ("host=127.0.0.1 password={secret}", "is not like"),
    ],
)
async def test_a_bad_url_gets_one_line_that_quotes_none_of_it(postgres, connect, caplog, url, cause):
    caplog.set_level(logging.DEBUG)
    url = url.format(secret=SECRET, real=postgres.password, server=f"127.0.0.1:{postgres.port}")
    with pytest.raises(DatabaseProblem, match=cause) as problem:
        await connect(url)
    assert "\n" not in str(problem.value)
    ours = [entry.getMessage() for entry in caplog.records if not entry.name.startswith("psycopg")]
    said = "".join(traceback.format_exception(problem.value) + ours)
    assert SECRET not in said
    assert postgres.password not in said


def test_a_url_in_the_wrong_setting_is_not_repeated(facedown, monkeypatch):
    monkeypatch.setenv("FACEDOWN_DB", f"postgresql://facedown:{SECRET}@127.0.0.1/facedown")
    assert refusal(facedown("rebuild")).startswith(
        "FACEDOWN_DB is a PostgreSQL URL: that belongs in FACEDOWN_DATABASE_URL."
    )


@pytest.mark.parametrize("command", ["rebuild", "copy-to-postgres"])
def test_a_missing_driver_is_named(facedown, target, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install '.[postgres]'" in refusal(facedown(command))
