"""People, and what they can do. Every action returns at once, so that several can overlap."""

from tests.wire.actions import AUTOCOMPLETE, COMMAND, COMPONENT, Interaction, Typed
from tests.wire.components import BUTTON, MENU
from tests.wire.places import Channel
from tests.wire.snowflakes import snowflake


class User:
    """An action that Discord's client would not offer raises `LookupError`."""

    def __init__(self, discord, name, has_app=False):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.has_app = has_app
        """Whether it is installed on their account."""
        self.dm = Channel(discord, recipient=self)
        self.dms_open = True
        self.ephemerals = []

    def __repr__(self):
        return f"<User {self.name}>"

    def sees(self, channel=None):
        """The bot's messages in a channel, or else in this user's DM, oldest first."""
        messages = (channel or self.dm).messages.values()
        return [message for message in messages if message.ephemeral_for in (None, self)]

    def find(self, control, channel=None):
        """The newest message in sight that has a control with this custom_id or label, or None."""
        return next((message for message in reversed(self.sees(channel)) if message.control(control)), None)

    def slash(self, channel, command, /, **options):
        """`command` may name a subcommand, as in "settings server"."""
        return Interaction(self, channel, COMMAND, self._command(channel, command, options))

    def autocomplete(self, channel, command, /, **options):
        """The last option is the one being typed. The suggestions arrive in `choices`."""
        data = self._command(channel, command, options, focused=list(options)[-1])
        return Interaction(self, channel, AUTOCOMPLETE, data)

    def click(self, message, button):
        """Press the button with this custom_id or label."""
        control = self._control(message, button)
        if control.type != BUTTON:
            raise LookupError(f"{button!r} is a menu")
        data = {"custom_id": control.custom_id, "component_type": BUTTON}
        return Interaction(self, message.channel, COMPONENT, data, message)

    def select(self, message, menu, *values):
        """Choose from the menu with this custom_id or placeholder: text values, users or channels."""
        control = self._control(message, menu)
        if control.type == BUTTON or (control.type == MENU and not control.options.keys() >= set(values)):
            raise LookupError(f"{menu!r} offers {control.values}, not {values}")
        data = {"custom_id": control.custom_id, "component_type": control.type}
        data["values"] = [_sent(value) for value in values]
        data |= self._resolved(message.channel, values)
        return Interaction(self, message.channel, COMPONENT, data, message)

    def type(self, text):
        """Send the bot a DM."""
        return Typed(self, text)

    def _control(self, message, name):
        control = message.control(name)
        if not control or control.disabled or message.deleted or message.ephemeral_for not in (None, self):
            raise LookupError(f"{self.name} cannot use {name!r} on {message}")
        return control

    def _command(self, channel, command, options, focused=None):
        name, *path = command.split()
        declared = self._declared([name, *path])
        self._require_offered(channel, _named(self.discord.commands, name))
        sent = []
        for key, value in options.items():
            option = _named(declared.get("options", ()), key)
            if option.get("choices") and value not in [choice["value"] for choice in option["choices"]]:
                raise LookupError(f"/{command} does not offer {key}={value!r}")
            sent.append({"name": key, "type": option["type"], "value": _sent(value)})
            if key == focused:
                sent[-1]["focused"] = True
        needed = {option["name"] for option in declared.get("options", ()) if option.get("required")}
        if not focused and needed - options.keys():
            raise LookupError(f"/{command} needs {sorted(needed)}")
        for kind, word in enumerate(reversed(path), start=1):
            sent = [{"name": word, "type": kind, "options": sent}]
        data = {"id": _named(self.discord.commands, name)["id"], "name": name, "type": 1, "options": sent}
        return data | self._resolved(channel, options.values())

    def _require_offered(self, channel, command):
        installs = {kind for kind, there in enumerate((channel.has_bot, self.has_app)) if there}
        installed = installs & set(command.get("integration_types") or [0])
        if not installed or channel.context not in (command.get("contexts") or [0, 1, 2]):
            raise LookupError(f"{self.name} is not offered /{command['name']} in {channel}")

    def _declared(self, words):
        declared = {"options": self.discord.commands}
        for word in words:
            declared = _named(declared.get("options", ()), word)
        return declared

    def _resolved(self, channel, values):
        resolved = {}
        for value in values:
            if isinstance(value, User):
                resolved.setdefault("users", {})[str(value.id)] = value.payload()
                if channel.guild and value in channel.guild.permissions:
                    resolved.setdefault("members", {})[str(value.id)] = channel.guild.member_payload(value)
            elif isinstance(value, Channel):
                mine = {"permissions": str(value.guild.permissions[self])}
                resolved.setdefault("channels", {})[str(value.id)] = value.payload() | mine
        return {"resolved": resolved} if resolved else {}

    def payload(self):
        return {
            "id": str(self.id),
            "username": f"user{self.id}",
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self is self.discord.bot,
        }


def _sent(value):
    return str(value.id) if isinstance(value, User | Channel) else value


def _named(declarations, name):
    for declaration in declarations:
        if declaration["name"] == name:
            return declaration
    raise LookupError(f"The bot registered {[each['name'] for each in declarations]}, not {name!r}")
