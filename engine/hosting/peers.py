"""The other processes that serve the same bot, of which there are usually none."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from weakref import WeakValueDictionary

from engine.hosting.table import Table, Venue

Listener = Callable[[int | None], object]
"""Told what has changed, or None if anything may have."""


def anchor(venue: Venue, table: int = 0) -> int:
    """The number that places something on a shard. For a server, this is Discord's own rule."""
    return (venue.guild or venue.channel) >> 22 or table


class Peers:
    """As it stands, for a process that is alone: it holds every shard, and has nobody to tell anything."""

    alone = True

    def __init__(self) -> None:
        self.shards = 1
        self.held = {0}
        self.listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        """By topic."""
        self._locks: WeakValueDictionary[tuple[str, object], asyncio.Lock] = WeakValueDictionary()

    def shard_of(self, venue: Venue, table: int = 0) -> int:
        return anchor(venue, table) % self.shards

    def keeps(self, table: Table) -> bool:
        """Whether this is its home: the one process that times it, plays its computers and shows it."""
        return self.shard_of(table.venue, table.id) in self.held

    def lock(self, kind: str, key: int | str = 0) -> AbstractAsyncContextManager[object]:
        """It holds against every process. Taking it may raise `StoreUnavailable`."""
        return self._locks.setdefault((kind, key), asyncio.Lock())

    def tell(self, topic: str, key: int = 0) -> None:
        """Call the other processes' listeners."""
