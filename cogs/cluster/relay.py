"""Passes each tap, command and typed line to the process that should take it, before it is even parsed.

A tap at a table goes to that table's home. Anything else goes to the shard of its server or its chat, which
is where a table opened there would live. So shard 0, on which every DM arrives, keeps only its share.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from cachetools import TTLCache
from msgspec import DecodeError

from cogs.cluster.letters import Errand, Event, Letter, seal, unseal
from cogs.kit import internals
from cogs.kit.cog import Handler
from db.cluster.peers import LETTERS, Cluster
from db.tables import Tables
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Venue
from engine.tasks import Tasks

log = logging.getLogger(__name__)

INTERACTION = "INTERACTION_CREATE"
RELAYED = (INTERACTION, "MESSAGE_CREATE", "MESSAGE_UPDATE")
TOO_LATE = 3.0
"""Seconds after which Discord has told someone that their interaction failed."""
WAIT_FOR_DATABASE = 1.0
"""If only we have lost it, another process has our shards too by now, and its answer should come first."""
ANSWERED_WITHIN = 10
VENUE_KNOWN_FOR = 60
"""A table in a DM changes its home when a friend joins. Until that is known, its answers are handed on."""


class Relay:
    def __init__(
        self, client: discord.Client, cluster: Cluster, store: Tables, controls: Mapping[str, Handler]
    ) -> None:
        self.run_errand: Callable[[Errand], Awaitable[None]]
        self.interactions: TTLCache[int, dict[str, Any]] = TTLCache(math.inf, ANSWERED_WITHIN)
        """As they arrived, for those that may turn out to be about another process's table."""
        self.tasks = Tasks()
        self._cluster, self._store, self._controls = cluster, store, controls
        self._venues: TTLCache[int, Venue] = TTLCache(math.inf, VENUE_KNOWN_FOR)
        self._parse = {each: internals.intercept(client, each, partial(self._hear, each)) for each in RELAYED}
        self._collecting = self._more = False
        cluster.listeners[LETTERS].append(lambda _: self.collect())

    async def post(self, shard: int, letter: Letter) -> None:
        await self._cluster.post(shard, seal(letter))

    def collect(self) -> None:
        self._more = True
        if not self._collecting:
            self._collecting = True
            self.tasks.start(self._collect())

    def _hear(self, name: str, data: dict[str, Any]) -> None:
        if name == INTERACTION or not data.get("author", {}).get("bot", True):
            self.tasks.start(self._route(Event(name, data)))

    async def _route(self, event: Event) -> None:
        """With no database it is taken here, to be refused in words."""
        cluster = self._cluster
        if cluster.in_doubt:
            had = {*cluster.held}
            with suppress(TimeoutError):
                await asyncio.wait_for(cluster.until_sure(), WAIT_FOR_DATABASE)
            if had - cluster.held:  # We were frozen or cut off, and the new holder has been sent it too.
                return
        with suppress(StoreUnavailable):
            if (shard := await self._shard_for(event.data)) not in cluster.held:
                await self.post(shard, event)
                return
        self._take(event)

    async def _shard_for(self, data: dict[str, Any]) -> int:
        table = self._table_tapped(data)
        if table and (venue := self._venues.get(table) or await self._store.venue_of(table)):
            return self._cluster.shard_of(self._venues.setdefault(table, venue), table)
        guild = None if internals.arrived_by_account(data) else data.get("guild_id")
        return self._cluster.shard_of(Venue(guild and int(guild), int(data.get("channel_id", 0))))

    def _table_tapped(self, data: dict[str, Any]) -> int:
        verb, table, *_ = f"{data.get('data', {}).get('custom_id', '')}:".split(":")
        return int(table) if getattr(self._controls.get(verb), "at_table", False) and table.isdecimal() else 0

    def _take(self, event: Event) -> None:
        if event.name == INTERACTION:
            self.interactions[int(event.data["id"])] = event.data
        self._parse[event.name](event.data)

    async def _collect(self) -> None:
        try:
            while self._more:
                self._more = False
                with suppress(StoreUnavailable):  # They wait, and are collected once it is back.
                    for sealed, waited in await self._cluster.collect():
                        self.tasks.start(self._open(sealed, waited))
        finally:
            self._collecting = False

    async def _open(self, sealed: bytes, waited: float) -> None:
        try:
            letter = unseal(sealed)
        except DecodeError:
            log.warning("dropped a letter from a process that runs another release")
            return
        if isinstance(letter, Errand):
            await self.run_errand(letter)
        elif letter.name != INTERACTION or waited < TOO_LATE:
            self._take(letter)
