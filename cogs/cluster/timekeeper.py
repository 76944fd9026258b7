"""Keeps this process's uptime with the one that all share, which runs only while every shard is up."""

import asyncio
import math

from db.cluster.muster import Muster
from engine.hosting.clock import Outage
from engine.hosting.host import Host

TOLERANCE = 0.25
"""Seconds by which ours may differ before it is set."""


class Timekeeper:
    def __init__(self, host: Host) -> None:
        self._host, self._uptime = host, host.uptime
        self._confirmed = -math.inf
        self._heard = asyncio.Event()
        host.before_timeout.append(self._make_sure)

    @property
    def can_play(self) -> bool:
        """As far as this process knows, and apart from its shards' connections."""
        return not self._uptime.outages & {Outage.API, Outage.STORE}

    @property
    def owed_from(self) -> float | None:
        """The reading to which the shared clock has to go back, for an outage that was noticed late."""
        late = Outage.API in self._uptime.outages and self._uptime.now() < self._confirmed
        return self._uptime.now() if late else None

    def follow(self, muster: Muster) -> None:
        uptime, self._confirmed = self._uptime, muster.confirmed
        owes = Outage.API in uptime.outages and self._host.peers.held
        if not owes and abs(uptime.now() - muster.reading) > TOLERANCE:
            uptime.set_to(muster.reading)
            self._host.look_again()
        if not muster.running:
            self._host.pause(Outage.PEERS)
        elif Outage.PEERS in uptime.outages:
            self._host.resume(Outage.PEERS)
        self._wake()

    def lose_touch(self) -> None:
        self._host.pause(Outage.PEERS, min(self._uptime.now(), self._confirmed))
        self._wake()

    def _wake(self) -> None:
        heard, self._heard = self._heard, asyncio.Event()
        heard.set()

    async def _make_sure(self) -> None:
        """Nobody runs out of time until every shard has been heard from since, or the clock has gone back."""
        due = self._uptime.now()
        while self._confirmed < due and Outage.PEERS not in self._uptime.outages:
            await self._heard.wait()
