"""Reads back whatever a screen, a hint or a suggestion shows, so that no game's parser has to."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.screen import Choice, named
from engine.wording import tidy

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""Japanese, where each character stands as a word."""
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|\S")


@lru_cache(4096)
def words(text: str) -> tuple[str, ...]:
    """
    >>> words("Crowbar 4, taking nothing."), words("🔨4")
    (('crowbar', '4', 'taking', 'nothing'), ('🔨', '4'))
    """
    return tuple(word for word in _WORD.findall(tidy(text)) if unicodedata.category(word[0])[0] != "P")


def forms(choice: Choice) -> set[str]:
    """Each way that it is shown: with its emoji, beside an icon, and to a screen reader."""
    shown = {choice.label, f"{choice.emoji} {choice.label}", choice.label.removeprefix(choice.glyph)}
    return {form.strip() for form in (*shown, choice.spoken)} - {""}


def matching(
    choices: Iterable[Choice], typed: str, names: Sequence[str], *, whole: bool = True
) -> list[Choice]:
    """Those that are shown as this text, or unless it must be `whole`, as text that starts with it."""
    wanted = words(typed)
    length = None if whole else len(wanted)

    def fits(form: str) -> bool:
        return words(named(form, names) if names else form)[:length] == wanted

    return [choice for choice in choices if wanted and any(map(fits, forms(choice)))]
