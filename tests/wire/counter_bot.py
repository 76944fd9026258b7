"""A tiny real bot to test the stand-in with: `/count` posts a number, and its controls raise it."""

import asyncio
import io
import os

import discord
import yarl
from discord import app_commands, ui
from discord.gateway import DiscordWebSocket
from discord.http import Route


class Add(ui.DynamicItem[ui.Button], template=r"add:(\d+)"):
    def __init__(self, count):
        super().__init__(ui.Button(label="Add", custom_id=f"add:{count}"))
        self.count = count

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(int(match[1]))

    async def callback(self, interaction):
        await interaction.response.edit_message(view=counter(self.count + 1), attachments=[picture()])


class Jump(ui.DynamicItem[ui.Select], template="jump"):
    def __init__(self):
        options = [discord.SelectOption(label=number) for number in ("10", "20")]
        super().__init__(ui.Select(custom_id="jump", options=options))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls()

    async def callback(self, interaction):
        await interaction.response.defer()
        await interaction.edit_original_response(view=counter(int(self.item.values[0])))


def layout(*items):
    return ui.LayoutView(timeout=None).add_item(ui.Container(*items))


def counter(count):
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://count.png"))
    return layout(ui.TextDisplay(f"Count {count}"), gallery, ui.ActionRow(Add(count)), ui.ActionRow(Jump()))


def picture():
    return discord.File(io.BytesIO(b"\r\n" * 500), "count.png")


class CounterBot(discord.AutoShardedClient):
    def __init__(self, **shards):
        intents = discord.Intents(guilds=True, dm_messages=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01, **shards)
        self.tree = app_commands.CommandTree(self)
        self.unanswered = asyncio.Queue()

        @self.tree.command()
        async def count(interaction, start: int = 0, secret: bool = False):
            await interaction.response.send_message(view=counter(start), file=picture(), ephemeral=secret)

        manual = app_commands.Group(name="by", description="Leaves the answer to the test.")
        self.tree.add_command(manual)

        @manual.command()
        async def hand(interaction, word: str = "", who: discord.User | None = None):
            self.unanswered.put_nowait(interaction)

        @hand.autocomplete("word")
        async def suggest(interaction, typed):
            return [app_commands.Choice(name=typed.upper(), value=typed)]

    async def setup_hook(self):
        self.add_dynamic_items(Add, Jump)
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The default waits five seconds between shards."""

    async def on_message(self, message):
        if not message.author.bot:
            await message.channel.send(f"You said {message.content}")


if __name__ == "__main__":
    Route.BASE = os.environ["FACEDOWN_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["FACEDOWN_GATEWAY_URL"])
    shards = {"shard_count": 2, "shard_ids": [int(os.environ["SHARD"])]} if "SHARD" in os.environ else {}
    CounterBot(**shards).run(os.environ["DISCORD_TOKEN"])
