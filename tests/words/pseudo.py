"""The conformance suite's pseudo-language, on offer to every test that imports this."""

from cli.conformance import pseudo
from cli.conformance.pseudo import PSEUDO, disguised, lettering_spy
from engine.catalogue import GAMES
from engine.language import catalogs

__all__ = ["PSEUDO", "disguised", "english_in", "lettering_spy"]

catalogs.translations = pseudo.translations


def english_in(text, allowed=()):
    return pseudo.english_in(text, [*(game.title for game in GAMES.values()), *allowed])
