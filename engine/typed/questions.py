"""`board`, `hand` and `last`, which are answered in words."""

from collections.abc import Sequence
from enum import StrEnum

from engine.language.catalogs import later_as
from engine.playthrough import Line
from engine.screen import Screen, Spoken
from engine.typed.glossary import in_english
from engine.words import tr, tr_n

MOST_LINES = 12
FOR_HELP = later_as("typed", "help"), later_as("typed", "rules"), later_as("typed", "hint")


class Question(StrEnum):
    BOARD = later_as("typed", "board")
    HAND = later_as("typed", "hand")
    LAST = later_as("typed", "last")


def asked(typed: str) -> Question | None:
    """
    >>> asked("My hand?"), asked("hammer 3")
    (<Question.HAND: 'hand'>, None)
    """
    word = in_english(typed).removeprefix("/").removeprefix("my ").removeprefix("the ")
    return next((question for question in Question if question == word), None)


def answer(question: Question, screen: Screen, seat: int | None, log: Sequence[Line], fresh: int) -> str:
    """For a seat, from its own screen. The last `fresh` lines of the log have been told since it acted."""
    spoken = screen.spoken or Spoken(board=screen.picture.alt, hand=screen.hand, prompt=screen.prompt)
    match question:
        case Question.BOARD:
            return f"{spoken.board}\n{spoken.prompt}".strip()
        case Question.HAND:
            return spoken.hand or tr("You have no cards in hand.")
        case Question.LAST:
            return _latest(seat, log, fresh)


def _latest(seat: int | None, log: Sequence[Line], fresh: int) -> str:
    heard = [line.worded for line in log if line.reaches(seat)]
    news = sum(line.reaches(seat) for line in log[max(len(log) - fresh, 0) :])
    lines = heard[-min(max(news, 1), MOST_LINES) :]
    if news > MOST_LINES:
        lines.insert(0, tr_n("After {n} earlier event:", "After {n} earlier events:", news - MOST_LINES))
    return "\n".join(lines) or tr("Nothing has happened yet.")
