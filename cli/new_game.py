"""`facedown new-game`: a package with a small game in it, ready to be installed and changed."""

import re
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from string import Template, capwords
from tempfile import TemporaryDirectory

from cli.arguments import BadArgument
from engine.catalogue import GAMES
from engine.catalogue.collection import squeezed
from engine.catalogue.discovery import GROUP, LONGEST_KEY, RESERVED

_NAME = re.compile(r"[A-Za-z0-9]+(?:[ _'’-][A-Za-z0-9]+)*")


def create(typed: str) -> str:
    """Write the package in a new folder, whole or not at all. Returns its key, which names the folder."""
    name = " ".join(typed.strip().strip("\"'").removesuffix("/").split())
    key = _key_for(name)
    folder = Path(key)
    if folder.exists() or folder.is_symlink():
        raise BadArgument(f"{folder.absolute()} already exists. Move it, or choose another name.")
    title = capwords(re.sub("[_-]", " ", name)) if name.islower() else name
    try:
        with TemporaryDirectory(dir=".", prefix=f".{key}-") as scratch:
            for path, text in _package(key, title).items():
                file = Path(scratch, key, path)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, encoding="utf-8")
            Path(scratch, key).rename(folder)
    except OSError as error:
        raise BadArgument(f"{folder.absolute()} cannot be written: {error.strerror}.") from None
    return key


def _key_for(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise BadArgument(
            f"{name!r} cannot be a game's name. Use letters from a to z and digits, with single hyphens or"
            " spaces between words, as in liars-dice. The package is made in the current folder."
        )
    key = re.sub("['’]", "", name.lower()).replace(" ", "-")
    if len(key) > LONGEST_KEY:
        raise BadArgument(f"A key has at most {LONGEST_KEY} characters, and {key!r} has {len(key)}.")
    if key in RESERVED:
        raise BadArgument(f"{key!r} is a word that commands use. Choose another name.")
    # Entry points are only listed, so a game that is installed but broken still keeps its key.
    used = {name: game.key for game in GAMES.values() for name in (game.key, game.title)}
    used |= {entry.name: entry.name for entry in entry_points(group=GROUP)}
    if holder := next((used[name] for name in used if squeezed(name) == squeezed(key)), None):
        raise BadArgument(f"{key!r} is already used by the game {holder}. Choose another name.")
    return key


def _package(key: str, title: str) -> dict[str, str]:
    """The module has a prefix, so that no key can hide `random`, `engine` or anything else installed."""
    module = f"facedown_{key.replace('-', '_')}"

    def read(name: str) -> str:
        return files("cli.template").joinpath(name).read_text(encoding="utf-8")

    def filled(name: str) -> str:
        return Template(read(f"{name}.in")).substitute(key=key, title=title, module=module)

    game = read("game.py").replace('key = "tricks"', f'key = "{key}"')
    return {
        "pyproject.toml": filled("pyproject.toml"),
        "README.md": filled("README.md"),
        f"{module}/__init__.py": game.replace('title = "Tricks"', f'title = "{title}"'),
        f"{module}/py.typed": "",
        "tests/test_game.py": filled("test_game.py"),
    }
