"""Facedown's wiring. `python bot.py` runs the bot."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial

import aiohttp
import discord

from cogs import (
    blocks,
    claims,
    codes,
    daily,
    details,
    emoji,
    guide,
    history,
    hours,
    languages,
    leaderboards,
    listing,
    lobbies,
    moderation,
    moves,
    news,
    preferences,
    presence,
    privacy,
    profiles,
    seats,
    seek_settings,
    seeking,
    streaks,
    tables,
    tournaments,
    watching,
)
from cogs.client import Facedown, now
from cogs.delivery.limits import Allowance, OwnAllowance
from cogs.health import CannotListen, Health
from cogs.kit import internals
from cogs.kit.cog import Cog
from cogs.kit.permissions import invite_link
from cogs.kit.stopwatch import Stopwatch
from cogs.settings import ENV_FILE, PREFIX, Bare, CannotStart, Lower, Settings, Token
from db.database import Database
from db.files import DatabaseProblem, exclusive
from db.tables import Tables
from engine import logs
from engine.catalogue.collection import Catalogue
from engine.catalogue.discovery import installed
from engine.chance import new_seed
from engine.hosting.host import Host
from engine.opponents.pool import Opponents
from engine.tasks import until_stopped

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

__all__ = [
    "COGS",
    "ENV_FILE",
    "PREFIX",
    "Bare",
    "CannotStart",
    "Lower",
    "Settings",
    "Token",
    "create_bot",
    "main",
    "serve",
]

log = logging.getLogger("facedown")

COGS = (
    lobbies.Lobbies,
    seats.Seats,
    codes.Joining,
    seeking.Seeking,
    seek_settings.SeekSettings,
    moves.Moves,
    claims.Claims,
    details.Details,
    tables.OpenTables,
    listing.Listing,
    watching.Watching,
    guide.Guide,
    daily.Daily,
    streaks.Streaks,
    news.ServerNews,
    leaderboards.Leaderboards,
    profiles.Profiles,
    history.History,
    preferences.Preferences,
    languages.Languages,
    hours.OwnHours,
    privacy.Privacy,
    moderation.Moderation,
    blocks.Blocks,
    presence.Presence,
    *tournaments.COGS,
)
CONNECT_PATIENCE = 30
COLLECT_EVERY = 20_000, 5, 5
"""Python's default collects at almost every move, while what the move has made is still in use."""


def create_bot(
    settings: Settings | None = None,
    seeds: Callable[[], bytes] = new_seed,
    painters: int = 0,
    catalogue: Catalogue | None = None,
    *,
    shared: bool = False,
) -> Facedown:
    """The bot, not yet connected. It needs no token until it is, and draws in a thread unless told.

    If it is `shared`, it takes only its share of the shards, among the processes that use its PostgreSQL.
    """
    settings = settings or Settings.load()
    if not (catalogue := catalogue or installed(settings.games)):
        raise CannotStart("FACEDOWN_GAMES leaves no game to host. See .env.example.")
    database = Database(settings.db.expanduser(), settings.database_url.get_secret_value())
    kind = Facedown
    allowance: Allowance = OwnAllowance(settings.global_limit)
    if shared:  # These need psycopg, which is an extra.
        from cogs.cluster.allowance import SharedAllowance
        from cogs.cluster.member import Member
        from db.cluster.peers import Cluster

        database.peers = cluster = Cluster(database.url)
        kind = Member
        allowance = SharedAllowance(cluster, settings.global_limit)
    opponents = Opponents(settings.workers, settings.pace / 4)
    store = Tables(database)
    host = Host(store, opponents, now, settings.pace, seeds, Stopwatch(), catalogue, database.peers)
    cogs: list[Callable[[Facedown], Cog]] = [*COGS]
    if settings.icons:
        cogs.append(emoji.ApplicationEmoji)
    if settings.health_port:
        cogs.append(partial(Health, address=settings.health_host, port=settings.health_port))
    return kind(
        database,
        host,
        cogs,
        pace=settings.pace,
        painters=painters,
        shards=settings.shards or None,
        privacy_url=str(settings.privacy_url or ""),
        allowance=allowance,
    )


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    internals.do_without_voice()
    internals.point_at(str(settings.api_url or ""), str(settings.gateway_url or ""))
    async with create_bot(settings, painters=settings.painters, shared=bool(settings.database_url)) as bot:
        await bot.database.open()  # Before logging in, so that a crash loop over the file spends no logins.
        gc.freeze()  # The code and its tables are never garbage, and need not be searched for it.
        gc.set_threshold(*COLLECT_EVERY)
        await until_stopped(_connect(bot, settings))
    log.info("stopped")


async def _spare_logins(bot: Facedown) -> None:
    """Discord resets a token that runs out of logins, so the second half of a day's are spread out."""
    limits = await bot.fetch_session_start_limits()
    if limits.remaining < limits.total / 2:
        starts_left = max(limits.remaining // (bot.shard_count or 1) // 2, 1)
        wait = limits.reset_after / 1000 / starts_left
        log.warning("%d of today's logins are left, so this one waits %.0f seconds", limits.remaining, wait)
        await asyncio.sleep(wait)


async def _connect(bot: Facedown, settings: Settings) -> None:
    try:
        async with asyncio.timeout(CONNECT_PATIENCE):
            await bot.login(settings.discord_token.get_secret_value())
        print(f"Logged in as {bot.user}. Invite it with {invite_link(bot.application_id or 0)}", flush=True)
        await _spare_logins(bot)
        await bot.connect()
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected DISCORD_TOKEN. Reset it on your application's Bot page."
        ) from None
    except CannotListen as error:
        raise CannotStart(f"Cannot use FACEDOWN_HEALTH_PORT at {error}.") from None
    except (aiohttp.ClientError, OSError) as error:
        raise CannotStart(
            f"Cannot reach Discord at {internals.api_address()}: {str(error) or 'it timed out'}."
        ) from None
    except discord.DiscordException as error:
        raise CannotStart(f"Discord refused the connection: {' '.join(str(error).split())[:200]}") from None


def main() -> int:
    """Run the bot, or say in one line why not. Returns the exit status."""
    try:
        settings = Settings.load()
        token = settings.discord_token.get_secret_value()
        if not token:
            raise CannotStart(
                "DISCORD_TOKEN is not set. Put it in .env, or try `facedown sandbox` without one."
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise CannotStart("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")
        logs.configure(settings.log_level.upper(), token)
        alone = nullcontext() if settings.database_url else exclusive(settings.db.expanduser())
        with alone, suppress(KeyboardInterrupt):
            run(serve(settings))
    except (CannotStart, DatabaseProblem) as problem:
        print(problem, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
