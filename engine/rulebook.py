"""Each game's rules for players: the `rules.md` beside its `rules.py`, or `rules.es.md` and so on."""

from inspect import getfile
from pathlib import Path

from engine.contract import AnyGame
from engine.language.catalogs import later
from engine.language.recording import per_language
from engine.language.speaking import language
from engine.words import tr

RULING = "⚖️"
LEGEND = later("⚖️ marks our ruling, where the published rules are silent. The rest is the designer's.")
MAX_PAGE = 3000


def provenance(game: AnyGame) -> str:
    """Whose game it is, and which of its rules are theirs."""
    return tr("{credit}. {legend}", credit=tr(game.credit), legend=tr(game.legend or LEGEND))


@per_language()
def pages(game: AnyGame) -> dict[str, str]:
    """Each `## Heading` and its text, with wrapped lines joined, since Discord keeps every line break."""
    english = Path(getfile(game.state)).with_name("rules.md")
    translated = english.with_name(f"rules.{language()}.md")
    source = (translated if translated.is_file() else english).read_text(encoding="utf-8")
    sections = (section.partition("\n") for section in source.split("\n## ")[1:])
    return {heading.strip(): body.replace("\n  ", " ").strip() for heading, _, body in sections}
