"""Each game's rules for players: its `rulebook`, or the `rules.md` (or `rules.es.md`) beside `rules.py`."""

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
    """Whose game it is, and which of its rules are theirs. It may say neither."""
    ruled = any(RULING in page for page in pages(game).values())
    credit, legend = tr(game.credit), tr(game.legend or LEGEND) if game.legend or ruled else ""
    return tr("{credit}. {legend}", credit=credit, legend=legend) if credit and legend else credit or legend


@per_language()
def pages(game: AnyGame) -> dict[str, str]:
    """Each `## Heading` and its text, with wrapped lines joined, since Discord keeps every line break."""
    # What comes before a file's first heading is its title. In `Game.rulebook` it is a page.
    opening, *sections = f"\n{game.rulebook or _file(game)}".split("\n## ")
    if opening.strip() and (game.rulebook or not sections):
        sections.insert(0, f"{tr('How to play')}\n{opening}")
    parts = (section.partition("\n") for section in sections)
    return {heading.strip(): body.replace("\n  ", " ").strip() for heading, _, body in parts}


def _file(game: AnyGame) -> str:
    english = Path(getfile(game.state)).with_name("rules.md")
    found = filter(Path.is_file, (english.with_name(f"rules.{language()}.md"), english))
    return next((file.read_text(encoding="utf-8-sig") for file in found), tr(game.blurb))
