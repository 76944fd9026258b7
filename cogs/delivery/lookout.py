"""Stops the clocks while Discord's API is down, which it can be with the gateway up."""

import asyncio
import logging
import math

from cogs.delivery.courier import REQUEST_PATIENCE, Courier
from cogs.delivery.trouble import Trouble, is_rate_limit, trouble_of
from cogs.kit.reply import UNDELIVERED
from engine.hosting.clock import MOST_GIVEN_BACK, Outage
from engine.hosting.host import Host
from engine.tasks import Tasks

log = logging.getLogger(__name__)

PROBE_EVERY = 30
FRESH = 5
"""Seconds for which one success shows that the API is up."""


class Lookout:
    """Only a failed probe starts an outage, so that one failing channel cannot. Any success ends it."""

    def __init__(self, host: Host, courier: Courier) -> None:
        self._host, self._courier, self._uptime = host, courier, host.uptime
        self._probes = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._last_up = -math.inf
        courier.on_outcome.append(self._heard)
        host.before_timeout.append(self._make_sure)

    async def close(self) -> None:
        self._courier.on_outcome.remove(self._heard)
        await self._probes.finish(0)
        self._call_off_timer()

    @property
    def _down(self) -> bool:
        return Outage.API in self._uptime.outages

    def _heard(self, error: Exception | None) -> None:
        if not _is_outage(error):
            self._come_up()
        elif not self._down:
            self._look()

    async def _make_sure(self) -> None:
        if self._uptime.now() - self._last_up > FRESH:
            self._look()
            await self._probes.finish(2 * REQUEST_PATIENCE)

    def _look(self) -> None:
        if not self._probes:
            self._probes.start(self._probe())

    async def _probe(self) -> None:
        try:
            await self._courier.probe()
        except UNDELIVERED as error:
            if _is_outage(error):
                self._go_down(error)
                return
        self._come_up()

    def _go_down(self, error: Exception) -> None:
        if not self._down:
            reason = str(error) or repr(error)
            log.warning("every clock is stopped, because Discord's API is failing: %s", reason)
            self._host.pause(Outage.API, max(self._last_up, self._uptime.now() - MOST_GIVEN_BACK))
        self._call_off_timer()
        self._timer = asyncio.get_running_loop().call_later(PROBE_EVERY, self._look)

    def _come_up(self) -> None:
        self._last_up = self._uptime.now()
        if self._down:
            log.warning("Discord's API is answering again")
            self._call_off_timer()
            self._host.resume(Outage.API)

    def _call_off_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def _is_outage(error: Exception | None) -> bool:
    return error is not None and trouble_of(error) is Trouble.PASSING and not is_rate_limit(error)
