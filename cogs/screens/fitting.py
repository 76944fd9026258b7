"""Fits text into the part of a phone that a picture and its buttons leave free.

Discord does not say how it will wrap a line, so this reckons with a typeface that is wider than its own.
"""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from babel.dates import format_timedelta

from engine.language.recording import per_language
from engine.language.speaking import locale
from engine.writing import clipped, graphemes

WIDTH = 302
"""Of a message with no container, on a phone 390 pixels wide."""
LINE = 22
SMALL_LINE = 19.25

_SMALL_TYPE = 0.875
_BOLD_TYPE = 1.09
_QUOTE_INDENT = 16
_QUOTE_MARGINS = 8
_HEADING_MARGINS = 12
_EMOJI = 20
_FULL_WIDTH = 16
_WIDTHS = {
    character: width
    for width, characters in {
        0: "\u200d\u2068\u2069\ufe0f",
        4.3: "’'ijlJ!,.:;` \u00a0\u202f·¡",
        5.5: "()I-[]",
        6: "ft/\\",
        6.7: '{}r"',
        7.8: "?¿_csz„“”",
        8.5: "vxyFL",
        9.2: "aekEST*|0123456789$+<=>^~×«»",
        9.9: "bdghnopqußKPRVXYZ",
        10.5: "ABC#",
        12.6: "DGHU&NOQw…",
        15: "%@mMW",
    }.items()
    for character in characters
}
_WIDE = re.compile(r"[\u3000-\u30ff\u3400-\u9fff\uff01-\uff60]")
"""Japanese and Chinese, which have no spaces and break between any two letters."""
_NEVER_FIRST = "、。・ー」』\uff01\uff09\uff1a\uff1f"
_PIECE = re.compile(r"\\.|\*\*|.")


def small(markdown: str) -> str:
    """
    >>> small("Table 1")
    '-# Table 1'
    """
    return markdown and "\n".join([f"-# {line.removeprefix('-# ')}" for line in markdown.splitlines()])


def height(markdown: str) -> float:
    """
    >>> height("Play a card."), height("Play a card face down. The other goes into the last trick.")
    (22, 44)
    >>> height("éí" * 22), height("Ada " + "あ" * 16), height("Ada " + "あ" * 32 + "。")
    (22, 22, 44)
    """
    if not markdown:
        return 0
    quoted = markdown.startswith("> ") or "\n> " in markdown
    if "<t:" in markdown:
        for pattern, longest in _stand_ins().items():
            markdown = pattern.sub(longest, markdown)
    return sum(map(_line_height, markdown.splitlines())) + _QUOTE_MARGINS * quoted


def on_one_line(markdown: str) -> bool:
    return height(markdown) <= LINE


def shortened(names: Sequence[str], letters: int) -> list[str]:
    """Each keeps its start. To tell it from another, it keeps its end too, or takes its seat's number.

    >>> shortened(["Ada", "Bartholomew", "Player One", "Player Two", "Lady Ann Smith", "Lady Amy Smith"], 6)
    ['Ada', 'Barth…', 'Pla…ne', 'Pla…wo', 'Lad…5', 'Lad…6']
    """
    return list(_shortened(tuple(names), letters))


@lru_cache(4096)
def _shortened(names: tuple[str, ...], letters: int) -> Sequence[str]:
    if all(len(name) <= letters for name in names):
        return names
    forms = [_cuts(name, seat, letters) for seat, name in enumerate(names)]
    taken = Counter(form for each in forms for form in each)
    return [next((form for form in each if taken[form] == 1), each[-1]) for each in forms]


def _cuts(name: str, seat: int, letters: int) -> list[str]:
    if len(name) <= letters:
        return [name]
    stem, end = clipped(name, letters - 3), "".join(graphemes(name)[-2:])
    return [f"{clipped(name, letters - 1).rstrip()}…", f"{stem}…{end}", f"{stem}…{seat + 1}"]


