"""A stand-in for Discord on loopback, for what SimCord cannot do: races, rate limits and crashes.

async with Discord() as discord:
    guild = discord.guild()
    channel, ann = guild.channel(), guild.member("Ann")
    async with BotProcess(discord, folder):
        await ann.slash(channel, "play", game="hlm")
        lobby = await discord.until(lambda: ann.find("Start", channel))
        first, second = ann.click(lobby, "Start"), ann.click(lobby, "Start")
        assert (await first).acknowledged and (await second).acknowledged
"""

from tests.wire.actions import Action, Interaction, Typed
from tests.wire.components import Control
from tests.wire.messages import Message
from tests.wire.places import Channel, Guild
from tests.wire.process import BotProcess, Fleet
from tests.wire.server import Discord
from tests.wire.users import User

__all__ = [
    "Action",
    "BotProcess",
    "Channel",
    "Control",
    "Discord",
    "Fleet",
    "Guild",
    "Interaction",
    "Message",
    "Typed",
    "User",
]
