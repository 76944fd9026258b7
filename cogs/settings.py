"""The operator's settings, and what to tell them when one cannot be read."""

import json
import logging
import os
import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, Self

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

from cogs.delivery.limits import GLOBAL_LIMIT
from db.offline import Location

log = logging.getLogger("facedown")

ENV_FILE = Path(".env")
PREFIX = "FACEDOWN_"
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
