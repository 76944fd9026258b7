"""The real bot in SimCord, with the few moves that tests make over and over."""

import itertools
from hashlib import sha256

import discord
from simcord.backend.models.channel import Overwrite, OverwriteType

import bot as wiring


def parts(message):
    """Every component of a message, however deeply nested."""

    def walk(component):
        yield component
        for child in getattr(component, "children", ()):
            yield from walk(child)

    message = getattr(message, "message", message)
    return [part for component in message.components for part in walk(component)]


def text(message):
    displays = [part.content for part in parts(message) if isinstance(part, discord.TextDisplay)]
    return "\n".join(displays) or message.content


def labels(message):
    return [part.label for part in parts(message) if isinstance(part, discord.Button)]


def pictures(message):
    galleries = [part for part in parts(message) if isinstance(part, discord.MediaGalleryComponent)]
    return [item for gallery in galleries for item in gallery.items]


def controls(message, verb):
    return [part for part in parts(message) if (getattr(part, "custom_id", "") or "").split(":")[0] == verb]


def said(result):
    """The private answer to an interaction."""
    assert result.acknowledged
    assert result.response.ephemeral
    return text(result.response)


def numbered_seeds(name="deal"):
    numbers = itertools.count()
    return lambda: sha256(f"{name} {next(numbers)}".encode()).digest()


def make_bot(path, seeds=None, **settings):
    return wiring.create_bot(
        wiring.Settings(**{"db": path, "pace": 0, "workers": 0, "icons": False, **settings}),
        seeds or numbered_seeds(),
    )


class Server:
    """One server with a #games channel, and Ada, Bo, Cy, Di and Ed in it."""

    def __init__(self, env, path):
        self.env, self.path = env, path
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ada, self.bo, self.cy, self.di, self.ed = map(self.member, ("Ada", "Bo", "Cy", "Di", "Ed"))

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    async def restart(self, **settings):
        old = self.bot
        await self.env.restart_bot(make_bot(self.path, numbered_seeds("after a restart"), **settings))
        await old.database.close()

    def close_dms(self, member, code=50007):
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=code, times=None)

    def deny(self, channel, member_id, **permissions):
        denied = discord.Permissions(**permissions).value
        self.env.backend.set_overwrite(channel.id, Overwrite(member_id, OverwriteType.MEMBER, deny=denied))

    def fresh(self, message, viewer=None):
        """A message as it is now."""
        message = getattr(message, "message", message)
        channels = [self.channel, *self.channel.threads, *self.guild.channels.values()]
        seen = [found for channel in channels for found in channel.history(viewer=viewer or self.ada)]
        seen += (viewer or self.ada).user.dm_channel.history()
        return next(found for found in seen if found.id == message.id)

    def table(self):
        """The newest public table in #games."""
        public = [message for message in self.channel.history() if not message.flags.ephemeral]
        return next(message for message in reversed(public) if message.components)

    def dm(self, member):
        """The newest panel in someone's DM."""
        return next(message for message in reversed(member.user.dm_channel.history()) if message.components)

    def ephemeral(self, member):
        mine = [message for message in self.channel.history(viewer=member) if message.flags.ephemeral]
        return next(message for message in reversed(mine) if message.components)

    def actor(self, member, message):
        """In a DM one acts as the user, not the member."""
        in_dm = getattr(message, "message", message).channel.id == member.user.dm_channel.id
        return member.user if in_dm else member

    async def press(self, member, message, label):
        result = await self.actor(member, message).click(message, label=label)
        assert result.acknowledged
        return result

    async def choose(self, member, message, verb, value, number=0):
        menu = controls(message, verb)[number]
        result = await self.actor(member, message).select(message, [value], custom_id=menu.custom_id)
        assert result.acknowledged
        return result

    async def lobby(self, game, host, *others, **options):
        result = await host.slash(self.channel, "play", game=game, **options)
        assert result.acknowledged
        for other in others:
            await self.press(other, self.table(), "Join")
        return self.table()

    async def start(self, game, host, *others, **options):
        table = await self.lobby(game, host, *others, **options)
        if "Start" in labels(table):
            await self.press(host, table, "Start")
        return self.table()

    async def tap(self, member, message, number=0):
        """Use a move control: a button, or the first choice of a menu."""
        control = controls(message, "move")[number]
        if isinstance(control, discord.SelectMenu):
            return await self.choose(member, message, "move", control.options[0].value, number)
        result = await self.actor(member, message).click(message, custom_id=control.custom_id)
        assert result.acknowledged
        return result

    async def state(self, table_id=1):
        return await self.bot.host.table(table_id)

    async def play_out(self, members, screen=None, table_id=1, until=lambda table: not table.open):
        """Whoever is awaited taps their first move control, on the screen that `screen(member)` finds."""
        for _ in range(2000):
            table = await self.state(table_id)
            if until(table):
                return table
            member = next(member for member in members if table.awaits(member.id))
            await self.tap(member, (screen or self.dm)(member))
        raise AssertionError("the game did not end")
