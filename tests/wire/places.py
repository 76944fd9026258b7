"""Guilds and channels."""

from discord import Intents, Permissions

from tests.wire.errors import Refused
from tests.wire.snowflakes import guild_snowflake, snowflake, timestamp

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
    use_external_apps=True,
).value
AS_A_GUEST = Permissions(attach_files=True, embed_links=True, mention_everyone=True).value
"""What an app may do in other people's DMs."""

EPHEMERALS_SHOWN = 20
"""A person's older ephemerals scroll out of sight, so that a long run does not hoard them."""


def bits(names):
    return Permissions(**dict.fromkeys(names, True)).value


class Guild:
    def __init__(self, discord, number, name, has_bot=True):
        self.discord = discord
        self.id = guild_snowflake(number)
        self.name = name
        self.channels = {}
        self.permissions = {discord.bot: EVERYONE} if has_bot else {}
        """Every member, and what each may do."""

    @property
    def has_bot(self):
        return self.discord.bot in self.permissions

    def channel(self, name="games"):
        channel = Channel(self.discord, guild=self, name=name)
        self.channels[channel.id] = channel
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def member(self, name, *permissions):
        """A new user who has joined, with any further permissions, such as "manage_guild"."""
        return self.add(self.discord.user(name), *permissions)

    def add(self, user, *permissions):
        self.permissions[user] = EVERYONE | bits(permissions)
        return user

    def withhold(self, user, *permissions):
        self.permissions[user] &= ~bits(permissions)

    def remove(self, user):
        """Without the privileged members intent, the bot hears only of its own removal."""
        if user is self.discord.bot:
            self.announce("GUILD_DELETE", {"id": str(self.id)})
        del self.permissions[user]

    def announce(self, event, data, intent=Intents.guilds.flag):
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, self, intent)

    def member_payload(self, user):
        return {
            "user": user.payload(),
            "roles": [],
            "joined_at": timestamp(user.id),
            "flags": 0,
            "deaf": False,
            "mute": False,
            "permissions": str(self.permissions[user]),
        }

    def outline(self):
        """What REST tells of it, which is less than the gateway does."""
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.discord.owner.id),
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
        }

    def payload(self):
        return self.outline() | {
            "member_count": len(self.permissions),
            "members": [self.member_payload(self.discord.bot)],
            "channels": [channel.payload() for channel in self.channels.values()],
        }


class Channel:
    """A guild's text channel, the DM with `recipient`, or a `group`'s, which may be of just two people.

    It keeps only the bot's messages.
    """

    def __init__(self, discord, *, guild=None, name=None, recipient=None, group=()):
        self.discord = discord
        self.id = snowflake()
        self.guild = guild
        self.name = name
        self.recipient = recipient
        self.group = group
        self.app_permissions = AS_A_GUEST if group else EVERYONE
        self.messages = {}
        self.typed = []
        """What the recipient has just typed, to which the bot's next messages count as replies."""
        discord.channels[self.id] = self

    def __repr__(self):
        return f"<Channel #{self.name}>" if self.name else f"<DM with {self.recipient.name}>"

    @property
    def has_bot(self):
        return self.guild.has_bot if self.guild else not self.group

    @property
    def context(self):
        return 0 if self.guild else 2 if self.group else 1

    def hides_apps_of(self, user):
        """Without Use External Apps, every answer from an app that the guild lacks is ephemeral."""
        guest = self.guild and not self.has_bot
        return guest and not Permissions(self.guild.permissions[user]).use_external_apps

    def deny(self, *permissions):
        """Take these from the bot, such as "attach_files", and give it back all others."""
        self.app_permissions = EVERYONE & ~bits(permissions)
        self.guild.announce("CHANNEL_UPDATE", self.payload())

    def demand(self, permission, code=50013):
        if not self.app_permissions & Permissions.VALID_FLAGS[permission]:
            raise Refused(code)

    def delete(self):
        del self.discord.channels[self.id], self.guild.channels[self.id]
        self.guild.announce("CHANNEL_DELETE", self.payload())
        gone, self.messages = self.messages, {}
        for message in gone.values():
            message.deleted = True
            self.changed(message)

    def post(self, message):
        if self.id not in self.discord.channels:
            raise Refused(10003)
        self.messages[message.id] = message
        if user := message.ephemeral_for:
            user.ephemerals.append(message)
            if len(user.ephemerals) > EPHEMERALS_SHOWN:
                oldest = user.ephemerals.pop(0)
                oldest.channel.messages.pop(oldest.id, None)
        else:
            # Discord tells a bot of its own messages too, and one that answers them never stops.
            self.announce("MESSAGE_CREATE", message.payload())
        self.changed(message)

    def changed(self, message):
        if not message.deleted:
            for typed in self.typed:
                typed.record(message)
                typed.acknowledge()
        self.discord.changed(message)

    def announce(self, event, data):
        """Send an event about a message, if the bot has the intent for this kind of channel."""
        if self.guild:
            self.guild.announce(event, data | {"guild_id": str(self.guild.id)}, Intents.guild_messages.flag)
        elif not self.group:
            self.discord.gateway.dispatch(event, data, None, Intents.dm_messages.flag)

    def payload(self, seen_by=None):
        if len(self.group) == 2:
            others = [person.payload() for person in self.group if person is not seen_by]
            return {"id": str(self.id), "type": 1, "recipients": others}
        if self.group:
            people = [person.payload() for person in self.group]
            return {"id": str(self.id), "type": 3, "recipients": people, "owner_id": people[0]["id"]}
        if not self.guild:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        denied = EVERYONE & ~self.app_permissions
        overwrite = {"id": str(self.discord.bot.id), "type": 1, "allow": "0", "deny": str(denied)}
        return {
            "id": str(self.id),
            "type": 0,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "permission_overwrites": [overwrite] if denied else [],
        }
