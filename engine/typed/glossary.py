"""Puts the words of a typed line into English, for parsers that know no other language.

In a catalog, each way of typing a word is a term, and so is each of a game's short messages.
"""

import re
from pathlib import Path

from engine.language.catalogs import HOUSE, TYPED, translations
from engine.language.recording import per_language
from engine.language.speaking import ENGLISH, language
from engine.wording import tidy

LONGEST_TERM = 3
"""English words."""
_LATIN = "a-zß-ÿ"


def in_english(typed: str, folder: Path = HOUSE) -> str:
    """Tidied. A game's folder knows its moves, and the engine's such words as `hand` and `help`."""
    if language() == ENGLISH:
        return tidy(typed)
    terms, pattern = _glossary(folder)
    return tidy(pattern.sub(lambda found: f" {terms[found[0]]} ", tidy(typed)) if terms else typed)


@per_language()
def _glossary(folder: Path) -> tuple[dict[str, str], re.Pattern[str]]:
    terms: dict[str, str] = {}
    for (sense, english), (form, *_) in translations(folder, language()).forms.items():
        if sense == TYPED:
            terms |= {tidy(way): tidy(english) for way in form.split("|")}
        elif folder != HOUSE and "{" not in english and len(english.split()) <= LONGEST_TERM:
            terms.setdefault(tidy(form), tidy(english))
    terms.pop("", None)
    longest_first = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return terms, re.compile(rf"(?<![{_LATIN}])(?:{longest_first})(?![{_LATIN}])")
