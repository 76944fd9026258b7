"""Games that are named by where they are, as `module:NAME`, and need not be installed."""

import re
import sys
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from pathlib import Path
from sysconfig import get_path
from traceback import FrameSummary, extract_tb

from engine.catalogue.discovery import BadGame, load
from engine.contract import AnyGame, Game

_ROOT = Path(__file__).parents[1]
_OURS = ("bot", "cli", "cogs", "db", "engine")


def source_in(typed: str) -> str:
    """Or "" if it is not one. A shell completes a module as a path, so that will do too.

    >>> source_in("./games/mine.py:GAME"), source_in("mine.py"), source_in("mine")
    ('games.mine:GAME', 'mine:GAME', '')
    """
    module, colon, name = (part.strip() for part in typed.strip(" \t\r\n\"'").partition(":"))
    if not colon and not module.endswith(".py"):
        return ""
    parts = re.split(r"[./\\]+", module.removesuffix(".py"))
    return f"{'.'.join(filter(None, parts))}:{name or 'GAME'}"


def imported(source: str) -> AnyGame:
    """From the current folder, or else from wherever Python finds it. Raises `BadGame`."""
    module, _, name = source.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *name.split("."))):
        raise BadGame("that is not a module and a name, such as mine.rules:GAME")
    _look_here()
    try:
        return load(source)
    except BadGame as why:
        raise BadGame(_explained(why, module, name)) from None


def _look_here() -> None:
    """Worker processes inherit the path. A designer's own `engine.py` must not take the place of ours."""
    if (here := str(Path.cwd())) not in sys.path:
        invalidate_caches()
        clashes = any(PathFinder.find_spec(name, [here]) for name in _OURS)
        sys.path.insert(len(sys.path) if clashes else 0, here)


def _explained(why: BadGame, module: str, name: str) -> str:
    error = why.__cause__
    if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
        return f"there is no module {error.name}, in this folder or installed"
    if isinstance(error, AttributeError) and module in sys.modules:
        held = [each for each, value in vars(sys.modules[module]).items() if isinstance(value, Game)]
        if not games_frames(error):
            return f"{module} has no {name}. It has {', '.join(held) or 'no Game'}"
    frames = games_frames(error) if error else []
    return f"{why} ({frames[-1].filename}, line {frames[-1].lineno})" if frames else str(why)


def reference(game: AnyGame) -> str:
    """Its `module:NAME`, or "" if it was made on the fly. A module near its state's is preferred."""
    home = game.state.__module__.split(".")
    near = [".".join(home[:length]) for length in range(len(home), 0, -1)]
    for module in (*near, *sorted(sys.modules, key=lambda name: "test" in name)):
        names = dict(getattr(sys.modules.get(module), "__dict__", {}))
        for name, value in names.items():
            if value is game and getattr(names.get("__spec__"), "name", "") == module:  # It was imported.
                return f"{module}:{name}"
    return ""


def games_frames(error: BaseException) -> list[FrameSummary]:
    """Those of its traceback that are neither Facedown's nor Python's, the innermost last."""
    return [frame for frame in extract_tb(error.__traceback__) if _is_a_games(frame.filename)]


def _is_a_games(file: str) -> bool:
    path = Path(file)
    if any(path.is_relative_to(_ROOT / folder) for folder in _OURS):
        return path.is_relative_to(_ROOT / "engine" / "games")
    standard = path.is_relative_to(get_path("stdlib")) and not path.is_relative_to(get_path("purelib"))
    return not standard and not file.startswith("<")
