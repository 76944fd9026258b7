"""`board`, `hand` and `last`, which are answered in words."""

from collections.abc import Sequence
from enum import StrEnum

from engine.playthrough import Line
from engine.screen import Screen, Spoken
from engine.wording import count, tidy

MOST_LINES = 12


class Question(StrEnum):
    BOARD = "board"
    HAND = "hand"
    LAST = "last"


def asked(typed: str) -> Question | None:
    """
    >>> asked("My hand?"), asked("hammer 3")
    (<Question.HAND: 'hand'>, None)
    """
    word = tidy(typed).removeprefix("/").removeprefix("my ").removeprefix("the ")
    return next((question for question in Question if question == word), None)


def answer(question: Question, screen: Screen, seat: int | None, log: Sequence[Line], fresh: int) -> str:
    """For a seat, from its own screen. The last `fresh` lines of the log have been told since it acted."""
    spoken = screen.spoken or Spoken(board=screen.picture.alt, hand=screen.hand, prompt=screen.prompt)
    match question:
        case Question.BOARD:
            return f"{spoken.board}\n{spoken.prompt}".strip()
        case Question.HAND:
            return spoken.hand or "You have no cards in hand."
        case Question.LAST:
            return _latest(seat, log, fresh)


def _latest(seat: int | None, log: Sequence[Line], fresh: int) -> str:
    heard = [line.text for line in log if line.reaches(seat)]
    news = sum(line.reaches(seat) for line in log[max(len(log) - fresh, 0) :])
    lines = heard[-min(max(news, 1), MOST_LINES) :]
    if news > MOST_LINES:
        lines.insert(0, f"After {count(news - MOST_LINES, 'earlier event')}:")
    return "\n".join(lines) or "Nothing has happened yet."
