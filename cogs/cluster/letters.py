"""What one process sends to the holder of a shard.

Two releases run side by side during an upgrade, so a field may be added, with a default, but never changed.
"""

from typing import Any

import msgspec
from msgspec import Struct

from cogs.kit.reply import Progress


class Event(Struct, tag=True):
    """As the gateway gave it."""

    name: str
    data: dict[str, Any]


class Errand(Struct, tag=True, omit_defaults=True):
    """A call on the delivery of a table's home."""

    call: str
    table: int
    options: dict[str, Any] = {}
    interaction: dict[str, Any] = {}
    """The one that it is to answer."""
    progress: Progress = Progress.UNANSWERED


Letter = Event | Errand

seal = msgspec.json.Encoder().encode
unseal = msgspec.json.Decoder(Letter).decode
