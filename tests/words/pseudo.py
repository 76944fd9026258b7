"""A language made from the source: every message, in Cyrillic letters. Whatever stays in Latin was missed."""

import re
from contextlib import contextmanager
from functools import cache
from string import ascii_letters
from unittest.mock import patch

from cli.words import templates
from engine.art import sprites
from engine.art.canvas import Canvas
from engine.catalogue import GAMES
from engine.language import catalogs

PSEUDO = "bg"
"""Babel has to know it, for lists and ordinals."""

_SMALL = "абцдефгхижклмнопщрстувшчыз"
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
_KEPT = re.compile(r"(`[^`]+`|<[^<>]+>|\{[^{}]*\})")
_NOT_WORDS = re.compile(r"(?<!`)`[^`\n]+`(?!`)|<[^<>\n]+>|https?://\S+|\b[0-9a-f]{8,}\b")
_real = catalogs.translations


def disguised(text):
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(_KEPT.split(text)))


@cache
def _translations(folder, code):
    if code != PSEUDO:
        return _real(folder, code)
    forms = {}
    for message in filter(lambda message: message.id, templates().get(folder, ())):
        english = message.id if message.pluralizable else (message.id,)
        forms[message.context or "", english[0]] = tuple(map(disguised, english))
    return catalogs.Translations(forms, lambda n: int(n != 1))


catalogs.translations = _translations


def english_in(text, allowed=()):
    """Other than titles, names, and what is shown as code to be typed. Capitals alone pass, as notation."""
    for kept in sorted([*(game.title for game in GAMES.values()), *allowed], key=len, reverse=True):
        text = text.replace(kept, " ")
    return set(re.findall(r"[A-Za-z]*[a-z]{2,}", _NOT_WORDS.sub(" ", text)))


@contextmanager
def lettering_spy():
    """Collects the words that are drawn, on a canvas or in SVG."""
    drawn, render = [], sprites.resvg_py.svg_to_bytes

    def svg(*, svg_string, **options):
        drawn.extend(re.findall(r">([^<>]+)</(?:text|tspan)>", svg_string))
        return render(svg_string=svg_string, **options)

    def text(canvas, words, *rest, **options):
        drawn.append(words)
        return write(canvas, words, *rest, **options)

    write = Canvas.text
    with patch.object(sprites.resvg_py, "svg_to_bytes", svg), patch.object(Canvas, "text", text):
        yield drawn
