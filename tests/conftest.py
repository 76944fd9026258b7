import gc
import os
import pkgutil

import pytest
from hypothesis import settings

from engine.catalogue import GAMES
from tests.installing import Site

pytest_plugins = ["tests.db.either", "tests.sprites"]
collect_ignore = ["cogs/installed_example.py"]  # A script, which `--doctest-modules` would import.

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Python's Docker images are often run with this, and then every bot and painter that a test starts
# compiles the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a disk or another process, so there is one worker more than there are cores."""
    return (os.cpu_count() or 1) + 1


def pytest_addoption(parser):
    parser.addoption(
        "--game",
        action="append",
        metavar="MODULE:NAME",
        help="test this game, such as engine.games.hlm:GAME, in place of those in the catalogue",
    )
    parser.addoption("--write-golden", action="store_true", help="write the golden logs that are missing")


def pytest_collection_finish():
    """Spares the collector from searching every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    """A test that takes `game` runs for every game, and with `seats`, at every player count."""
    if "game" not in metafunc.fixturenames:
        return
    games = [pkgutil.resolve_name(name) for name in metafunc.config.getoption("game") or ()] or GAMES.values()
    if "seats" in metafunc.fixturenames:
        cases = [(game, seats) for game in games for seats in game.seats]
        metafunc.parametrize(("game", "seats"), cases, ids=[f"{game.key}-{seats}" for game, seats in cases])
    else:
        metafunc.parametrize("game", games, ids=[game.key for game in games])


@pytest.fixture
def site(tmp_path, monkeypatch):
    return Site(tmp_path, monkeypatch)
