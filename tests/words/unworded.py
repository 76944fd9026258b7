"""Finds English in the source that is not a message: `python -m tests.words.unworded engine/games/hlm`.

It sees the refusals that no played game comes upon. A statement marked `# not words` is passed over.
"""

import ast
import re
import sys
from pathlib import Path

from engine.catalogue import GAMES

MARK = "# not words"
MESSAGES = {"tr", "tr_as", "tr_n", "later", "later_as", "noun", "achievement", "count"}
NOT_SHOWN = {
    "compile",
    "TypeVar",
    "TypeVarTuple",
    "ParamSpec",
    "Counter",
    "Gauge",
    "Histogram",
    "ContextVar",
    "SecretChance",
}
NOT_SHOWN |= {"ValueError", "TypeError", "RuntimeError", "ConnectionError", "BadRecord", "Annotated", "cast"}
NOT_SHOWN |= {"NotImplementedError", "DatabaseProblem", "Unfinished"}
COMMANDS = {"command", "describe", "Group", "ContextMenu"}
"""Discord asks for these by their English."""
TITLES = {game.title for game in GAMES.values()}
_PROSE = re.compile(
    r"(?:^|[ *(])[a-z]{2,}[,.:]? +[*(]*[A-Za-z{]|[}A-Za-z][*,.:]* +[a-z]{2,}|(?:^|[ *])[A-Z][a-z]+\b"
)
_CODE = re.compile(r"""=["']|^\s*<[a-z/]|^M[ \d{]|\b(?:SELECT|INSERT|DELETE|UPDATE) """)


def unworded(file):
    source = file.read_text(encoding="utf-8")
    return list(_found(ast.parse(source), ["", *source.splitlines()]))


def _found(node, lines):
    if _passed_over(node, lines):
        return
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if name in NOT_SHOWN | COMMANDS or getattr(getattr(node.func, "value", None), "id", "") == "log":
            return
        if name in MESSAGES:
            values = [each for each in node.args if not isinstance(each, ast.Constant)]
            yield from (
                (each.lineno, "(not a literal)") for each in values if isinstance(each, ast.JoinedStr)
            )
            for value in (*values, *node.keywords):
                yield from _found(value, lines)
            return
    if (text := _text(node)) and text not in TITLES and _PROSE.search(text) and not _CODE.search(text):
        yield node.lineno, text
        return
    for field, children in ast.iter_fields(node):
        for child in children if isinstance(children, list) else [children]:
            inner = isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)
            if isinstance(child, ast.AST) and field not in ("annotation", "returns") and not inner:
                yield from _found(child, lines)


def _passed_over(node, lines):
    if isinstance(node, ast.Assert) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return True
    if isinstance(node, ast.FunctionDef) and node.name == "__repr__":
        return True
    exported = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__"
    return exported or (isinstance(node, ast.stmt) and MARK in lines[node.lineno])


def _text(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for line, text in unworded(file):
                print(f"{file}:{line}: {text[:90]!r}")
