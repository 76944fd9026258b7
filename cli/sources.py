"""Games that are named by where they are, as `module:NAME`, and need not be installed."""

import re
import sys
import tomllib
from contextlib import suppress
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from pathlib import Path
from sysconfig import get_path
from traceback import FrameSummary, extract_tb

from engine.catalogue.discovery import GROUP, BadGame, load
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


def on_disk(typed: str) -> tuple[str, Path] | None:
    """The source in a package's folder, or in a file that is no module of this folder, and where to look."""
    where, name, *_ = (*re.split(r":(\w*)$", typed.strip(" \t\r\n\"'")), "")
    path = Path(where)
    with suppress(OSError, ValueError, LookupError):
        if path.suffix == ".py" and path.is_file() and not all(map(str.isidentifier, path.parent.parts)):
            module = path.resolve().parent if path.stem == "__init__" else path.resolve().with_suffix("")
            return f"{module.name}:{name or 'GAME'}", module.parent
        if where and not name:
            project = tomllib.loads((path / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
            source, *_ = project["entry-points"][GROUP].values()
            return source, (path / "src" if (path / "src").is_dir() else path).resolve()
    return None


def imported(source: str, folder: Path | None = None) -> AnyGame:
    """From this folder or the current one, or else from wherever Python finds it. Raises `BadGame`."""
    module, _, name = source.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *name.split("."))):
        raise BadGame("that is not a module and a name, such as mine.rules:GAME")
    _look_in(folder or Path.cwd())
    try:
        return load(source)
    except BadGame as why:
        raise BadGame(_explained(why, module, name)) from None


def _look_in(folder: Path) -> None:
    """Worker processes inherit the path. A designer's own `engine.py` must not take the place of ours."""
    if (here := str(folder)) not in sys.path:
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
