"""Games that are given as `module:NAME`."""

import json
import sys
from pathlib import Path

import pytest

from bot import Settings
from cli.arguments import catalogue_with
from cli.sandbox import opened
from engine.catalogue.hosted import hosting
from engine.opponents.pool import _hard
from engine.workers import Workers
from tests.cogs.server import labels, pictures
from tests.conformance import toy
from tests.conformance.walk import deal

FILES = {
    "mine.py": Path(toy.__file__).read_text(),
    "typo.py": "import sys\n\nGAME = sys.nothing\n",
    "unfinished.py": "def setup(:\n",
    "needy.py": "import a_missing_library\n",
    "leaver.py": "raise SystemExit('Bye,\\nnow')\n",
}


@pytest.fixture(autouse=True)
def designers_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each not in ("", ".")])
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize("typed", ["mine:GAME", " 'mine : GAME' ", "mine.py", "./mine.py:GAME", "mine:"])
def test_it_is_found_in_the_current_folder_however_it_is_typed(facedown, typed):
    assert len(json.loads(facedown("simulate", typed, "--games", "1", "--json").stdout)["wins"]) == 2


@pytest.mark.parametrize(
    "typed", ["my-own", "./my-own/", "{here}/my-own", "my-own/facedown_my_own/__init__.py"]
)
def test_a_new_package_can_be_tried_before_it_is_installed(facedown, tmp_path, typed):
    facedown("new-game", "my-own")
    result = facedown("play", typed.format(here=tmp_path), typed="quit\n")
    del sys.modules["facedown_my_own"]
    assert "My Own" in result.stdout


def test_a_file_in_another_folder_is_found(facedown, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert "Toy" in facedown("play", "../mine.py:LEAK", typed="quit\n").stdout


@pytest.mark.parametrize(
    ("source", "cause"), [("1 / 0", "game_odd.py, line 9"), ("like('hlm')", "has the key 'hlm'")]
)
def test_an_installed_game_that_was_skipped_says_why(facedown, site, source, cause):
    site.add("odd", source)
    assert cause in facedown("check", "odd").stderr


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_game_that_breaks_in_play_is_diagnosed(facedown, command):
    Path("mine.py").write_text(
        FILES["mine.py"].replace("[state.hands[9]] if rising(state.played) else lines", "1 / 0")
    )
    result = facedown(command, "mine:CRASH", typed="1\n")
    assert result.exit_code == 1
    assert "facedown check mine:CRASH --only someone-can-always-move" in result.stderr


def test_it_can_be_played(facedown):
    result = facedown("play", "mine:GAME", typed="1\n" * 3)
    assert "Toy" in result.stdout
    assert "You left" not in result.stdout


@pytest.mark.parametrize("command", ["play", "simulate", "sandbox", "check", "balance"])
def test_each_command_refuses_a_missing_module(facedown, command):
    result = facedown(command, "mien:GAME")
    assert result.exit_code == 2
    assert result.stderr == "Cannot use mien:GAME: there is no module mien, in this folder or installed.\n"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("mine:game", "mine has no game. It has GAME, LEAK"),
        ("mine:Toy", "not a Game"),
        ("typo:GAME", "typo.py, line 3"),
        ("unfinished:GAME", "unfinished.py, line 1"),
        ("needy:GAME", "No module named 'a_missing_library'"),
        ("leaver:GAME", "Bye, now"),
        (":GAME", "not a module and a name"),
        ("my game:a:b", "not a module and a name"),
    ],
)
def test_a_bad_module_or_name_is_one_line(facedown, typed, cause):
    result = facedown("check", typed)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


async def test_a_worker_searches_and_draws_it_even_beside_a_file_named_like_one_of_ours(tmp_path):
    (tmp_path / "engine.py").write_text("raise SystemExit")
    catalogue, workers = catalogue_with("mine:GAME"), Workers(1)
    play, _ = deal(catalogue.first, 2, 0)
    scene = play.screen(0).picture.scene
    try:
        with hosting(catalogue):
            assert await workers.run(_hard, "toy", play.view(0), 0) in play.moves(0)
            assert await workers.run(type(scene).render, scene, ["Ada", "Bo"]) == scene.render(["Ada", "Bo"])
    finally:
        workers.close()


async def test_the_sandbox_deals_it(tmp_path):
    settings = Settings(db=tmp_path / "sandbox.db", pace=0, workers=0, icons=False)
    async with opened(settings, 0, kept=False, catalogue=catalogue_with("mine:GAME")) as preview:
        ada = preview.viewers[0]
        await ada.slash(preview.channel, "play", game="toy")
        await ada.click(preview.channel.last_message, label="Start")
        hand = ada.user.dm_channel.last_message
        assert pictures(hand)
        assert any(label.startswith("Play ") for label in labels(hand))
