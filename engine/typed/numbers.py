"""Numbers in a typed move, which English writes in many ways: 4, four, 4s and fours."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_NAMES = (  # not words
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"  # not words
_VALUES = {name: value for value, name in enumerate(_NAMES.split())}
_VALUES |= {name: 10 * tens for tens, name in enumerate(_TENS.split(), 2)}
_TIMES = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")
_FIGURES = re.compile(r"([0-9]{1,9})(s?)")


class Number(NamedTuple):
    value: int
    plural: bool


def number(word: str) -> Number | None:
    """
    >>> number("sixes") == number("6s") == (6, True), number("ten"), number("tent")
    (True, Number(value=10, plural=False), None)
    """
    if found := _FIGURES.fullmatch(word):
        return Number(int(found[1]), bool(found[2]))
    stem = "six" if word == "sixes" else word.removesuffix("s")
    return Number(_VALUES[stem], stem != word) if stem in _VALUES else None


def readings(typed: Sequence[str]) -> list[list[str]]:
    """Without the sign in 3x4, and then with "twenty one" as one number.

    >>> readings(["3x4"])[0], readings(["twenty", "one", "4s"])[1]
    (['3', '4'], ['21', '4s'])
    """
    apart = _TIMES.sub(" ", " ".join(typed)).split()
    joined: list[str] = []
    for word in apart:
        if joined and _VALUES.get(joined[-1], 0) >= 20 and 0 < _VALUES.get(word, 0) < 10:
            joined[-1] = str(_VALUES[joined[-1]] + _VALUES[word])
        else:
            joined.append(word)
    return [apart, joined]
