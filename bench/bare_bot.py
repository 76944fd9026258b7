"""A bare discord.py bot that makes the same requests as Facedown, with a fixed picture and no game.

python -m bench.bare_bot EDITS_A_CLICK PICTURE_BYTES
"""

import os
import sys
from io import BytesIO
from typing import Any

import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

BUTTONS = 10


class BareBot(discord.AutoShardedClient):
    def __init__(self, edits_a_click: float, picture_bytes: int) -> None:
        super().__init__(intents=discord.Intents(guilds=True, dm_messages=True), max_messages=None)
        self._edits_a_click, self._edits_owed = edits_a_click, 0.0
        self._picture = os.urandom(picture_bytes)

    async def setup_hook(self) -> None:
        command: Any = {"name": "play", "description": "Post a screen."}
        await self.http.bulk_upsert_global_commands(self.application_id or 0, [command])

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        view, files = self._screen()
        if interaction.message is None:
            await interaction.response.send_message(view=view, files=files)
            return
        await interaction.response.edit_message(view=view, attachments=files)
        self._edits_owed += self._edits_a_click
        while self._edits_owed >= 1:
            self._edits_owed -= 1
            view, files = self._screen()
            await interaction.edit_original_response(view=view, attachments=files)

    def _screen(self) -> tuple[ui.LayoutView, list[discord.File]]:
        buttons: list[ui.Button[Any]] = [ui.Button(label=str(n), custom_id=str(n)) for n in range(BUTTONS)]
        container: ui.Container[Any] = ui.Container(
            ui.MediaGallery(discord.MediaGalleryItem("attachment://picture.png")),
            ui.TextDisplay("A few lines about the game. " * 15),
            ui.ActionRow(*buttons[:5]),
            ui.ActionRow(*buttons[5:]),
        )
        view = ui.LayoutView(timeout=None).add_item(container)
        view.stop()
        return view, [discord.File(BytesIO(self._picture), "picture.png")]


if __name__ == "__main__":
    Route.BASE = os.environ["FACEDOWN_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["FACEDOWN_GATEWAY_URL"])
    BareBot(float(sys.argv[1]), int(sys.argv[2])).run(os.environ["DISCORD_TOKEN"])
