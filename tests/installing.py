"""Packages of games, laid out as pip leaves them."""

import importlib
import shutil
import sys

PRELUDE = """\
from dataclasses import replace
from engine.games import hlm
from engine.games.beamz import solitaire
from engine.kit import CONTRACT

def like(key, game=hlm.GAME, **changes):
    return replace(game, **{"key": key, "title": key.title(), "icons": {}, **changes})

"""


class Site:
    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder / "site", monkeypatch
        self.folder.mkdir()
        monkeypatch.syspath_prepend(self.folder)

    def install(self, module, source, entries):
        """`entries` gives each key the name of its game in the module."""
        (self.folder / f"{module}.py").write_text(PRELUDE + source, encoding="utf-8")
        (about := self.folder / f"{module}-1.dist-info").mkdir()
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1\n")
        lines = (f"{key} = {module}:{name}\n" for key, name in entries.items())
        (about / "entry_points.txt").write_text("".join(["[facedown.games]\n", *lines]))
        self._monkeypatch.setitem(sys.modules, module, None)  # So that it is forgotten after the test.
        del sys.modules[module]
        importlib.invalidate_caches()

    def add(self, key, game=""):
        self.install(f"game_{key}", f"GAME = {game or f'like({key!r})'}", {key: "GAME"})

    def uninstall(self, key):
        shutil.rmtree(self.folder / f"game_{key}-1.dist-info")
        importlib.invalidate_caches()
