"""The language that is being spoken. Whoever knows the reader sets it, so nobody has to pass it on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from babel import Locale

ENGLISH = "en"

_spoken = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def speak(code: str) -> None:
    """For the rest of this task."""
    _spoken.set(code)


def locale() -> Locale:
    """For Babel's lists, ordinals and dates."""
    return _locale(language())


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en_GB" if code == ENGLISH else code)
