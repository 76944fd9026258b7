"""`.ci/check-wheel` goes on to install the package, and to run its tests and mypy."""

import sys
import tomllib
from pathlib import Path

import pytest

from engine.catalogue.discovery import load


@pytest.mark.parametrize(
    ("typed", "key", "title"),
    [
        ("my-game", "my-game", "My Game"),
        (" Liar's  Dice ", "liars-dice", "Liar's Dice"),
        ("random/", "random", "Random"),
        ("7_up", "7_up", "7 Up"),
    ],
)
def test_it_writes_a_package_whose_entry_point_is_a_game_with_that_key(
    facedown, monkeypatch, typed, key, title
):
    assert facedown("new-game", typed).exit_code == 0
    assert [path.name for path in Path().iterdir()] == [key]
    project = tomllib.loads(Path(key, "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["dependencies"] == []
    assert "optional-dependencies" not in project
    source = project["entry-points"]["facedown.games"][key]
    monkeypatch.syspath_prepend(key)
    game = load(source)
    module = sys.modules.pop(source.partition(":")[0])
    assert (game.key, game.title) == (key, title)
    assert len(Path(module.__file__).read_text(encoding="utf-8").splitlines()) <= 200


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((name, "cannot be a game's name") for name in ("", "../up", "a/b", "a--b", 'x"y', "été", "$key")),
        ("x" * 33, "at most 32 characters"),
        ("all", "a word that commands use"),
        ("HLM", "already used by the game hlm"),
        ("hammer_time", "already used by the game hammer-time"),
        ("broken", "already used by the game broken"),
        ("mine", "already exists"),
    ],
)
def test_a_name_that_will_not_do_is_refused_and_nothing_is_written(facedown, site, typed, why):
    site.add("broken", "1 / 0")
    Path("mine").mkdir()
    before = sorted(Path().rglob("*"))
    refused = facedown("new-game", typed)
    assert refused.exit_code == 2
    assert why in refused.stderr
    assert sorted(Path().rglob("*")) == before
