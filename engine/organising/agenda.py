"""Work that falls due at a moment on the calendar, or that must follow a change.

An appointment is stored in the transaction that calls for it, and struck out only once it is kept. So a
crash never loses one, but may repeat one: a keeper looks at what is stored, and does what is still to do.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from engine.hosting.alarm import RETRY_SECONDS, SLACK
from engine.hosting.clock import HOUR, Uptime
from engine.hosting.peers import Peers
from engine.hosting.store import StoreUnavailable
from engine.tasks import Tasks

log = logging.getLogger(__name__)

AT_ONCE = 16

Keeper = Callable[[int], Awaitable[float | None]]
"""Given an appointment's subject. Returns the Unix time at which to be called again, if any."""


class NotYet(Exception):
    """A keeper has met an outage, and is to be called again."""


class Elsewhere(Exception):
    """A keeper has found that only another process can keep this one."""


class Appointment(NamedTuple):
    kind: str
    subject: int
    at: float
    revision: int
    """Rises whenever it is made again, so that what is asked for while it is being kept is not struck out."""
    failures: int


class Store(Protocol):
    async def put(self, kind: str, subject: int, at: float) -> None:
        """Make an appointment, or bring forward the one that there is."""

    async def soonest(self, kinds: Collection[str], limit: int) -> Sequence[Appointment]: ...

    async def stands(self, appointment: Appointment) -> bool:
        """Whether it is just as it was read."""

    async def settle(self, kept: Appointment, again: float | None, *, failed: bool) -> None:
        """Put it off, or strike it out, unless it has been made again since."""


class Agenda:
    """One timer for all appointments. Like the clocks, it waits out an outage.

    Any process may keep one, under its lock. Whoever makes one looks for it, and all look when one dies.
    """

    def __init__(self, store: Store, uptime: Uptime, peers: Peers | None = None) -> None:
        self.keepers: dict[str, Keeper] = {}
        self._store, self._uptime, self._peers = store, uptime, peers or Peers()
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._looking = asyncio.Lock()
        self._in_hand: set[tuple[str, int]] = set()
        self._left: set[Appointment] = set()
        """Those that are due, and that only another process can keep."""
        self._closed = False
        self._peers.listeners["agenda"].append(lambda _: self.ring())
        uptime.on_running.append(self.ring)

    async def put(self, kind: str, subject: int, at: float) -> None:
        await self._store.put(kind, subject, at)
        self.ring()

    def ring(self) -> None:
        """Look for what is due. Call it after any transaction that may have made an appointment."""
        if not (self._closed or self._uptime.outages):
            self._tasks.start(self._look())

    def reconsider(self) -> None:
        """Shards have changed hands, so what was another's may now be ours."""
        self._left.clear()
        self.ring()

    async def close(self) -> None:
        self._closed = True
        await self._tasks.finish()
        self._wake_in(None)

    async def _look(self) -> None:
        async with self._looking:
            try:
                soonest = await self._store.soonest(self.keepers, AT_ONCE + len(self._left) + 1)
            except StoreUnavailable:
                self._wake_in(RETRY_SECONDS)
                return
            self._left &= set(soonest)
            for each in (each for each in soonest if each not in self._left):
                if (wait := each.at - self._uptime.wall()) > SLACK:
                    self._wake_in(min(wait, HOUR))  # Someone may set the wall clock meanwhile.
                    return
                if each[:2] not in self._in_hand and len(self._in_hand) < AT_ONCE:
                    self._in_hand.add(each[:2])
                    self._tasks.start(self._keep(each))

    async def _keep(self, appointment: Appointment) -> None:
        kind, subject = appointment[:2]
        try:
            try:
                async with self._peers.lock(f"agenda-{kind}", subject):
                    if await self._store.stands(appointment):
                        await self._call_keeper(appointment)
            finally:
                self._in_hand.remove((kind, subject))
        except StoreUnavailable:
            self._wake_in(RETRY_SECONDS)
        else:
            self.ring()

    async def _call_keeper(self, appointment: Appointment) -> None:
        kind, subject, failed = appointment.kind, appointment.subject, False
        try:
            again = await self.keepers[kind](subject)
        except Elsewhere:
            self._left.add(appointment)
            self._peers.tell("agenda")
            return
        except Exception as error:
            if not isinstance(error, NotYet | StoreUnavailable):
                log.exception("%s %d: failed, and will be tried again", kind, subject)
            again, failed = self._uptime.wall() + min(RETRY_SECONDS * 2**appointment.failures, HOUR), True
        await self._store.settle(appointment, again, failed=failed)

    def _wake_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else asyncio.get_running_loop().call_later(seconds, self.ring)
