"""Commands and their options, as each person's Discord shows them."""

from functools import cache

import discord
from discord import app_commands

from cogs.words import tr, tr_as
from engine.catalogue.hosted import hosted
from engine.language.catalogs import nearest
from engine.language.speaking import speaking

COMMAND = "command"
"""The sense of a name, which Discord wants in lower case and without spaces."""

_PLACES = app_commands.TranslationContextLocation
_NAMES = (_PLACES.command_name, _PLACES.group_name, _PLACES.parameter_name)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if is_title(string.message):
            return None
        return _translated(string.message, locale.value, context.location in _NAMES)


@cache
def _translated(english: str, tag: str, is_name: bool) -> str | None:
    with speaking(nearest(tag)):
        worded = tr_as(COMMAND, english) if is_name else tr(english)
    return None if worded == english else worded


def is_title(text: str) -> bool:
    return text in hosted().titles
