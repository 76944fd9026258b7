"""The base of every cog, and the routing of commands, buttons and menus to them."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from inspect import get_annotations
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.choosing import game_item
from cogs.kit.layout import Item
from cogs.kit.reply import Reply
from cogs.words import tr
from engine.catalogue import GAMES
from engine.catalogue.collection import Catalogue
from engine.catalogue.hosted import hosted
from engine.contract import AnyGame
from engine.daily import day_of
from engine.hosting.host import Host
from engine.refusals import Refusal, Stale

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

GAME_CHOICES = [app_commands.Choice(name=game.title, value=game.key) for game in GAMES.values()]
"""Our own games, for other people's cogs. Ours make an `Offer`, which follows their bot's catalogue."""


def control(verb: str, *, at_table: bool = False) -> Callable[[H], H]:
    """Marks the method that handles `control_id(verb, ...)`. It gets the reply and up to 3 arguments.

    With `at_table`, the first is a table's number, and the tap has to pass the gate to that table.
    """

    def mark(handler: H) -> H:
        handler.__dict__.update(verb=verb, at_table=at_table)
        return handler

    return mark


def command(description: str, **extras: object) -> Callable[[Handler], app_commands.Command[Any, ..., None]]:
    return lambda callback: app_commands.command(description=description, extras=extras)(refusing(callback))


def refusing(callback: Handler) -> Callable[..., Coroutine[Any, Any, None]]:
    """For a command's method. A refusal is its answer, and must not reach `on_error`, which is for faults."""

    @wraps(callback)
    async def run(cog: Any, interaction: discord.Interaction[Any], *given: Any, **options: Any) -> None:
        try:
            await callback(cog, interaction, *given, **options)
        except Refusal as refusal:
            await reply_to(interaction).fail(refusal)

    return run


class Cog(commands.Cog):
    """A cog declares the services that it uses as annotations, and is handed each one by name.

    `bot` is anything that has them. It is kept for other people's cogs, and typed so that ours cannot use it.
    """

    def __init__(self, bot: Any) -> None:
        self.bot: object = bot
        self.host: Host = bot.host
        self.catalogue: Catalogue = bot.host.catalogue
        self.delivery = bot.delivery
        for kind in type(self).mro():
            for service in get_annotations(kind) if issubclass(kind, Cog) else ():
                if hasattr(bot, service):
                    setattr(self, service, getattr(bot, service))
        for name, method in vars(type(self)).items():
            if verb := getattr(method, "verb", None):
                bot.controls[verb] = getattr(self, name)
        for each in self.app_command.walk_commands() if self.app_command else self.walk_app_commands():
            if isinstance(each, app_commands.Command) and (offer := each.extras.get("games")):
                offer.fit(each, self.catalogue)

    @property
    def today(self) -> str:
        """The date of the daily puzzle."""
        return day_of(self.host.uptime.wall())


def reply_to(interaction: discord.Interaction[Any]) -> Reply:
    """The reply that was started when the command arrived."""
    reply: Reply = interaction.extras["reply"]
    return reply


def require_manager(reply: Reply) -> int:
    """This server. It is asked at every tap, since a permission can be taken away."""
    if reply.managed_guild is None:
        raise Refusal(tr("Only someone with the Manage Server permission can change that."))
    return reply.managed_guild


def game_named(key: str) -> AnyGame:
    """Or by its title, since suggestions need not be taken."""
    if (game := hosted().named(key)) is None:
        raise Stale(tr("I don't host that game. `/help` lists the ones that I do."))
    return game


def game_items(chosen: str = "") -> tuple[Item, ...]:
    return tuple(game_item(game, chosen) for game in hosted().values())
