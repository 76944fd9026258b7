"""Words as data: what was said, kept so that it can be said again in any language.

While something is recorded, each phrase in it is noted with its arguments and gives a mark in place of its
words. Marks survive being joined and put into other phrases, so the code that says it is the usual code.
"""

import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache, wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar, cast

import msgspec

from engine.language.speaking import ENGLISH, language, speaking

P = ParamSpec("P")
T = TypeVar("T")

_MARK = re.compile("\ue000([0-9]+)\ue001")
_tape: ContextVar[list[Any] | None] = ContextVar("tape", default=None)
_phrases: dict[str, Callable[..., str]] = {}


def phrase(name: str) -> Callable[[Callable[P, str]], Callable[P, str]]:
    """For a function of plain data whose words depend on the language. Its name and arguments are stored."""

    def register(say: Callable[P, str]) -> Callable[P, str]:
        @wraps(say)
        def say_or_note(*arguments: P.args, **named: P.kwargs) -> str:
            if (tape := _tape.get()) is None:
                return say(*arguments, **named)
            tape.append([name, *(signature(say).bind(*arguments, **named).args if named else arguments)])
            return f"\ue000{len(tape) - 1}\ue001"

        _phrases[name] = say
        return say_or_note

    return register


def record(say: Callable[[], str]) -> str:
    """JSON for `replay`, or "" if nothing in it depends on the language."""
    tape: list[Any] = []
    token = _tape.set(tape)
    try:
        with speaking(ENGLISH):
            frame = say()
    finally:
        _tape.reset(token)
    return msgspec.json.encode([frame, *tape]).decode() if tape else ""


def per_language(size: int | None = 128) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result has words in it."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        cached: Callable[..., T] = lru_cache(size)(lambda _, *arguments, **named: make(*arguments, **named))

        @wraps(make)
        def made(*arguments: P.args, **named: P.kwargs) -> T:
            if _tape.get() is not None:
                return make(*arguments, **named)
            return cached(language(), *arguments, **named)

        return made

    return decorate


@per_language(4096)
def replay(recorded: str) -> str:
    frame, *tape = msgspec.json.decode(recorded)
    said: list[str] = []

    def filled(part: Any) -> Any:
        if isinstance(part, str):
            return _MARK.sub(lambda mark: said[int(mark[1])], part)
        if isinstance(part, dict):
            return {key: filled(value) for key, value in part.items()}
        return list(map(filled, part)) if isinstance(part, list) else part

    for name, *arguments in tape:
        said.append(_phrases[name](*filled(arguments)))
    return cast(str, filled(frame))
