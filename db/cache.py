"""Rows that are read at every move, and so are kept in memory."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Generic, TypeVar

from engine.hosting.peers import Peers

V = TypeVar("V")


class Cached(Generic[V]):
    """A process drops its copy of one when another says that it has changed it."""

    def __init__(
        self, peers: Peers, topic: str, kept: MutableMapping[int, V], load: Callable[[int], Awaitable[V]]
    ) -> None:
        self.kept = kept
        self._peers, self._topic, self._load = peers, topic, load
        self._drops = 0
        peers.listeners[topic].append(self._drop)

    async def of(self, key: int) -> V:
        if (known := self.kept.get(key)) is not None:
            return known
        drops, stored = self._drops, await self._load(key)
        return self.kept.setdefault(key, stored) if drops == self._drops else self.kept.get(key, stored)

    def changed(self, key: int, value: V | None) -> None:
        """Once it is stored. With None, or if our copy was dropped meanwhile, it is read again when asked."""
        if value is not None and key in self.kept:
            self.kept[key] = value
        else:
            self._drop(key)
        self._peers.tell(self._topic, key)

    def _drop(self, key: int | None) -> None:
        self._drops += 1
        if key is None:
            self.kept.clear()
        else:
            self.kept.pop(key, None)
