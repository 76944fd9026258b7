"""Finding the games that are installed, and leaving out any that would harm the rest."""

import logging
import pkgutil
import re
from collections.abc import Collection, Mapping
from importlib.metadata import entry_points

from engine.catalogue import GAMES
from engine.catalogue.collection import Catalogue, squeezed
from engine.contract import CONTRACT, AnyGame, Game
from engine.screen import is_one_emoji
from engine.wording import listed

log = logging.getLogger(__name__)

GROUP = "facedown.games"
LONGEST_KEY = 32
"""A key is part of buttons' ids, which have room for 100 characters."""
RESERVED = ("all", "any", "mixed")
"""Commands offer these beside the games."""

_KEY = re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{LONGEST_KEY - 1}}}")


class BadGame(Exception):
    """Why a game cannot be hosted, in one line."""


def load(source: str) -> AnyGame:
    """The game at `module:NAME`. Raises `BadGame`."""
    try:
        game = pkgutil.resolve_name(source)
        fault = _fault(game) if isinstance(game, Game) else f"it is a {type(game).__name__}, not a Game"
    except (Exception, SystemExit) as error:
        said = " ".join(str(error).split())[:200]
        raise BadGame(f"loading it raised {type(error).__name__}: {said}") from error
    if fault:
        raise BadGame(fault)
    found: AnyGame = game
    return found


def _fault(game: AnyGame) -> str:
    """Only what would break a command or menu that it shares. `facedown check` looks at the rest."""
    if game.contract > CONTRACT:
        return f"it needs contract {game.contract}, and this Facedown has {CONTRACT}. Upgrade Facedown"
    if not _KEY.fullmatch(game.key):
        return f"its key, {game.key!r}, is not up to {LONGEST_KEY} lower-case letters, digits and hyphens"
    if game.key in RESERVED:
        return f"its key, {game.key!r}, is a word that commands use"
    if not game.title.strip() or not isinstance(game.blurb, str):
        return "it needs a title and a blurb"
    if not is_one_emoji(game.emoji):
        cure = ". Put \\ufe0f after it" if is_one_emoji(f"{game.emoji}\ufe0f") else ""
        return f"its emoji, {game.emoji!r}, is not one Unicode emoji{cure}"
    if not game.players or game.players[0] < 1:
        return f"its seats, {game.seats!r}, are not a range from 1 or more"
    if not all(option.choices for option in game.options):
        return "one of its options has no choices"
    return ""


def installed(only: Collection[str] = ()) -> Catalogue:
    """Our own games and then the others by key, or `only` some. What is not wanted is not even imported."""
    entries = sorted((entry.name, entry.value) for entry in entry_points(group=GROUP))
    names = [*GAMES, *(name for name, _ in entries)]
    wanted = _chosen(only, names) if only else set(names)
    own = {key: game for key, game in GAMES.items() if key in wanted} if only else GAMES
    catalogue = Catalogue(own)
    for name, source in (entry for entry in entries if entry[0] in wanted):
        try:
            game = load(source)
            if game.key in GAMES or game.key in catalogue:
                holder = catalogue.sources.get(game.key, "one of Facedown's own games")
                raise BadGame(f"its key, {game.key!r}, is already used by {holder}")
            catalogue = catalogue.plus(game, source)
        except BadGame as why:
            log.warning("The game %s (%s) is skipped: %s.", name, source, why)
    return catalogue


def _chosen(typed: Collection[str], names: Collection[str]) -> set[str]:
    """An unknown one is passed over, so that uninstalling a game cannot stop the bot."""
    chosen = set()
    for phrase in typed:
        for each in [phrase] if _meant(phrase, names) else phrase.split():
            if not (found := _meant(each, names)):
                keys = listed(dict.fromkeys(names))
                log.warning("FACEDOWN_GAMES names %r, which is not installed. The keys are %s.", each, keys)
            chosen |= found
    return chosen


def _meant(typed: str, names: Collection[str]) -> set[str]:
    """Only our own go by their titles too, since another's is not known until it is imported."""
    if squeezed(typed) == "all":
        return set(names)
    found = {name for name in names if squeezed(name) == squeezed(typed)}
    own = Catalogue(GAMES).named(typed)
    return {typed} & found or found or ({own.key} if own else set())


def from_sources(sources: Mapping[str, str]) -> Catalogue:
    """For a worker process, all that its parent could ask about."""
    catalogue = Catalogue(GAMES)
    for key, source in sources.items():
        try:
            catalogue = catalogue.plus(load(source), source)
        except BadGame as why:
            log.warning("A worker does without the game %s (%s): %s.", key, source, why)
    return catalogue
