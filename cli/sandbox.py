"""`facedown sandbox`: the real bot on a simulated Discord, in a browser."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from pydantic import SecretStr
from simcord import ChannelHandle, MemberActor, SetupError

from bot import CannotStart, Settings, create_bot
from cli.keep import Keeper
from cli.preview import LiveEnv, LivePreview
from cogs.client import Facedown
from cogs.kit.cog import game_items
from cogs.kit.layout import Layout, Select, control_id
from db.files import exclusive
from engine import logs
from engine.catalogue.collection import Catalogue
from engine.catalogue.hosted import hosting
from engine.tasks import until_stopped

PEOPLE = ("Ada", "Ben", "Cleo", "Dev")
"""The first manages the server."""

GREETING = """\
### Welcome to the Facedown sandbox
This is the real bot on a simulated Discord, with computers to play against.
Pick a game here or type `/play`, then press **Start**. `/learn` coaches you, and `/help` lists the rest.
`/tournament create` runs a whole tournament, in which computers can be the other entrants.
To play a rated game against yourself, tap another person's name and press **Join** first."""
DM_GREETING = """\
### {name}'s DMs
Your hands arrive here, where nobody else can see them. Tap a move, or type it.
Commands work here too, and a game started here is only between you and computers."""
KEPT = "-# Games, boards and messages are kept when the sandbox stops."
NOT_KEPT = "-# Nothing is kept when the sandbox stops, unless you start it with `--keep FOLDER`."

PATIENCE = 30


def run(port: int, keep: Path | None = None, catalogue: Catalogue | None = None) -> None:
    """Serve until Ctrl-C, with the data in the folder `keep`, or else in one that is thrown away."""
    settings = Settings.load()
    logs.configure("WARNING" if settings.log_level == "info" else settings.log_level.upper())
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        folder = keep or Path(stack.enter_context(TemporaryDirectory(prefix="facedown-sandbox-")))
        database = folder.expanduser() / "sandbox.db"
        if database.resolve() == settings.db.expanduser().resolve():
            raise CannotStart(f"{database} is the real bot's database. Keep the sandbox in another folder.")
        stack.enter_context(exclusive(database))
        own = {"db": database, "database_url": SecretStr(""), "shards": 1, "health_port": None}
        asyncio.run(_serve(settings.model_copy(update=own), port, catalogue, kept=keep is not None))


async def _serve(settings: Settings, port: int, catalogue: Catalogue | None, *, kept: bool) -> None:
    async with opened(settings, port, kept=kept, catalogue=catalogue) as preview:
        await until_stopped(_announce(preview), preview.follow())


@asynccontextmanager
async def opened(
    settings: Settings, port: int, *, kept: bool, catalogue: Catalogue | None = None
) -> AsyncIterator[LivePreview]:
    """The bot, its server and their page. If `kept`, the messages are saved beside the database."""
    bot = create_bot(settings, catalogue=catalogue)
    env = LiveEnv(bot, settle_timeout=PATIENCE)
    channel, people = _found_server(env)
    env.catch_up()
    async with AsyncExitStack() as stack:
        stack.enter_context(hosting(bot.host.catalogue))
        keeper = Keeper(env.backend, settings.db.with_suffix(".messages"))
        keeper.restore()
        stack.push_async_callback(bot.database.close)
        stack.push_async_callback(bot.host.close)
        await env.start()
        if kept:
            stack.enter_context(keeper.saving())
        stack.push_async_callback(env.shutdown)
        stack.callback(bot.host.pause)  # While its clock is still the simulation's.
        stack.enter_context(env.time_context())

        await _greet(bot, channel, f"{GREETING}\n{KEPT if kept else NOT_KEPT}")
        for person in people:
            await _greet(bot, person.user.dm_channel, DM_GREETING.format(name=person.name))
        await _catch_up(bot, env, people)

        preview = LivePreview(env, channel, people[0], port, people[1:])
        try:
            await stack.enter_async_context(preview)
        except SetupError as error:
            raise CannotStart(f"Cannot serve the sandbox: {error.__cause__ or error}.") from None
        yield preview


def _found_server(env: LiveEnv) -> tuple[ChannelHandle, list[MemberActor]]:
    """Ids come from SimCord's clock, which has not moved yet, so they are the same on every run.

    Kept data depends on that: make anything new last.
    """
    env.backend.bot_user.name = "Facedown"
    guild = env.create_guild("Sandbox")
    channel = guild.create_text_channel("games")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    people: list[MemberActor] = []
    for name in PEOPLE:
        people.append(guild.add_member(env.create_user(name), roles=[] if people else [manager]))
        env.backend.get_dm_channel(people[-1].id)
    return channel, people


async def _greet(bot: Facedown, channel: ChannelHandle, greeting: str) -> None:
    if channel.last_message is None:
        menu = Select(control_id("play"), "Play a game", game_items())
        await bot.delivery.courier.post(channel.id, Layout((greeting, menu)), f"hello{channel.id}")


async def _catch_up(bot: Facedown, env: LiveEnv, people: list[MemberActor]) -> None:
    """Clocks stood still while the sandbox was stopped, so kept messages show the wrong deadlines."""
    if not env.backend.commands.get(None):  # The database remembers a sync that Discord has lost.
        await bot.tree.sync()
    for person in people:
        for table in await bot.host.tables(user=person.id):
            bot.delivery.changed(table)


async def _announce(preview: LivePreview) -> None:
    print(
        f"The sandbox is ready. Open this in a browser, and press Ctrl-C to stop:\n{preview.url}", flush=True
    )
    await preview.wait_closed()
