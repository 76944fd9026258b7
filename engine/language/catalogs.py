"""Translations. Each `words` package has a gettext catalog for each language, such as `es.po`."""

import gettext
import logging
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from babel import Locale, negotiate_locale
from babel.messages import Catalog
from babel.messages.pofile import read_po

from engine.language.recording import phrase
from engine.language.speaking import ENGLISH, language

log = logging.getLogger(__name__)

Value: TypeAlias = str | int

HOUSE = Path(__file__).parents[1] / "words"
NOUN, TYPED = "noun", "typed"
"""The senses of a plural on its own, and of a word that is only ever typed."""


class Translations(NamedTuple):
    forms: Mapping[tuple[str, str], tuple[str, ...]]
    """By sense and English."""
    plural: Callable[[int], int]

    @classmethod
    def of(cls, catalog: Catalog) -> "Translations":
        forms = {
            (message.context or "", _each(message.id)[0]): _each(message.string)
            for message in catalog
            if message.id and not message.fuzzy and all(_each(message.string))
        }
        return cls(forms, gettext.c2py(catalog.plural_expr))


_folders: dict[str, Path] = {}


class Words:
    """One folder's messages. Each is a whole sentence or label, with its values named in braces."""

    def __init__(self, package: str) -> None:
        self._name = package.split(".")[-2]
        _folders[self._name] = Path(next(iter(sys.modules[package].__path__)))

    def tr(self, text: str, /, **values: Value) -> str:
        return _worded(self._name, text, values)

    def tr_as(self, sense: str, text: str, /, **values: Value) -> str:
        """For English that means two things, such as a *draw*."""
        return _worded(self._name, text, values, sense)

    def tr_n(self, one: str, many: str, n: int, /, **values: Value) -> str:
        """Either can show the number, as `{n}`."""
        return counted(self._name, one, many, n, values)


def later(text: str) -> str:
    """Marks a constant as a message. It stays English until it is given to any `tr`."""
    return text


def later_as(_sense: str, text: str) -> str:
    return text


def noun(singular: str) -> str:
    """Marks a constant that will be given to `wording.count`."""
    return singular


@cache
def folder_for(source: Path) -> Path:
    """The nearest `words` folder above a source file. A game of plain strings has only the engine's.

    One that is neither imported nor translated is somebody else's, such as a package installed beside a game.
    """
    found = (above / "words" for above in source.parents)
    return next((each for each in found if each in _folders.values() or any(each.glob("*.po"))), HOUSE)


@cache
def offered() -> dict[str, str]:
    """Each language's code, and what it calls itself."""
    codes = [ENGLISH, *sorted(file.stem for file in HOUSE.glob("*.po"))]
    names = (Locale.parse(code).display_name or code for code in codes)
    return {code: name[0].upper() + name[1:] for code, name in zip(codes, names, strict=True)}


@cache
def nearest(tag: str) -> str:
    """The language that is offered for a tag such as `es-419`, or else English."""
    return negotiate_locale([tag.replace("-", "_")], offered()) or ENGLISH


@cache
def translations(folder: Path, code: str) -> Translations:
    path = folder / f"{code}.po"
    if not path.is_file():
        return Translations({}, int)
    try:
        with path.open("rb") as file:
            return Translations.of(read_po(file, code))
    except (OSError, ValueError, LookupError) as error:  # Any message may be looked for in any game's.
        log.warning("%s cannot be read, so its messages stay English: %s", path, error)
        return Translations({}, int)


@phrase("n")
def counted(folder: str, one: str, many: str, n: int, values: Mapping[str, Value]) -> str:
    return (_translated(folder, "", one, n) or (one if n == 1 else many)).format(n=n, **values)


@phrase("t")
def _worded(folder: str, text: str, values: Mapping[str, Value], sense: str = "") -> str:
    """It is formatted once, so no value is ever read as a template."""
    template = _translated(folder, sense, text) or text
    return template.format_map(values) if values else template


def _translated(first: str, sense: str, text: str, n: int | None = None) -> str:
    """A constant may be one folder's and be shown by another, so every folder is tried."""
    if (code := language()) != ENGLISH:
        for folder in filter(None, (_folders.get(first), *_folders.values())):
            forms, plural = translations(folder, code)
            if found := forms.get((sense, text)):
                return found[0 if n is None or len(found) == 1 else plural(n)]
    return ""


def _each(forms: object) -> tuple[str, ...]:
    return tuple(forms) if isinstance(forms, list | tuple) else (str(forms or ""),)
