"""Choices set out in rows that do not wrap on a phone."""

from collections.abc import Sequence

from engine.kit import Choice, Menu, Row, fits_a_phone

MOST_ROWS = 2


def keypad(choices: Sequence[Choice], placeholder: str) -> tuple[Row | Menu, ...]:
    """Buttons, or a menu on the rare turn when they would push the picture off the screen."""
    rows: list[list[Choice]] = []
    for choice in choices:
        if rows and fits_a_phone([*rows[-1], choice]):
            rows[-1].append(choice)
        else:
            rows.append([choice])
    if len(rows) > MOST_ROWS:
        return (Menu(placeholder, tuple(choices)),)
    return tuple(Row(tuple(row)) for row in rows)
