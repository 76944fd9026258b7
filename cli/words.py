"""`facedown words`: finds every message in the source, and brings a language's catalogs up to date."""

import ast
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from inspect import getmembers
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from discord.app_commands import Command, Group

from bot import COGS
from cogs.kit.translator import COMMAND, is_title
from engine.language.catalogs import NOUN, folder_for

ROOT = Path(__file__).parents[1]
NOTE = "# To translators:"
HEADER = "# Translated by a language model, and not checked by a native speaker."


class Found(NamedTuple):
    english: str | tuple[str, str]
    sense: str | None = None


def templates(root: Path = ROOT) -> dict[Path, Catalog]:
    """By `words` folder. A file's messages go to the nearest one above it."""
    files = sorted([*root.glob("cogs/**/*.py"), *root.glob("engine/**/*.py")])
    return {folder: template(folder) for folder in map(folder_for, files)}


@cache
def template(folder: Path) -> Catalog:
    catalog = Catalog()
    for file in sorted(file for file in folder.parent.glob("**/*.py") if folder_for(file) == folder):
        source = file.read_text(encoding="utf-8")
        lines, place = ["", *source.splitlines()], file.relative_to(folder.parent).as_posix()
        calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            _, noted, note = lines[call.lineno - 1].partition(NOTE)
            for english, sense in _messages(call):
                catalog.add(
                    english, None, [(place, 0)], auto_comments=[note.strip()] * bool(noted), context=sense
                )
    if folder.parts[-2:] == ("cogs", "words"):
        for english, sense in _in_commands():
            catalog.add(english, None, [("commands", 0)], context=sense)
    return catalog


def update(code: str, wanted: dict[Path, Catalog]) -> Iterator[tuple[Path, int]]:
    """Keeps what is translated, and drops what is unused. Yields each file, and how many it lacks."""
    for folder, template in wanted.items():
        path = folder / f"{code}.po"
        catalog = read(path) if path.is_file() else _new(code)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalog)
        yield path, sum(not message.string or "" in list(message.string) for message in catalog if message.id)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, path.stem)


def write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def _new(code: str) -> Catalog:
    team = "Facedown"
    return Catalog(
        code,
        header_comment=HEADER,
        project=team,
        version="1",
        msgid_bugs_address=team,
        last_translator=team,
        language_team=team,
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def _in_commands() -> Iterator[Found]:
    for cog in COGS:
        for _, command in getmembers(cog, lambda member: isinstance(member, Command | Group)):
            options = command.parameters if isinstance(command, Command) else []
            for name, about in [
                (command.name, command.description),
                *((o.display_name, o.description) for o in options),
            ]:
                yield from (Found(name, COMMAND), Found(about))
            yield from (
                Found(choice.name) for o in options for choice in o.choices if not is_title(choice.name)
            )


def _messages(call: ast.Call) -> list[Found]:
    texts = [getattr(each, "value", None) for each in call.args]
    match getattr(call.func, "id", None), texts:
        case "tr" | "later", [str(text), *_]:
            return [Found(text)]
        case "tr_as" | "later_as", [str(sense), str(text), *_]:
            return [Found(text, sense)]
        case "tr_n", [str(one), str(many), *_]:
            return [Found((one, many))]
        case "count", [_, str(one), *many]:
            return [Found((f"{{n}} {one}", f"{{n}} {many[0] if many else one + 's'}"))]
        case "achievement", [str(title), str(deed)]:
            return [Found(title), Found(deed)]
        case "noun", [str(one)]:
            return [Found((f"{{n}} {one}", f"{{n}} {one}s")), Found(f"{one}s", NOUN)]
    return []