def abridged(text: str, letters: int) -> str:
    """Cut after a word. A wide letter is a word by itself, and counts as two.

    >>> abridged("Ada takes the trick.", 12), abridged("トリックを取りました。", 12)
    ('Ada takes…', 'トリックを取…')
    """
    short = textwrap.shorten(_WIDE.sub(r"\g<0> ", text), letters, placeholder="…")
    return re.sub(f"(?<={_WIDE.pattern}) ", "", short)


def fitted(room: float, *parts: Sequence[str]) -> list[str]:
    """One form of each part. Parts come with the most important first, and forms with the fullest.

    A part whose last form is "" may be left out, and no part grows while one that could fit is missing.

    >>> fitted(44, ["Your move"], ["Ada 3\\nBo 5", "Bo leads", ""], ["Bo passed.", ""])
    ['Your move', 'Bo leads', '']
    """
    fullest = [forms[0] if forms else "" for forms in parts]
    if sum(map(height, fullest)) <= room:
        return fullest
    chosen = [forms[-1] if forms else "" for forms in parts]
    room -= sum(map(height, chosen))
    briefest = [[form for form in forms if form][-1:] for forms in parts]
    for offers in (briefest, parts):
        for number, forms in enumerate(offers):
            room += height(chosen[number])
            chosen[number] = next((form for form in forms if height(form) <= room), chosen[number])
            room -= height(chosen[number])
    return chosen


@lru_cache(4096)
def _line_height(line: str) -> float:
    if line.startswith("-# "):
        return SMALL_LINE * _lines(line[3:], WIDTH / _SMALL_TYPE)
    if line.startswith("> "):
        return LINE * _lines(line[2:], WIDTH - _QUOTE_INDENT)
    if line.startswith("### "):
        return LINE * _lines(f"**{line[4:]}**", WIDTH) + _HEADING_MARGINS
    return LINE * _lines(line, WIDTH) if line else 0


def _lines(line: str, width: float) -> int:
    if _at_most(line) <= width:
        return 1
    lines, used = 1, 0.0
    for *word, gap in _words(line):
        if used and used + sum(word) > width:
            lines, used = lines + 1, 0
        for letter in word:
            if used + letter > width:
                lines, used = lines + 1, 0
            used += letter
        used += gap
    return lines


def _at_most(line: str) -> float:
    """Its width if its marks were shown, which is quick to find and settles most lines."""
    plain, *parts = line.split("**")
    return sum(map(_width, plain)) + sum(map(_width, "".join(parts))) * _BOLD_TYPE


def _words(line: str) -> list[list[float]]:
    """The width of each letter of each word, and then of the gap after it."""
    words: list[list[float]] = [[]]
    bold = False
    for piece in _PIECE.findall(line):
        if piece == "**":
            bold = not bold
        elif piece == " ":
            words[-1].append(_WIDTHS[" "])
            words.append([])
        else:
            if _WIDE.match(piece) and piece not in _NEVER_FIRST:
                words[-1].append(0)
                words.append([])
            words[-1].append(_width(piece[-1]) * (_BOLD_TYPE if bold else 1))
    words[-1].append(0)
    return words


@per_language()
def _stand_ins() -> dict[re.Pattern[str], str]:
    """Discord's timestamps, at their longest."""
    soon = format_timedelta(59, threshold=60, add_direction=True, locale=locale())
    return {re.compile(r"<t:\d+:R>"): soon, re.compile(r"<t:\d+:t>"): "12:00 AM"}


@lru_cache(4096)
def _width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if (unaccented := unicodedata.normalize("NFD", character)[0]) in _WIDTHS:
        return _WIDTHS[unaccented]
    if unicodedata.combining(character):
        return 0
    if not (character.isalpha() or _WIDE.match(character)):
        return _EMOJI
    return _FULL_WIDTH if character.isupper() or unicodedata.east_asian_width(character) in "WF" else 11
