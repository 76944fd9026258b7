"""The base of every cog, and the routing of buttons and menus to them."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.layout import Item
from cogs.kit.reply import Reply
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.refusals import Refusal, Stale

if TYPE_CHECKING:
    from cogs.client import Facedown

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

GAME_CHOICES = [app_commands.Choice(name=game.title, value=game.key) for game in GAMES.values()]


def control(verb: str) -> Callable[[H], H]:
    """Marks the method that handles `control_id(verb, ...)`. It gets the reply and up to 3 arguments."""

    def mark(handler: H) -> H:
        handler.__dict__["verb"] = verb
        return handler

    return mark


class Cog(commands.Cog):
    def __init__(self, bot: "Facedown") -> None:
        self.bot = bot
        self.host = bot.host
        self.delivery = bot.delivery
        for name, method in vars(type(self)).items():
            if verb := getattr(method, "verb", None):
                bot.controls[verb] = getattr(self, name)
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                command._callback = _refusing(command._callback)


def _refusing(callback: Any) -> Any:
    """A refusal is an answer, so it must not reach the tree's `on_error`, where tools count it as a fault."""

    async def run(cog: Cog, interaction: discord.Interaction[Any], **options: Any) -> None:
        try:
            await callback(cog, interaction, **options)
        except Refusal as refusal:
            await reply_to(interaction).fail(refusal)

    return run


def reply_to(interaction: discord.Interaction[Any]) -> Reply:
    """The reply that was started when the command arrived."""
    reply: Reply = interaction.extras["reply"]
    return reply


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Stale("I don't host that game. `/help` lists the ones that I do.")
    return GAMES[key]


def game_items(chosen: str = "") -> tuple[Item, ...]:
    return tuple(Item(g.title, g.key, g.blurb, g.emoji, chosen=g.key == chosen) for g in GAMES.values())
