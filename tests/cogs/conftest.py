import logging

import pytest

from tests.cogs.server import Server, make_bot


@pytest.fixture
def simcord_bot(tmp_path):
    return make_bot(tmp_path / "facedown.db")


@pytest.fixture
async def server(simcord_env, caplog):
    """The bot logs what it cannot handle, so a test fails on any error that it leaves in the log."""
    simcord_env.settle_timeout = 20  # SimCord waits out any nearer timer, and the first nudge is at 40.
    yield Server(simcord_env, simcord_env.bot.database.path)
    simcord_env.bot.painter.close()
    await simcord_env.bot.database.close()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])
