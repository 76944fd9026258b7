"""Telling Discord our slash commands."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from cogs.kit import internals
from cogs.kit.translator import Translator

log = logging.getLogger(__name__)

_DECLARED = {
    *("name", "description", "name_localizations", "description_localizations", "type"),
    *("contexts", "integration_types", "options", "required", "autocomplete", "choices", "value"),
    *(
        "channel_types",
        "min_value",
        "max_value",
        "min_length",
        "max_length",
        "default_member_permissions",
        "nsfw",
    ),
}


async def register(tree: app_commands.CommandTree[Any]) -> None:
    """Only if they differ from what Discord says that it has, since it limits how often they are made."""
    _follow_install_settings(tree)
    await tree.set_translator(translator := Translator())
    with suppress(discord.HTTPException):  # If it will not say, they are sent anyway.
        theirs = await internals.registered_commands(tree.client)
        ours = [await each.get_translated_payload(tree, translator) for each in tree.get_commands() if theirs]
        if theirs and _by_name(ours) == _by_name(theirs):
            return
    await tree.sync()
    log.info("synced the slash commands")


def _follow_install_settings(tree: app_commands.CommandTree[Any]) -> None:
    """A command may only ask for the kinds of install that its application allows."""
    application = tree.client.application
    if application and application.guild_integration_config and not application.user_integration_config:
        log.info("User Install is off for this application, so it plays only in its servers and its DM")
        tree.allowed_installs.user = tree.allowed_contexts.private_channel = False


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _declared(command) for command in commands}


def _declared(part: Any) -> object:
    """Without the ids and the empty fields that Discord adds or drops."""
    if isinstance(part, list):
        return [_declared(each) for each in part]
    if isinstance(part, Mapping) and "name" in part:
        return {key: _declared(value) for key, value in part.items() if key in _DECLARED and value}
    return part
