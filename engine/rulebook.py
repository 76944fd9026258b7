"""Each game's rules for players: the `rules.md` beside its `rules.py`, a page to a heading."""

from functools import cache
from inspect import getfile
from pathlib import Path

from engine.contract import AnyGame

RULING = "⚖️"
LEGEND = f"{RULING} marks our ruling, where the published rules are silent. The rest is the designer's."
MAX_PAGE = 3000


def provenance(game: AnyGame) -> str:
    """Whose game it is, and which of its rules are theirs."""
    return f"{game.credit}. {game.legend or LEGEND}"


@cache
def pages(game: AnyGame) -> dict[str, str]:
    """Each `## Heading` and its text, with wrapped lines joined, since Discord keeps every line break."""
    source = Path(getfile(game.state)).with_name("rules.md").read_text(encoding="utf-8")
    sections = (section.partition("\n") for section in source.split("\n## ")[1:])
    return {heading.strip(): body.replace("\n  ", " ").strip() for heading, _, body in sections}
