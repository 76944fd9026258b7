"""The simulated Discord's own memory, as a file. The bot's is in its database."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from simcord.backend.models import GuildEmoji, Message

from cli.preview import LiveBackend, emoji_url
from db.files import DatabaseProblem, explained

MESSAGES_KEPT = 50
"""In each channel. The bot posts a table again if its message has gone."""
SAVE_EVERY = 1.0


class _Kept(msgspec.Struct):
    messages: list[Message]
    emoji: list[GuildEmoji]
    commands: list[dict[str, Any]]
    files: dict[str, bytes]


class Keeper:
    def __init__(self, backend: LiveBackend, path: Path) -> None:
        self._backend, self._path = backend, path

    def restore(self) -> None:
        """Call it once the channels exist, and before the bot connects. Raises `DatabaseProblem`."""
        if not self._path.exists():
            return
        backend = self._backend
        try:
            with explained(f"read {self._path}"):
                kept = msgspec.msgpack.decode(self._path.read_bytes(), type=_Kept)
        except msgspec.DecodeError:
            raise DatabaseProblem(
                f"{self._path} is damaged. Deleting it loses the old messages, but no games or boards."
            ) from None
        for message in kept.messages:
            backend.messages.setdefault(message.channel_id, {})[message.id] = message
        backend.application_emojis.update({emoji.id: emoji for emoji in kept.emoji})
        backend.commands[None] = {(command["name"], command["type"]): command for command in kept.commands}
        for url, data in kept.files.items():
            backend.host_file(url, data)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Save as things happen too, since a closed terminal gives no chance to do it on the way out."""
        following = asyncio.create_task(self._follow())
        try:
            yield
        finally:
            following.cancel()
            self._save()

    async def _follow(self) -> NoReturn:
        events_saved = 0
        while True:
            if (events := len(self._backend.transcript)) != events_saved:
                with suppress(DatabaseProblem):  # The last save reports it, if it lasts.
                    self._save()
                    events_saved = events
            await asyncio.sleep(SAVE_EVERY)

    def _save(self) -> None:
        backend = self._backend
        messages = [
            message
            for channel in backend.messages.values()
            for message in [each for each in channel.values() if not each.is_ephemeral][-MESSAGES_KEPT:]
        ]
        emoji = list(backend.application_emojis.values())
        urls = [*map(emoji_url, emoji), *(file["url"] for each in messages for file in each.attachments)]
        files = {url: data for url in urls if (data := backend.cdn.get(url))}
        kept = _Kept(messages, emoji, list(backend.commands.get(None, {}).values()), files)
        partial = self._path.with_name(f"{self._path.name}.partial")
        with explained(f"write {self._path}"):
            partial.touch(mode=0o600)  # It holds everyone's hands.
            partial.write_bytes(msgspec.msgpack.encode(kept))
            partial.replace(self._path)
