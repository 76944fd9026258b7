"""Games, levels and options, as people type them on a command line."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from importlib.metadata import entry_points

from cli import sources
from engine.catalogue.collection import Catalogue, squeezed
from engine.catalogue.discovery import GROUP, BadGame
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.opponents.levels import Level
from engine.wording import count, listed, tidy

MOST_LISTED = 15


class BadArgument(Exception):
    """What is wrong with an argument and what would be right, in one line."""


def game_named(typed: str) -> AnyGame:
    """The game with this key or title, however it is spaced or capitalised, or the one at `module:NAME`."""
    return _found(typed)[0]


def catalogue_with(typed: str) -> Catalogue:
    """The game first, and then all that are installed."""
    game, source = _found(typed)
    rest = hosted().plus(game, source)
    return Catalogue({game.key: rest[game.key], **rest}, rest.sources)


def _found(typed: str) -> tuple[AnyGame, str]:
    source, folder = sources.on_disk(typed) or (sources.source_in(typed), None)
    by_name = not source or (folder and typed == folder.name)
    if by_name and (game := hosted().named(typed)):
        return game, ""
    if not source:
        raise BadArgument(_why_not(typed))
    try:
        return sources.imported(source, folder), source
    except BadGame as why:
        if not folder and (game := hosted().named(typed)):  # Its title has a colon.
            return game, ""
        raise BadArgument(f"Cannot use {source}: {why}.") from None


def _why_not(typed: str) -> str:
    """One that is installed was skipped, and is worth more than a list of the others."""
    for entry in entry_points(group=GROUP):
        if squeezed(entry.name) == squeezed(typed):
            try:
                key = sources.imported(entry.value).key
            except BadGame as why:
                return f"Cannot use {entry.name} ({entry.value}): {why}."
            return (
                f"The game installed as {entry.name} has the key {key!r}. Make the two the same, and unused."
            )
    keys = list(hosted())
    if len(keys) > MOST_LISTED:
        keys = get_close_matches(tidy(typed), keys, cutoff=0)
    known = listed((f"{key} ({hosted()[key].title})" for key in keys), "or")
    return f"There is no game called {typed!r}. Choose {known}, or give a module:NAME."


def level_named(typed: str) -> Level:
    try:
        return Level(tidy(typed))
    except ValueError:
        raise BadArgument(f"There is no level called {typed!r}. Choose {listed(Level, 'or')}.") from None


def levels_for(game: AnyGame, typed: str | None) -> list[Level]:
    """A level for each seat. If none are given, `normal` meets as few `easy` players as the game takes."""
    if typed is None:
        return [Level.NORMAL] + [Level.EASY] * (game.seats[0] - 1)
    levels = [level_named(word) for word in typed.replace(",", " ").split()]
    seats_for(game, len(levels))
    return levels


def seats_for(game: AnyGame, seats: int | None) -> int:
    fewest, most = game.seats[0], game.seats[-1]
    if seats is None:
        return fewest
    if seats not in game.seats:
        allowed = count(most, "seat") if fewest == most else f"{fewest} to {most} seats"
        raise BadArgument(f"{game.title} has {allowed}, and --seats gives {seats}.")
    return seats


def options_for(game: AnyGame, seats: int, typed: Sequence[str]) -> dict[str, str]:
    """Each `key=value`, checked against the lobby's menus."""
    choices = {option.key: option.choices for option in game.options}
    options = game.defaults
    for pair in typed:
        typed_key, _, typed_value = pair.partition("=")
        key = _among(choices, typed_key)
        value = key and _among(choices[key], typed_value)
        if not key or not value:
            offered = listed(f"{key}={'|'.join(values)}" for key, values in choices.items()) or "none"
            raise BadArgument(f"{game.title} has no option {pair!r}. It has {offered}.")
        options[key] = value
    if game.series and game.series.length(seats, options) > game.series.length(seats, game.defaults):
        raise BadArgument("That option makes a match, and the command line plays single games.")
    return options


def _among(names: Iterable[str], typed: str) -> str | None:
    spaced = tidy(typed).replace("_", "-").replace(" ", "-")
    return next((name for name in names if name.casefold().replace("_", "-") == spaced), None)
