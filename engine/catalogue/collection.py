"""The games that one bot hosts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from engine.contract import AnyGame
from engine.wording import tidy

LONGEST_TITLE = 60
"""A longer one is cut, so that it fits a menu or a thread's name, and 25 fit a message."""


def squeezed(text: str) -> str:
    """A key or title, without the ways in which people type it differently."""
    return re.sub(r"[\W_]", "", tidy(text))


class Catalogue(Mapping[str, AnyGame]):
    """By key, in the order of the menus."""

    def __init__(self, games: Mapping[str, AnyGame], sources: Mapping[str, str] | None = None) -> None:
        self._games = games
        self.sources = dict(sources or {})
        """The `module:NAME` of each game from outside, by which another process finds it."""

    def __getitem__(self, key: str) -> AnyGame:
        return self._games[key]

    def __contains__(self, key: object) -> bool:
        return key in self._games

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    @property
    def first(self) -> AnyGame:
        return self[next(iter(self))]

    @property
    def social(self) -> list[str]:
        """The keys of those that people can play together."""
        return [key for key, game in self._games.items() if not game.solitaire]

    @cached_property
    def titles(self) -> frozenset[str]:
        return frozenset(game.title for game in self._games.values())

    def title(self, key: str) -> str:
        """A game that has left is still in people's histories, where it goes by its key."""
        return self[key].title if key in self else key

    def named(self, typed: str) -> AnyGame | None:
        """The game with this key or title, however it is spaced or capitalised."""
        if typed in self:
            return self[typed]
        wanted, games = squeezed(typed), self._games.values()
        found = [game for game in games if squeezed(game.key) == wanted]
        found += [game for game in games if squeezed(game.title) == wanted]
        return found[0] if wanted and found else None

    def plus(self, game: AnyGame, source: str = "") -> "Catalogue":
        """With one more, or with this in place of the one that has its key.

        Without its `module:NAME`, worker processes can neither draw it nor search it.
        """
        sources = {**self.sources, game.key: source} if source else self.sources
        if len(game.title) > LONGEST_TITLE:
            game = replace(game, title=f"{game.title[: LONGEST_TITLE - 1].rstrip()}…")
        return Catalogue({**self._games, game.key: game}, sources)
