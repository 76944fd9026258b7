"""`facedown sandbox`: the real bot on a simulated Discord, in a browser."""

import asyncio
import gc
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord import SetupError

from bot import CannotStart, Settings, create_bot
from cli.preview import LiveEnv, LivePreview
from cogs.kit.cog import game_items
from cogs.kit.layout import Layout, Select, control_id
from engine import logs
from engine.tasks import until_stopped

GREETING = """\
### Welcome to the Facedown sandbox
This is the real bot on a simulated Discord, with computers to play against.
Pick a game here or type `/play`, then press **Start**. `/learn` coaches you, and `/help` lists the rest.
-# There are no DMs here, so your hand appears under the table. Nothing is kept when the sandbox stops."""

PATIENCE = 30


def run(port: int) -> None:
    """Serve until Ctrl-C. SimCord's ids are new on each run, so the database has to be new too."""
    settings = Settings.load()
    logs.configure("WARNING" if settings.log_level == "info" else settings.log_level.upper())
    with TemporaryDirectory(prefix="facedown-sandbox-") as folder, suppress(KeyboardInterrupt):
        own = {"db": Path(folder, "sandbox.db"), "shards": 1, "health_port": None}
        asyncio.run(_serve(settings.model_copy(update=own), port))


async def _serve(settings: Settings, port: int) -> None:
    bot = create_bot(settings)
    env = LiveEnv(bot, settle_timeout=PATIENCE)
    env.backend.bot_user.name = "Facedown"
    env.catch_up()
    async with AsyncExitStack() as stack:
        # SimCord can drop a picture decoder's pipes, which complain if they outlive the event loop.
        stack.callback(gc.collect)
        stack.push_async_callback(bot.database.close)
        stack.push_async_callback(bot.host.close)
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.enter_context(env.time_context())

        guild = env.create_guild("Sandbox")
        channel = guild.create_text_channel("games")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        player = guild.add_member(env.create_user("Player"), roles=[manager])
        await env.settle()
        await bot.user_preferences.update(player.id, hands_by_dm=False)
        menu = Select(control_id("play"), "Play a game", game_items())
        await bot.delivery.courier.post(channel.id, Layout((GREETING, menu)), "greeting")

        preview = LivePreview(env, channel, player, port)
        try:
            await stack.enter_async_context(preview)
        except SetupError as error:
            raise CannotStart(f"Cannot serve the sandbox: {error.__cause__ or error}.") from None
        await until_stopped(_announce(preview), preview.follow())


async def _announce(preview: LivePreview) -> None:
    print(
        f"The sandbox is ready. Open this in a browser, and press Ctrl-C to stop:\n{preview.url}", flush=True
    )
    await preview.wait_closed()
