"""All that we use of discord.py beyond its documented interface, and why its version is capped."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

import aiohttp
import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, MultipartParameters, Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

from cogs.kit.multipart import WholeForm

ACCOUNT_INSTALL = 1

Json: TypeAlias = dict[str, Any]


class WrittenView(discord.ui.LayoutView):
    """Components that are JSON already. It has no items, so discord.py neither stores nor times it."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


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


def arrived_by_account(interaction: Mapping[str, Any]) -> bool:
    """As `only_on_an_account`, of one that has not been parsed."""
    return set(interaction.get("authorizing_integration_owners", ())) == {str(ACCOUNT_INSTALL)}


def only_on_an_account(interaction: discord.Interaction[Any]) -> bool:
    """`is_user_integration` is false for a tap by anyone but the person who has the app."""
    return interaction._integration_owners.keys() == {ACCOUNT_INSTALL}


def skim_events(client: discord.Client) -> None:
    """Do not parse what we wrote ourselves: the screen that comes with a tap, and the echo of each DM."""
    parsers = client._connection.parsers

    def unless_ours(parse: Callable[[Json], None], message: Json) -> None:
        if not client.user or message.get("author", {}).get("id") != str(client.user.id):
            parse(message)

    def without_screen(parse: Callable[[Json], None], tap: Json) -> None:
        parse(tap | {"message": tap["message"] | {"components": []}} if "message" in tap else tap)

    for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
        parsers[event] = partial(unless_ours, parsers[event])
    parsers["INTERACTION_CREATE"] = partial(without_screen, parsers["INTERACTION_CREATE"])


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


# Edits, which take discord.py's arguments. They leave the answer as JSON, where it would build a `Message`.


async def update_tapped(interaction: discord.Interaction[Any], **body: Any) -> Json:
    """As `interaction.response.edit_message`."""
    kind, http = discord.InteractionResponseType.message_update, interaction.client.http
    params = interaction_message_response_params(type=kind.value, **_quiet(body))
    answer: Any = await async_context.get().create_interaction_response(
        interaction.id, interaction.token, params=params, **_by_way_of(http, interaction._session, params)
    )
    interaction.response._response_type = kind
    message: Json = answer.get("resource", {}).get("message", {})
    return message


def response_editor(interaction: discord.Interaction[Any]) -> Callable[..., Awaitable[Json]]:
    """As `interaction.edit_original_response`, but what lasts a quarter of an hour is only the token."""
    http, session = interaction.client.http, interaction._session
    return partial(_edit_response, http, session, interaction.application_id, interaction.token)


async def edit_message(client: discord.Client, channel: int, message: int, **body: Any) -> Json:
    params = handle_message_parameters(**_quiet(body))
    return dict(await client.http.edit_message(channel, message, params=params))


async def _edit_response(
    http: HTTPClient, session: aiohttp.ClientSession, application: int, token: str, **body: Any
) -> Json:
    params = handle_message_parameters(**_quiet(body))
    request = async_context.get().edit_original_interaction_response
    return dict(await request(application, token, **params._asdict(), **_by_way_of(http, session, params)))


def _quiet(body: Json) -> Json:
    """Discord reads the mentions again at each edit."""
    return {"allowed_mentions": discord.AllowedMentions.none(), **body}


def _by_way_of(http: HTTPClient, session: aiohttp.ClientSession, params: MultipartParameters) -> Json:
    sender = WholeForm(session, params.multipart) if params.multipart else session
    return {"session": sender, "proxy": http.proxy, "proxy_auth": http.proxy_auth}


# For one of several processes


def intercept(client: discord.Client, event: str, hear: Callable[[Any], None]) -> Callable[[Any], None]:
    """Have a gateway event go to `hear`, unparsed. Returns what it went to before."""
    parse, client._connection.parsers[event] = client._connection.parsers[event], hear
    return parse


def interaction_from(client: discord.Client, arrived: Any) -> discord.Interaction[Any]:
    return discord.Interaction(data=arrived, state=client._connection)


def mark_answered(interaction: discord.Interaction[Any]) -> None:
    """Another process has given its first response, or is about to."""
    interaction.response._response_type = discord.InteractionResponseType.deferred_message_update


def set_shard_count(client: discord.AutoShardedClient, count: int) -> None:
    client.shard_count = client._connection.shard_count = count


async def launch_shard(client: discord.AutoShardedClient, shard: int) -> None:
    await client.launch_shard(DiscordWebSocket.DEFAULT_GATEWAY, shard)


async def abandon_shard(client: discord.AutoShardedClient, shard: int) -> None:
    """Even if it is waiting to reconnect. Its servers are forgotten, since no more will be heard of them."""
    for guild in client.guilds:
        if guild.shard_id == shard:
            client._connection._remove_guild(guild)
    if known := client.get_shard(shard):
        await known._parent.close()
