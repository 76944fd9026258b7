"""Typed moves for a game whose moves are their own labels, so that it needs no parser."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from engine.art.tabletop.pieces import legible
from engine.contract import Move, Rules, V
from engine.refusals import Unreadable
from engine.typed.cards import filled_in, in_words, with_spellings
from engine.typed.labels import words
from engine.typed.numbers import number, readings
from engine.wording import listed, tidy
from engine.words import tr, tr_n

SHORTEST = 3
"""Letters of a word that is cut short. Fewer would turn small talk into moves."""
MOST_OFFERED = 3
_FILLER = {"a", "an", "my", "of", "play", "the"}
_RUN = re.compile(r"\d+|\D+")
_WHO = re.compile(r"\{(\d+)\}")


@dataclass(frozen=True)
class Shorthand(Generic[V]):
    """Reads any words of a label, even cut short, that fit only one legal move."""

    rules: Rules[Any, V]
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Other words for those of a label."""

    def parse(self, view: V, text: str) -> Move:
        moves = self.rules.moves(view)
        if not moves:
            return text  # The caller knows better why there is none: whose turn it is, or that it is over.
        found = meant(text, moves) or meant(self._reworded(text), moves)
        if not found:
            raise Unreadable(self.rules.objection(view, text))
        if len(found) > 1:
            raise Unreadable(tr("Say which: {choices}.", choices=some_of(found)))
        return found[0]

    def describe(self, view: V, move: Move) -> str:
        return in_words(move)

    def _reworded(self, text: str) -> str:
        usual = {tidy(word): instead for word, instead in self.synonyms.items()}
        return " ".join(usual.get(word, word) for word in _words(text))


def meant(text: str, moves: Sequence[Move]) -> list[Move]:
    """Words keep their order, since 3 to 5 is not 5 to 3.

    >>> moves = ["Bid 3 fives", "Bid 4 fives", "Challenge", "Move 3 to 5"]
    >>> [meant(text, moves) for text in ("3 five", "chal", "four 5s", "5 to 3")]
    [['Bid 3 fives'], ['Challenge'], ['Bid 4 fives'], []]
    """
    typed = _words(text)
    if exact := [move for move in moves if _runs(_words(move)) == _runs(typed)]:
        return exact
    labels = {move: _words(with_spellings(move)) for move in moves}
    known = {word for label in labels.values() for word in label}
    wanted = [run for word in typed for run in ([word] if word in known else _runs([word]))]
    wanted = [word for word in wanted if word in known or word not in _FILLER]
    if _FILLER.issuperset(wanted):
        return []
    if found := [move for move, label in labels.items() if _within(wanted, label, _stands_for)]:
        return found
    return _by_numbers([word for word in typed if word in known or word not in _FILLER], moves)


def _by_numbers(typed: Sequence[str], moves: Sequence[Move]) -> list[Move]:
    """Numbers may be written another way if none is left out, so that "bid 6" is not "Bid 9 sixes"."""
    labels = {move: _words(in_words(move)) for move in moves}
    for reading in readings(typed):
        given = _numbers_in(reading)
        alike = [move for move, label in labels.items() if given and _numbers_in(label) == given]
        if found := [move for move in alike if _within(reading, labels[move], _counts_as)]:
            return found
    return []


def _numbers_in(parts: Sequence[str]) -> list[int]:
    return [found.value for found in map(number, parts) if found]


def some_of(moves: Sequence[Move]) -> str:
    """
    >>> some_of(["A", "B"]), some_of(list("ABCDEF"))
    ('`A` or `B`', '`A`, `B`, `C` or 3 other moves')
    """
    quoted = [f"`{legible(move)}`" for move in moves]
    if (rest := len(quoted) - MOST_OFFERED) > 1:
        quoted[MOST_OFFERED:] = [tr_n("{n} other move", "{n} other moves", rest)]
    return listed(quoted, "or")


def _words(text: str) -> Sequence[str]:
    """A `who` mark is shown as a name, so its number is not one that can be typed."""
    return words(_WHO.sub(r" who\1 ", filled_in(text)))


def _runs(parts: Sequence[str]) -> list[str]:
    return [run for word in parts for run in _RUN.findall(word)]


def _within(typed: Sequence[str], label: Sequence[str], fits: Callable[[str, str], bool]) -> bool:
    rest = iter(label)
    return all(any(fits(word, each) for each in rest) for word in typed)


def _counts_as(typed: str, word: str) -> bool:
    """A plural is never a bare figure: 4s may be the four of spades, and is not the 4♥."""
    given, wanted = number(typed), number(word)
    if given and wanted:
        return given.value == wanted.value and not (given.plural and word.isdigit())
    return _stands_for(typed, word)


def _stands_for(typed: str, word: str) -> bool:
    return typed == word or (len(typed) >= SHORTEST and word.isalpha() and word.startswith(typed))
