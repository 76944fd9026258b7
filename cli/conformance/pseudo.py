"""A language made from the source: every message, in Cyrillic letters. Whatever stays in Latin was missed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import Any
from unittest.mock import patch

import resvg_py

from engine.art.canvas import Canvas
from engine.language import catalogs
from engine.language.speaking import speaking

PSEUDO = "bg"
"""Babel has to know it, for lists and ordinals."""

_SMALL = "абцдефгхижклмнопщрстувшчыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT = re.compile(r"(`[^`]+`|<[^<>]+>|\{[^{}]*\})")
_NOT_WORDS = re.compile(r"(?<!`)`[^`\n]+`(?!`)|<[^<>\n]+>|https?://\S+|\b[0-9a-f]{8,}\b")
_real = catalogs.translations


def disguised(text: str) -> str:
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(_KEPT.split(text)))


@cache
def translations(folder: Path, code: str) -> catalogs.Translations:
    """Stands in for `catalogs.translations`."""
    if code != PSEUDO:
        return _real(folder, code)
    from cli.words import template  # It loads the whole bot, which only a translated game should wait for.

    forms = {}
    for message in filter(lambda message: message.id, template(folder)):
        english = (message.id,) if isinstance(message.id, str) else message.id
        forms[message.context or "", english[0]] = tuple(map(disguised, english))
    return catalogs.Translations(forms, lambda n: int(n != 1))


@contextmanager
def speaking_pseudo() -> Iterator[None]:
    with patch.object(catalogs, "translations", translations), speaking(PSEUDO):
        yield


def english_in(text: str, allowed: Iterable[str] = ()) -> set[str]:
    """Other than what is allowed, or is shown as code to be typed. Capitals alone pass, as notation."""
    for kept in sorted(allowed, key=len, reverse=True):
        text = text.replace(kept, " ")
    return set(re.findall(r"[A-Za-z]*[a-z]{2,}", _NOT_WORDS.sub(" ", text)))


@contextmanager
def lettering_spy() -> Iterator[list[str]]:
    """Collects the words that are drawn, on a canvas or in SVG."""
    drawn: list[str] = []
    render, write = resvg_py.svg_to_bytes, Canvas.text

    def svg(*, svg_string: str, **options: Any) -> object:
        drawn.extend(re.findall(r">([^<>]+)</(?:text|tspan)>", svg_string))
        return render(svg_string=svg_string, **options)

    def text(canvas: Canvas, words: str, *rest: Any, **options: Any) -> object:
        drawn.append(words)
        return write(canvas, words, *rest, **options)

    with patch.object(resvg_py, "svg_to_bytes", svg), patch.object(Canvas, "text", text):
        yield drawn
