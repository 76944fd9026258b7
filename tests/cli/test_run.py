"""Starting the real process, against the stand-in for Discord."""

import re
import socket
import sys

import pytest

from bot import CannotStart, Settings, create_bot
from db.files import DatabaseProblem
from db.migrate import migrate
from tests.wire import BotProcess, Discord
from tests.wire.process import FACEDOWN_RUN, REPOSITORY

PYTHON_BOT = (sys.executable, str(REPOSITORY / "bot.py"))
MAKE_RUN = (sys.executable, "-m", "cli", "start")
EXAMPLE = (REPOSITORY / ".env.example").read_text(encoding="utf-8")


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
def dead_port():
    """Held, so that nothing else can answer there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.parametrize("command", [FACEDOWN_RUN, PYTHON_BOT], ids=["facedown run", "python bot.py"])
@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "revoked", "Discord rejected DISCORD_TOKEN"),
        ("FACEDOWN_API_URL", "http://127.0.0.1:{dead_port}", "Cannot reach Discord"),
        ("FACEDOWN_WORKERS", "many", "FACEDOWN_WORKERS is 'many'"),
        ("FACEDOWN_DB", "bot.log/facedown.db", "Cannot write the database"),
    ],
    ids=["no token", "rejected token", "no network", "bad setting", "unwritable database"],
)
async def test_what_stops_it_starting_is_said_in_one_line(
    discord, tmp_path, dead_port, command, setting, value, cause
):
    bot = BotProcess(discord, tmp_path, command, env={setting: value.format(dead_port=dead_port)})
    await bot.launch()
    try:
        assert await bot.wait(60) == 1
    finally:
        await bot.kill()
    *logged, line = bot.output.splitlines()
    assert line.startswith(cause)
    assert all(re.match(r"[\d:, -]+ (INFO|WARNING) ", entry) for entry in logged)


async def test_make_run_connects_with_a_token_saved_by_notepad(discord, tmp_path):
    saved = EXAMPLE.replace("DISCORD_TOKEN=", f'DISCORD_TOKEN = "{discord.token}" ')
    (tmp_path / ".env").write_text(saved, encoding="utf-8-sig", newline="\r\n")
    bot = BotProcess(discord, tmp_path, MAKE_RUN)
    del bot.settings["DISCORD_TOKEN"]
    async with bot:
        assert await bot.terminate() == 0
    assert "https://discord.com/oauth2/authorize" in bot.output
    assert discord.commands


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(tmp_path, encoding):
    saved = "DISCORD_TOKEN=abc\nFACEDOWN_DB=C:\\new\\Zoë's tables.db\n"
    (tmp_path / ".env").write_text(saved, encoding=encoding, newline="\r\n")
    settings = Settings.load()
    assert settings.discord_token.get_secret_value() == "abc"
    assert str(settings.db) == "C:\\new\\Zoë's tables.db"


def test_the_example_shows_every_setting_at_its_default(tmp_path):
    (tmp_path / ".env").write_text(EXAMPLE.replace("#FACEDOWN_", "FACEDOWN_"), encoding="utf-8")
    shown = re.findall(r"^#?(?:FACEDOWN_)?(\w+)=", EXAMPLE, re.MULTILINE)
    assert {name.lower() for name in shown} == set(Settings.model_fields)
    assert Settings.load().model_dump() == Settings().model_dump()


def test_a_misspelt_setting_is_named(tmp_path, caplog):
    (tmp_path / ".env").write_text("FACEDOWN_DATABASE=x.db\nfacedown_pace=2\nOTHER=1\n")
    assert Settings.load().pace == 2
    assert caplog.messages == [
        "FACEDOWN_DATABASE in .env is not a setting, and is ignored. See .env.example."
    ]


@pytest.mark.parametrize(
    "line",
    [
        'FACEDOWN_DATABASE_URL="{url}',
        "FACEDOWN_DATABASE_URL: {url}",
        "FACEDOWN_DATABASE_URL:{url}?sslmode=require",
        "set FACEDOWN_DATABASE_URL={url}",
        "{url}",
        'FACEDOWN_GAMES="hlm", "hackers"',
    ],
)
def test_an_unreadable_line_never_leaves_it_on_another_database_or_other_games(tmp_path, caplog, line):
    line = line.format(url="postgresql://facedown:hunter2@127.0.0.1/facedown")
    (tmp_path / ".env").write_text(f"# Mine\nFACEDOWN_PACE=2\n\n{line}\n")
    with pytest.raises(CannotStart, match=r"Line 4 of \.env is not like NAME=value") as problem:
        Settings.load()
    assert "hunter2" not in f"{problem.value} {caplog.text}".lower()


def test_any_other_unreadable_line_is_passed_over_and_not_quoted(tmp_path, caplog):
    (tmp_path / ".env").write_text("FACEDOWN_URL:postgresql://a:hunter2@127.0.0.1\nFACEDOWN_PACE=2\n")
    assert Settings.load().pace == 2
    assert "Line 1 of .env" in caplog.text
    assert "hunter2" not in caplog.text.lower()


@pytest.mark.parametrize("written", ["$HOME/games.db", "${HOME}/games.db", "~/games.db"])
def test_a_variable_in_the_databases_path_is_expanded(tmp_path, monkeypatch, written):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / ".env").write_text(f"FACEDOWN_DB={written}\n")
    assert create_bot().database.path == tmp_path / "home" / "games.db"


def test_a_variable_that_is_not_set_is_named_unless_a_database_is_already_there(tmp_path):
    (tmp_path / ".env").write_text("FACEDOWN_DB=$NOWHERE/games.db\n")
    with pytest.raises(CannotStart, match=r"\$NOWHERE is not set"):
        Settings.load()
    migrate(tmp_path / "$NOWHERE" / "games.db")
    assert str(Settings.load().db) == "$NOWHERE/games.db"


def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    with pytest.raises(DatabaseProblem, match=r"needs SQLite 3\.37 or later, and this Python has 3\.31\.1"):
        migrate(tmp_path / "games.db")
