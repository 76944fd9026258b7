"""Whether a row of buttons fits a phone, where one that is too wide wraps."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine.art.lettering import text_width
from engine.screen import MAX_BUTTONS_IN_ROW, Choice

# In a phone's pixels.
_ROW, _GAP, _PADDING, _ICON, _TYPE = 302, 8, 24, 28, 14
_DOUBT = 5
_WIDER = 1.045
"""The phone's typeface, against ours."""


def fits_a_phone(row: Sequence[Choice]) -> bool:
    """
    >>> fits_a_phone([Choice("Hold")] * 4), fits_a_phone([Choice("Hold", icon="anchor")] * 4)
    (True, False)
    """
    return len(row) <= MAX_BUTTONS_IN_ROW and _span(row) <= _ROW


def may_fit_a_phone(row: Sequence[Choice]) -> bool:
    """For a row that has much to lose by being cut down, since long labels are reckoned a little wide.

    >>> [may_fit_a_phone([Choice(label)] * 2) for label in ("Screwdriver 1 +10", "Schraubstock 1 +10")]
    [True, False]
    """
    return len(row) <= MAX_BUTTONS_IN_ROW and _span(row) <= _ROW + _DOUBT


def _span(row: Sequence[Choice]) -> float:
    return sum(map(_width, row)) + _GAP * (len(row) - 1)


def _width(choice: Choice) -> float:
    """With its icon, which is wider than the glyph that it replaces."""
    return (
        _PADDING + _label_width(choice.label.removeprefix(choice.glyph).strip()) + _ICON * bool(choice.icon)
    )


@lru_cache(1024)
def _label_width(label: str) -> float:
    """The phone's digits are all as wide as our 4."""
    return _WIDER * text_width(re.sub("[0-9]", "4", label), _TYPE)
