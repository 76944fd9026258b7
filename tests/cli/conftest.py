import os

import pytest
from typer.testing import CliRunner

from cli.main import app


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """No test sees the developer's own `.env` or settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("FACEDOWN_", "DISCORD_")):
            monkeypatch.delenv(name)


@pytest.fixture
def facedown():
    def run(*arguments, typed=""):
        return CliRunner().invoke(app, arguments, input=typed, env={"COLUMNS": "500"}, catch_exceptions=False)

    return run
