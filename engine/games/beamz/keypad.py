"""Choices set out in rows that do not wrap on a phone."""

from collections.abc import Sequence

from engine.screen import MAX_BUTTONS_IN_ROW, Choice, Menu, Row

MOST_ROWS = 2

# In a phone's pixels.
_ROW, _GAP, _PADDING, _LETTER, _ICON = 302, 8, 24, 9, 28


def keypad(choices: Sequence[Choice], placeholder: str) -> tuple[Row | Menu, ...]:
    """Buttons, or a menu on the rare turn when they would push the picture off the screen."""
    rows: list[list[Choice]] = []
    for choice in choices:
        if rows and _fit([*rows[-1], choice]):
            rows[-1].append(choice)
        else:
            rows.append([choice])
    if len(rows) > MOST_ROWS:
        return (Menu(placeholder, tuple(choices)),)
    return tuple(Row(tuple(row)) for row in rows)


def _fit(row: Sequence[Choice]) -> bool:
    return len(row) <= MAX_BUTTONS_IN_ROW and sum(map(_width, row)) + _GAP * (len(row) - 1) <= _ROW


def _width(choice: Choice) -> int:
    """With its icon, which is wider than the glyph that it replaces."""
    label = choice.label.removeprefix(choice.glyph).strip()
    return _PADDING + _LETTER * len(label) + _ICON * bool(choice.icon)
