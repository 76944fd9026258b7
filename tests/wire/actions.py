"""What a user did, and how the bot answered."""

import asyncio
import time

from tests.wire.errors import Refused, require
from tests.wire.messages import EPHEMERAL, LOADING, Message, plain_payload
from tests.wire.snowflakes import snowflake

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
REPLY, THINK, DEFER, UPDATE, SUGGEST = 4, 5, 6, 7, 8
CALLBACKS = {COMMAND: (REPLY, THINK), COMPONENT: (REPLY, THINK, DEFER, UPDATE), AUTOCOMPLETE: (SUGGEST,)}
GUEST_FOLLOW_UPS = 5


class Action:
    """Awaiting it gives it back, once it is acknowledged or its time is up.

    Silence raises nothing, since a killed bot is expected to be silent: look at `acknowledged`.
    """

    def __init__(self, user, channel):
        self.discord = user.discord
        self.id = snowflake()
        self.user = user
        self.channel = channel
        self.sent_at = time.monotonic()
        self.latency = None
        self.callback_type = None
        self.replies = []
        """The messages that were posted or edited in answer, each once."""
        loop = asyncio.get_running_loop()
        self._settled = loop.create_future()
        self._deadline = loop.call_later(self.discord.answer_within, self._time_up)

    def __repr__(self):
        return f"<{type(self).__name__} by {self.user.name}, latency {self.latency}: {self.replies}>"

    def __await__(self):
        # Shielded, so that a waiter who is cancelled does not cancel the others.
        yield from asyncio.shield(self._settled).__await__()
        return self

    @property
    def acknowledged(self):
        return self.latency is not None

    @property
    def reply(self):
        """The latest reply, or None."""
        return self.replies[-1] if self.replies else None

    def record(self, message):
        if message not in self.replies:
            self.replies.append(message)

    def acknowledge(self):
        if not self._settled.done():
            self.latency = time.monotonic() - self.sent_at
            self._settled.set_result(None)

    def _time_up(self):
        if not self._settled.done():
            self._settled.set_result(None)
            self.discord.wake()


class Typed(Action):
    """A DM. Discord has no acknowledgement for one, so whatever the bot next posts or edits there counts."""

    def __init__(self, user, text):
        super().__init__(user, user.dm)
        user.dm.typed = [typed for typed in user.dm.typed if not typed.acknowledged] + [self]
        user.dm.announce("MESSAGE_CREATE", plain_payload(self.id, user.dm, user, text))

    def _time_up(self):
        if self in self.channel.typed:
            self.channel.typed.remove(self)
        super()._time_up()


class Interaction(Action):
    def __init__(self, user, channel, kind, data, source=None):
        if channel.guild and user not in channel.guild.permissions:
            raise LookupError(f"{user.name} is not in {channel.guild.name}")
        super().__init__(user, channel)
        self.kind = kind
        self.token = f"token-{self.id}"
        self.source = source and channel.messages.get(source.id, source)
        self.installer = self.source.installer if source else user if user.has_app else None
        """Whose install it comes through, if anyone's: for a tap, that of whoever asked for the message."""
        self.follow_ups = 0
        self.window = None
        """Its token's rate limit, once that is used."""
        self.original = None
        self.choices = None
        """For autocomplete, each suggested value and how it reads."""
        self._expired = False
        self.discord.remember(self)
        self.discord.gateway.dispatch("INTERACTION_CREATE", self._payload(data, source), channel.guild)

    @property
    def expired(self):
        return self._expired or time.monotonic() - self.sent_at > self.discord.token_life

    def expire(self):
        """End this token's life early."""
        self._expired = True

    def answer(self, kind, body, uploads):
        """Take the bot's callback. One that is refused leaves the interaction open."""
        if self.acknowledged:
            raise Refused(40060)
        if self._settled.done() or time.monotonic() - self.sent_at > self.discord.answer_within:
            raise Refused(10062)
        require(kind in CALLBACKS[self.kind], f"callback type {kind} does not answer this interaction")
        if kind == REPLY:
            self.original = self._post(body, uploads)
        elif kind == THINK:
            require(not (body.get("flags") or 0) & ~EPHEMERAL, "a deferred reply can only be EPHEMERAL")
            self.original = self._blank(body)
            self.original.flags |= LOADING
            self.channel.post(self.original)
            self.record(self.original)
        elif kind == SUGGEST:
            require(len(body["choices"]) <= 25, "there are at most 25 suggestions")
            self.choices = {choice["value"]: choice["name"] for choice in body["choices"]}
        else:
            if kind == UPDATE:
                self.edit(self.source, body, uploads)
            self.original = self.source
        self.callback_type = kind
        self.acknowledge()
        self._deadline.cancel()

    def follow_up(self, body, uploads):
        # Straight after "thinking", Discord fills in that message, and ignores the ephemeral flag.
        if self.original and self.original.loading and not self.original.deleted:
            return self.edit(self.original, body, uploads)
        if not self.channel.has_bot and self.follow_ups >= GUEST_FOLLOW_UPS:
            raise Refused(40094)
        self.follow_ups += 1
        return self._post(body, uploads)

    def edit(self, message, body, uploads):
        message.edit(body, uploads)
        self.record(message)
        return message

    def message(self, name):
        """The message that this token knows by an id or as @original."""
        for message in (self.original, *self.replies):
            named = message and (
                name == str(message.id) or (name == "@original" and message is self.original)
            )
            if named and not message.deleted:
                return message
        raise Refused(10008)

    def _blank(self, body):
        private = (body.get("flags") or 0) & EPHEMERAL or self.channel.hides_apps_of(self.user)
        return Message(self.channel, self.user if private else None, self.installer)

    def _post(self, body, uploads):
        message = self._blank(body)
        message.write(body, uploads)
        self.channel.post(message)
        self.record(message)
        return message

    def callback_payload(self):
        interaction = {"id": str(self.id), "type": self.kind}
        resource = {"type": self.callback_type}
        if self.callback_type in (REPLY, THINK, UPDATE):
            interaction["response_message_id"] = str(self.original.id)
            interaction["response_message_loading"] = self.original.loading
            interaction["response_message_ephemeral"] = self.original.ephemeral_for is not None
        if self.callback_type in (REPLY, UPDATE):
            resource["message"] = self.original.payload()
        return {"interaction": interaction, "resource": resource}

    def _payload(self, data, source):
        guild = self.channel.guild
        owners = {"0": str(guild.id if guild else 0)} if self.channel.has_bot else {}
        payload = {
            "id": str(self.id),
            "application_id": str(self.discord.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(self.user),
            "context": self.channel.context,
            "authorizing_integration_owners": owners
            | ({"1": str(self.installer.id)} if self.installer else {}),
            "app_permissions": str(self.channel.app_permissions),
            "attachment_size_limit": 10 << 20,
            "locale": "en-US",
            "entitlements": [],
        }
        if source:
            payload["message"] = source.payload()
        if not guild:
            return payload | {"user": self.user.payload()}
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": "en-US", "features": []},
            "guild_locale": "en-US",
            "member": guild.member_payload(self.user),
        }
