"""Facedown's settings and wiring. `python bot.py` runs the bot."""

import asyncio
import gc
import json
import logging
import os
import re
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import aiohttp
import discord
from dotenv.parser import Binding, parse_stream
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    AnyWebsocketUrl,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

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
from cogs.delivery.limits import GLOBAL_LIMIT, Allowance, OwnAllowance
from cogs.health import CannotListen, Health
from cogs.kit import internals
from cogs.kit.cog import Cog
from cogs.kit.permissions import invite_link
from cogs.kit.stopwatch import Stopwatch
from db.database import Database
from db.files import DatabaseProblem, exclusive
from db.offline import Location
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
ENV_FILE = Path(".env")
PREFIX = "FACEDOWN_"
CONNECT_PATIENCE = 30
COLLECT_EVERY = 20_000, 5, 5
"""Python's default collects at almost every move, while what the move has made is still in use."""
_POSTGRES_URL = re.compile(r"\W*(jdbc:)?postgres[\w+]*:", re.IGNORECASE)
_NO_SAFE_DEFAULT = re.compile(rf"{PREFIX}(DATABASE_URL|GAMES)\b|^postgres(ql)?://", re.IGNORECASE)
"""To pass over such a line would open another database, or run games that were meant to be left out."""


class CannotStart(Exception):
    """Why the bot cannot run, in one line for whoever runs it."""


def _bare(text: Any) -> Any:
    """Docker's `--env-file` keeps the quotes and spaces that `.env` readers drop."""
    return text.strip().strip("\"'“”").strip() if isinstance(text, str) else text


def _expanded(path: Path) -> Path:
    """No shell reads `.env` for us. A database that is already at the path as written is left in use."""
    if _POSTGRES_URL.match(str(path)):
        raise ValueError("that belongs in FACEDOWN_DATABASE_URL")
    expanded = path if path.is_file() else Path(os.path.expandvars(path))
    if not expanded.is_file() and (unset := re.search(r"\$\{?[A-Za-z_]\w*\}?|%\w+%", str(expanded))):
        raise ValueError(f"{unset[0]} is not set, so write the path in full")
    return expanded


def _keys(text: Any) -> Any:
    """Spaces are kept, since they may be those of a title."""
    if not isinstance(text, str):
        return text
    if re.search(r"(?<![\w-])[-!^~]\w", text):
        raise ValueError("list the games to host, not those to leave out")
    return re.findall(r"\w(?:[\w' -]*\w)?", text)


def _check_line(line: Binding) -> None:
    """No message quotes more than a setting's name, since what follows may be a password."""
    text, key = line.original.string, (line.key or "").upper()
    number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
    name = re.split(r"\W", key)[0]
    if line.error or name != key:
        unread = f"Line {number} of .env is not like NAME=value, with any quotes around the whole value"
        if _NO_SAFE_DEFAULT.search(text.strip()):
            raise CannotStart(f"{unread}. See .env.example.")
        if line.error or name.startswith(PREFIX):
            log.warning("%s, and is ignored.", unread)
    elif name.startswith(PREFIX) and name.removeprefix(PREFIX).lower() not in Settings.model_fields:
        log.warning("%s in .env is not a setting, and is ignored. See .env.example.", name)


Bare = BeforeValidator(_bare)
Lower = BeforeValidator(lambda text: str(text).lower())
Token = Annotated[SecretStr, BeforeValidator(lambda text: str(text).removeprefix("Bot ")), Bare]


class Settings(BaseSettings):
    """`.env.example` explains each one."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, extra="ignore")

    discord_token: Token = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    db: Annotated[Path, Bare, AfterValidator(_expanded)] = Path("data/facedown.db")
    database_url: Annotated[SecretStr, Bare] = SecretStr("")
    pace: Annotated[float, Field(ge=0, le=30), Bare] = 1.0
    log_level: Annotated[Literal["debug", "info", "warning", "error"], Lower, Bare] = "info"
    workers: Annotated[int, Field(ge=0, le=64), Bare] = 1
    painters: Annotated[int, Field(ge=0, le=64), Bare] = 1
    shards: Annotated[int, Field(ge=0), Bare] = 1
    global_limit: Annotated[int, Field(ge=1), Bare] = GLOBAL_LIMIT
    health_port: Annotated[int | None, Field(ge=1, le=65535), Bare] = None
    health_host: Annotated[str, Bare] = "127.0.0.1"
    api_url: Annotated[AnyHttpUrl | None, Bare] = None
    gateway_url: Annotated[AnyWebsocketUrl | None, Bare] = None
    games: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_keys), Bare] = ()
    icons: Annotated[bool, Bare] = True
    privacy_url: Annotated[AnyHttpUrl | None, Bare] = None

    @property
    def location(self) -> Location:
        return self.database_url.get_secret_value() or self.db.expanduser()

    @classmethod
    def load(cls) -> Self:
        """From the environment, then `.env`. Raises `CannotStart`."""
        try:
            # Notepad may start the file with a BOM, and PowerShell writes UTF-16.
            saved = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
            encoding = json.detect_encoding(saved)
            for line in parse_stream(StringIO(saved.decode(encoding), newline=None)):
                _check_line(line)
            return cls(_env_file=ENV_FILE, _env_file_encoding=encoding)
        except ValidationError as error:
            first = error.errors()[0]
            name = f"{PREFIX}{first['loc'][0]}".upper()
            reason = first["msg"].removeprefix("Value error, ")
            given = "a PostgreSQL URL" if _POSTGRES_URL.match(str(first["input"])) else repr(first["input"])
            raise CannotStart(f"{name} is {given}: {reason}. See .env.example.") from None
        except (OSError, UnicodeError) as error:
            reason = getattr(error, "strerror", "it is not saved as UTF-8")
            raise CannotStart(f"Cannot read {ENV_FILE.resolve()}: {reason}.") from None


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
