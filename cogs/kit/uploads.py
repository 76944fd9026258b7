"""The pictures that Discord already has, so that an edit which leaves one alone need not draw or send it."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from cachetools import LRUCache
from discord import ComponentType

log = logging.getLogger(__name__)

MESSAGES_KNOWN = 5000
REFUSALS_BORNE = 10
"""In a row. Each costs a request, so after these every picture is uploaded."""

Slot: TypeAlias = tuple[int, bytes]
"""A picture's place among a layout's blocks, which names its file, and its `Art.key`."""


class Upload(NamedTuple):
    """One of a message's attachments."""

    id: str
    filename: str

    def to_dict(self) -> dict[str, str]:
        """As discord.py asks of whatever an edit is to keep."""
        return {"id": self.id, "filename": self.filename}


class Uploads:
    def __init__(self) -> None:
        self._messages: LRUCache[int, Mapping[Slot, Upload]] = LRUCache(MESSAGES_KNOWN)
        self._refusals = 0

    def take(self, message: int) -> Mapping[Slot, Upload]:
        """They are forgotten, since an edit that seems to fail may still have replaced them."""
        found = self._messages.pop(message, {})
        return found if self._refusals < REFUSALS_BORNE else {}

    def note(
        self, message: int, slots: Sequence[Slot], filenames: Sequence[str], answer: Mapping[str, Any]
    ) -> None:
        """Given the pictures of an edit from top to bottom, and the message as Discord then gave it."""
        ids = list(_attachment_ids(answer.get("components", ())))
        if ids and len(ids) == len(slots) == len(filenames):
            self._messages[message] = dict(zip(slots, map(Upload, ids, filenames), strict=True))

    def tell(self, *, refused: bool) -> None:
        """Whether an edit that kept pictures went through only with them uploaded again."""
        self._refusals = self._refusals + 1 if refused else 0
        if self._refusals == REFUSALS_BORNE:
            log.warning("Discord will not keep a picture through an edit, so each is sent again")


def _attachment_ids(components: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Discord leaves a file that a component shows out of the message's own list."""
    for component in components:
        for item in component.get("items", ()):
            if found := item["media"].get("attachment_id"):
                yield found
        if component["type"] == ComponentType.container.value:
            yield from _attachment_ids(component["components"])
