"""All that we use of discord.py beyond its documented interface, and why its version is capped."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

ACCOUNT_INSTALL = 1


def point_at(api: str, gateway: str) -> None:
    """Use proxies in place of Discord's own addresses, where they are given."""
    if api:
        Route.BASE = api.rstrip("/")
    if gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


def api_address() -> str:
    return Route.BASE


def do_without_voice() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def registered_commands(client: discord.Client) -> Sequence[Mapping[str, Any]]:
    """As Discord gives them: `fetch_commands` misreads where each works, and omits translations."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    found: list[Mapping[str, Any]] = await client.http.request(route, params={"with_localizations": "true"})
    return found


def only_on_an_account(interaction: discord.Interaction[Any]) -> bool:
    """`is_user_integration` is false for a tap by anyone but the person who has the app."""
    return interaction._integration_owners.keys() == {ACCOUNT_INSTALL}


def lighten(tapped: discord.Message) -> None:
    """Its interaction is kept for a quarter of an hour, and that copy of the old screen need not be."""
    tapped.components = []


async def fetch_whole_guild(client: discord.Client, guild_id: int) -> discord.Guild:
    """With its channels and the bot's own member, without which no permission can be worked out."""
    assert client.user is not None
    guild: Any = await client.http.get_guild(guild_id, with_counts=False)
    channels, me = await asyncio.gather(
        client.http.get_all_guild_channels(guild_id), client.http.get_member(guild_id, client.user.id)
    )
    return discord.Guild(data=guild | {"channels": channels, "members": [me]}, state=client._connection)


def change_option(command: app_commands.Command[Any, ..., Any], name: str, **fields: Any) -> None:
    """For one bot's copy of a command. The decorators change what every copy shares."""
    command._params[name] = replace(command._params[name], **fields)
