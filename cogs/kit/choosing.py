"""Choosing a game, in a command or a menu, however many there are. Discord shows 25 choices at most."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import discord
from discord import app_commands

from cogs.kit import internals
from cogs.kit.layout import Item, Layout, Select
from cogs.kit.reply import Reply
from cogs.words import tr
from engine.catalogue.collection import Catalogue, squeezed
from engine.contract import AnyGame
from engine.language.catalogs import later

MOST_CHOICES = 25
PAGE = 22
"""It leaves room for the ways back and on, and for an item such as "All games"."""
LONGEST_DETAIL = 100
ONLY_SOLITAIRE = later("I host only games for one player. `/play` deals one at once.")
_TURN, _PICKER = ">", "pages"


class Offer(NamedTuple):
    """What a command's `game` can be. It is given to `command` as `games`."""

    wanted: Callable[[AnyGame], bool] = lambda _: True
    before: tuple[tuple[str, str], ...] = ()
    """Choices that are not games: each one's value, and its name marked with `later`."""
    after: tuple[tuple[str, str], ...] = ()

    def fit(self, command: app_commands.Command[Any, ..., Any], catalogue: Catalogue) -> None:
        """A list if it fits, which takes no typing, and otherwise suggestions."""
        games = [(key, game.title) for key, game in catalogue.items() if self.wanted(game)]
        choices = [*self.before, *games, *self.after]

        async def suggest(_: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
            return _choices(_matching([*self._others(), *games], typed)[:MOST_CHOICES])

        fits = len(choices) <= MOST_CHOICES
        option = command.get_parameter("game")
        assert option is not None
        internals.change_option(
            command,
            "game",
            choices=[_translatable(*each) for each in choices] if fits else [],
            autocomplete=None if fits else suggest,
            default=option.default and catalogue.first.key,
        )

    def meant(self, typed: str) -> str:
        """Suggestions need not be taken, so "all games" may come as it was typed."""
        named = (*self.before, *self.after, *self._others())
        return next((key for key, name in named if squeezed(typed) in (key, squeezed(name))), typed)

    def _others(self) -> list[tuple[str, str]]:
        return [(key, tr(name)) for key, name in (*self.before, *self.after)]


def _translatable(key: str, name: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=app_commands.locale_str(name), value=key)


def _choices(named: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=key) for key, name in named]


def _matching(named: Sequence[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    """Those that are just what was typed, then those that start with it, then those that hold each word."""
    whole, words = squeezed(typed), [squeezed(word) for word in typed.split()]
    forms = {each: tuple(map(squeezed, each)) for each in named}
    found = (each for each in named if all(word in " ".join(forms[each]) for word in words))
    return sorted(
        found,
        key=lambda each: (whole not in forms[each], not any(it.startswith(whole) for it in forms[each])),
    )


def game_item(game: AnyGame, chosen: str = "") -> Item:
    return Item(game.title, game.key, tr(game.blurb)[:LONGEST_DETAIL], game.emoji, game.key == chosen)


def game_menu(control: str, placeholder: str, items: Sequence[Item], first: Sequence[Item] = ()) -> Select:
    """If they do not all fit, the page with the chosen one. Its handler starts with `turns_page`."""
    if len(first) + len(items) <= MOST_CHOICES:
        return Select(control, placeholder, (*first, *items))
    chosen = next((number for number, item in enumerate(items) if item.chosen), 0)
    return Select(control, placeholder, (*first, *_page(items, chosen // PAGE)))


async def turns_page(reply: Reply, items: Sequence[Item]) -> bool:
    """Whether more games were asked for, in which case they are now shown.

    They come in a private menu with the same id, so that browsing changes nothing that others see.
    """
    if not (reply.values and reply.values[0].startswith(_TURN)):
        return False
    number, _, picker = reply.values[0].removeprefix(_TURN).partition(" ")
    data: Any = reply.interaction.data
    menu = Select(data["custom_id"], tr("Choose a game"), _page(items, int(number), _PICKER))
    await (reply.update if picker else reply.send)(Layout((menu,)))
    return True


def _page(items: Sequence[Item], number: int, mark: str = "") -> tuple[Item, ...]:
    pages = [items[start : start + PAGE] for start in range(0, len(items), PAGE)] or [()]
    number %= len(pages)  # The menu may be from when there were more.

    def turn(to: int, emoji: str) -> Item:
        titles = ", ".join(item.label for item in pages[to])
        detail = titles if len(titles) <= LONGEST_DETAIL else f"{titles[: LONGEST_DETAIL - 1]}…"
        return Item(
            f"{tr('More games')} ({to + 1}/{len(pages)})", f"{_TURN}{to} {mark}".strip(), detail, emoji
        )

    back = [turn(number - 1, "⬅️")] if number else []
    on = [turn(number + 1, "➡️")] if number + 1 < len(pages) else []
    return (*back, *pages[number], *on)
