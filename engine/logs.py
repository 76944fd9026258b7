"""Logs that name the table and never a secret."""

import logging
import re
import traceback
from types import TracebackType

_WEBHOOK_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"]+")
_FRAME = re.compile(r'^  File ".*\n', re.MULTILINE)
_PLAIN_SPEAKERS = ("discord.", "aiohttp.", "sqlite3")
_CHATTY = {
    "discord": logging.INFO,
    "aiosqlite": logging.WARNING,
    "psycopg": logging.ERROR,
    "PIL": logging.INFO,
    "filelock": logging.INFO,
}

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    """Hides tokens, and the messages of exceptions that could quote a hand, such as `KeyError: 'L12'`."""

    def __init__(self, token: str = "") -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        text = _WEBHOOK_TOKEN.sub(r"\1[hidden]", super().format(record))
        return text.replace(self._token, "[hidden]") if self._token else text

    def formatException(self, ei: _ExcInfo) -> str:  # noqa: N802
        parts: list[str] = []
        error = ei[1]
        while error is not None and len(parts) < 4:
            kind = type(error)
            safe = isinstance(error, OSError) or kind.__module__.startswith(_PLAIN_SPEAKERS)
            # A worker process's frames arrive as the text of an exception.
            lines = traceback.format_tb(error.__traceback__) or _FRAME.findall(str(error))
            frames = "".join(lines)
            parts.append(f"{frames}{kind.__qualname__}{f': {error}' if safe and not error.__cause__ else ''}")
            error = error.__cause__
        return "\ncaused by\n".join(parts)  # not words


def configure(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # Below these levels they would log whole messages and queries, hands included.
    for name, floor in _CHATTY.items():
        logging.getLogger(name).setLevel(max(floor, logging.getLogger().level))
