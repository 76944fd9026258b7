"""What each REST route does. A handler returns the reply's JSON, or None for no content."""

import re
import time
from base64 import b64decode
from typing import Any, NamedTuple

from tests.wire.errors import Refused, require
from tests.wire.messages import Message
from tests.wire.places import bits
from tests.wire.snowflakes import snowflake

NONCE_LIFE = 180
"""Discord says "a few minutes"."""

ROUTES = {}


class Call(NamedTuple):
    path: dict[str, str]
    query: Any
    body: Any
    uploads: dict[int, tuple[str, int]]


def route(name):
    def register(handler):
        ROUTES[name] = handler
        return handler

    return register


@route("GET /users/@me")
def current_user(discord, call):
    return discord.bot.payload()


@route("GET /oauth2/applications/@me")
def application(discord, call):
    return {
        "id": str(discord.bot.id),
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": discord.owner.payload(),
        "verify_key": "",
        "flags": 0,
        "integration_types_config": {"0": {}} | ({"1": {}} if discord.user_install else {}),
    }


@route("GET /gateway/bot")
def gateway(discord, call):
    starts = {
        "total": 1000,
        "remaining": discord.logins_left,
        "reset_after": 86_400_000,
        "max_concurrency": 1,
    }
    return {"url": discord.gateway_url, "shards": discord.gateway.shards, "session_start_limit": starts}


@route("PUT /applications/{application}/commands")
def replace_commands(discord, call):
    for_users = any(1 in (command.get("integration_types") or ()) for command in call.body)
    require(discord.user_install or not for_users, "the application does not support that install")
    ids = {command["name"]: command["id"] for command in discord.commands}
    discord.commands = [
        {"description": ""}
        | command
        | {"id": ids.get(command["name"], str(snowflake())), "application_id": str(discord.bot.id)}
        for command in call.body
    ]
    return discord.commands


@route("GET /applications/{application}/emojis")
def list_emoji(discord, call):
    return {"items": list(discord.emoji.values())}


@route("POST /applications/{application}/emojis")
def create_emoji(discord, call):
    name, image = call.body["name"], b64decode(call.body["image"].partition(";base64,")[2])
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), "an emoji's name is 2 to 32 letters, digits or _")
    require(all(emoji["name"] != name for emoji in discord.emoji.values()), "an emoji's name must be new")
    require(0 < len(image) <= 256 << 10, "an emoji is at most 256 KiB")
    emoji = {"id": str(snowflake()), "name": name, "animated": False, "available": True}
    discord.emoji[emoji["id"]] = emoji
    return emoji


@route("DELETE /applications/{application}/emojis/{emoji}")
def delete_emoji(discord, call):
    if not discord.emoji.pop(call.path["emoji"], None):
        raise Refused(10014)


@route("GET /applications/{application}/commands")
def commands(discord, call):
    return discord.commands


@route("GET /channels/{channel}")
def channel(discord, call):
    return _channel(discord, call).payload()


@route("GET /guilds/{guild}")
def guild(discord, call):
    return _guild(discord, call).outline()


@route("GET /guilds/{guild}/roles")
def roles(discord, call):
    return _guild(discord, call).outline()["roles"]


@route("GET /guilds/{guild}/channels")
def channels(discord, call):
    return [channel.payload() for channel in _guild(discord, call).channels.values()]


@route("GET /guilds/{guild}/members/{user}")
def member(discord, call):
    guild = _guild(discord, call)
    user = discord.users.get(int(call.path["user"]))
    if user not in guild.permissions:
        raise Refused(10007)
    return guild.member_payload(user)


@route("POST /users/@me/channels")
def open_dm(discord, call):
    # This works for closed DMs too: only sending finds them out.
    user = discord.users.get(int(call.body["recipient_id"]))
    if not user:
        raise Refused(10013)
    return user.dm.payload()


@route("POST /channels/{channel}/messages")
def send(discord, call):
    channel = _channel(discord, call)
    channel.demand("send_messages")
    if channel.recipient and not channel.recipient.dms_open:
        raise Refused(50007)

    now, nonces, nonce = time.monotonic(), discord.nonces, call.body.get("nonce")
    require(len(str(nonce)) <= 25, "a nonce is at most 25 characters")
    while nonces and now - next(iter(nonces.values())).created_at > NONCE_LIFE:
        nonces.popitem(last=False)
    # A nonce belongs to its author, not to a channel: reused elsewhere, it still returns the first message.
    message = nonces.get(nonce) if call.body.get("enforce_nonce") else None
    if not message:
        message = Message(channel)
        message.write(call.body, call.uploads)
        channel.post(message)
        if nonce is not None:
            nonces.setdefault(nonce, message)
    return message.payload() | {"nonce": nonce}


@route("GET /channels/{channel}/messages")
def history(discord, call):
    """The oldest of those after a message, or else the latest. Either way, newest first."""
    channel, after, limit = _channel(discord, call), call.query.get("after"), int(call.query.get("limit", 50))
    readable = channel.app_permissions & bits(["read_message_history"])
    found = [each for each in channel.messages.values() if readable and not each.ephemeral_for]
    found = [each for each in found if each.id > int(after)][:limit] if after else found[-limit:]
    return [message.payload() for message in reversed(found)]


@route("PATCH /channels/{channel}/messages/{message}")
def edit(discord, call):
    message = _message(discord, call)
    message.edit(call.body, call.uploads)
    return message.payload()


@route("DELETE /channels/{channel}/messages/{message}")
def delete(discord, call):
    _message(discord, call).delete()


@route("POST /interactions/{interaction}/{token}/callback")
def callback(discord, call):
    interaction = discord.interactions.get(call.path["token"])
    if not interaction or str(interaction.id) != call.path["interaction"]:
        raise Refused(10062)
    interaction.answer(call.body["type"], call.body.get("data") or {}, call.uploads)
    return interaction.callback_payload() if call.query.get("with_response") in ("1", "true") else None


@route("POST /webhooks/{application}/{token}")
def follow_up(discord, call):
    return _interaction(discord, call).follow_up(call.body, call.uploads).payload()


@route("GET /webhooks/{application}/{token}/messages/{message}")
def get_reply(discord, call):
    return _interaction(discord, call).message(call.path["message"]).payload()


@route("PATCH /webhooks/{application}/{token}/messages/{message}")
def edit_reply(discord, call):
    interaction = _interaction(discord, call)
    return interaction.edit(interaction.message(call.path["message"]), call.body, call.uploads).payload()


@route("DELETE /webhooks/{application}/{token}/messages/{message}")
def delete_reply(discord, call):
    _interaction(discord, call).message(call.path["message"]).delete()


def _guild(discord, call):
    guild = discord.guilds.get(int(call.path["guild"]))
    if not guild or not guild.has_bot:
        raise Refused(10004)
    return guild


def _channel(discord, call):
    channel = discord.channels.get(int(call.path["channel"]))
    if not channel:
        raise Refused(10003)
    if not channel.has_bot:
        raise Refused(50001)
    channel.demand("view_channel", 50001)
    if call.uploads:
        channel.demand("attach_files")
    return channel


def _message(discord, call):
    message = _channel(discord, call).messages.get(int(call.path["message"]))
    if not message or message.ephemeral_for:
        raise Refused(10008)
    return message


def _interaction(discord, call):
    interaction = discord.interactions.get(call.path["token"])
    if not interaction or interaction.expired:
        raise Refused(50027)
    if not interaction.acknowledged or call.path["application"] != str(discord.bot.id):
        raise Refused(10015)
    return interaction
