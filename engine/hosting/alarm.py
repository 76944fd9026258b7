"""One timer for all tables."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from engine.hosting.clock import HOUR, MOST_GIVEN_BACK, Outage, Uptime
from engine.hosting.store import Store, StoreUnavailable
from engine.tasks import Tasks

log = logging.getLogger(__name__)

AT_ONCE = 64
RETRY_SECONDS = 10
PROBE_SECONDS = 30
STALL = 5
"""A timer that is this late means that the process was frozen, and heard no taps either."""
SLACK = 0.002
"""Timers and clocks round differently. Whatever is this close to due is due."""


class Alarm:
    """Wakes each table when it is due. The queue is an index in the store, so idle tables cost nothing."""

    def __init__(self, store: Store, uptime: Uptime, wake: Callable[[int], Awaitable[None]]) -> None:
        self._store, self._uptime, self._wake = store, uptime, wake
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._set_for = math.inf
        self._awake: dict[int, float] = {}
        """The tables being seen to, and the soonest that each may be due again."""
        self._resting: dict[int, float] = {}
        """Tables whose turn could not be stored, and when to try again."""
        self._marked_alive = -math.inf
        self._closed = False

    def expect(self, table: int, due: float) -> None:
        if table in self._awake:
            self._awake[table] = min(self._awake[table], due)
        elif due <= self._uptime.now() + SLACK and len(self._awake) < AT_ONCE and not self._closed:
            self._awake[table] = math.inf
            self._tasks.start(self._attend(table))
        else:
            self._set(due)

    def ring(self) -> None:
        """Look for what is due now."""
        self._unset()
        self._tasks.start(self._look())

    def wait_for_store(self) -> None:
        """Nobody can move, so stop the clocks until the store has room for a move."""
        self._uptime.stop(Outage.STORE)
        self._unset()
        if not self._closed:
            self._timer = asyncio.get_running_loop().call_later(PROBE_SECONDS, self.ring)

    async def close(self) -> None:
        self._closed = True
        self._unset()
        await self._tasks.finish()

    def _set(self, due: float) -> None:
        now = self._uptime.now()
        # Waking hourly stores the uptime, which bounds how much time a crash can give back.
        due = min(due, now + HOUR)
        if due < self._set_for and not self._closed and not self._uptime.outages:
            self._unset()
            self._set_for = due
            self._timer = asyncio.get_running_loop().call_later(max(due - now, SLACK * 10), self._go_off, now)

    def _go_off(self, set_at: float) -> None:
        if (late := self._uptime.now() - self._set_for) > STALL and not self._uptime.outages:
            log.warning("the process stood still for %d seconds, which the clocks give back", late)
            self._uptime.run_from(max(set_at, self._set_for - MOST_GIVEN_BACK))
        self.ring()

    def _unset(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._set_for = None, math.inf

    async def _look(self) -> None:
        now = self._uptime.now()
        self._resting = {table: until for table, until in self._resting.items() if until > now + SLACK}
        try:
            if Outage.STORE in self._uptime.outages or now - self._marked_alive >= HOUR - SLACK:
                await self._store.mark_alive(now)
                self._marked_alive = now
                self._uptime.run(Outage.STORE)
            for table, due in await self._store.soonest(AT_ONCE + len(self._resting) + 1):
                if table not in self._awake:
                    self.expect(table, max(due, self._resting.get(table, due)))
        except StoreUnavailable:
            self.wait_for_store()

    async def _attend(self, table: int) -> None:
        try:
            await self._wake(table)
        except Exception as error:
            if not isinstance(error, StoreUnavailable):
                log.exception("table %d: could not play its turn", table)
            self._awake[table] = self._resting[table] = self._uptime.now() + RETRY_SECONDS
        finally:
            due = self._awake.pop(table)
        self.expect(table, due)
