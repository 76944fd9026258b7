"""The other processes, reached through PostgreSQL: its locks, its notifications, and letters to a shard."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from hashlib import blake2b
from itertools import chain, repeat

from db.cluster.line import EVERYONE, GIVEN_UP_AFTER, Line
from engine.hosting.peers import Peers

LETTERS = "letters"
"""The topic on which a process hears that there are letters for its shards."""
WAITS = (0.005, 0.01, 0.02, 0.05, 0.1)
"""Seconds between tries at a lock."""
LETTER_LIFE = 60


class Cluster(Peers):
    alone = False

    def __init__(self, url: str) -> None:
        super().__init__()
        self.held = set()
        self.line = Line(url, self._hear)
        self._sure_until, self._confirmed = -math.inf, asyncio.Event()

    @property
    def in_doubt(self) -> bool:
        """Whether another process may have taken shards that are still in `held`."""
        return not self.line.up.is_set() or time.monotonic() > self._sure_until

    def confirm(self, at: float) -> None:
        """Their locks were ours at that reading of `time.monotonic`."""
        self._sure_until = at + GIVEN_UP_AFTER
        self._confirmed.set()

    async def until_sure(self) -> None:
        while self.in_doubt:
            self._confirmed.clear()
            await self._confirmed.wait()

    @asynccontextmanager
    async def lock(self, kind: str, key: int | str = 0) -> AsyncIterator[None]:
        """It is tried and not waited for, since the line is needed meanwhile."""
        name = int.from_bytes(blake2b(f"{kind} {key}".encode(), digest_size=8).digest(), signed=True)
        async with super().lock(kind, key):
            try:
                for wait in chain(WAITS, repeat(WAITS[-1])):
                    if await self.line.ask("SELECT pg_try_advisory_lock(%(name)s)", name=name) == [(True,)]:
                        break
                    await asyncio.sleep(wait)
                yield
            finally:
                self.line.send("SELECT pg_advisory_unlock(%(name)s)", name=name)

    def tell(self, topic: str, key: int = 0) -> None:
        self.line.send("SELECT pg_notify(%(all)s, %(news)s)", all=EVERYONE, news=f"{topic} {key}")

    def suppose_all_changed(self) -> None:
        """Whatever was told while the line was down has been missed."""
        for listeners in self.listeners.values():
            for listener in listeners:
                listener(None)

    def post(self, shard: int, letter: bytes) -> Awaitable[object]:
        """It waits in a table, so it outlives a change of hands and has none of NOTIFY's limit on size."""
        return self.line.ask(
            "WITH posted AS (INSERT INTO letters (shard, body) VALUES (%(shard)s, %(letter)s))"
            " SELECT pg_notify(%(prefix)s::text || holder, %(news)s) FROM shards WHERE id = %(shard)s",
            shard=shard,
            letter=letter,
            prefix=EVERYONE,
            news=f"{LETTERS} 0",
        )

    async def collect(self) -> list[tuple[bytes, float]]:
        """Those for our shards, in order, with the seconds that each has waited. Old ones are destroyed."""
        return await self.line.ask(
            "WITH taken AS (DELETE FROM letters WHERE shard = ANY(%(held)s::int[])"
            " OR date_part('epoch', now() - posted) > %(life)s"
            " RETURNING id, body, date_part('epoch', now() - posted) AS waited)"
            " SELECT body, waited FROM taken WHERE waited <= %(life)s ORDER BY id",
            held=[*self.held],
            life=LETTER_LIFE,
        )

    def _hear(self, news: str) -> None:
        topic, _, key = news.rpartition(" ")
        for listener in self.listeners.get(topic, ()):
            listener(int(key))
