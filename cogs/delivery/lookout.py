"""Stops the clocks while Discord's API is down, which it can be with the gateway up."""

import asyncio
import logging

from cogs.delivery.courier import Courier, Late
from cogs.delivery.trouble import Trouble, is_rate_limit, trouble_of
from cogs.kit.reply import UNDELIVERED
from engine.hosting.clock import Outage
from engine.hosting.host import Host
from engine.tasks import Tasks

log = logging.getLogger(__name__)

PROBE_EVERY = 30


class Lookout:
    """Only its own probe decides, so that one failing channel cannot stop everyone's clock."""

    def __init__(self, host: Host, courier: Courier) -> None:
        self._host, self._courier = host, courier
        self._probes = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        courier.on_outcome.append(self._heard)

    async def close(self) -> None:
        self._courier.on_outcome.remove(self._heard)
        await self._probes.finish(0)
        self._call_off_timer()

    @property
    def _down(self) -> bool:
        return Outage.API in self._host.uptime.outages

    def _heard(self, error: Exception | None) -> None:
        if _is_outage(error) != self._down:
            self._look()

    def _look(self) -> None:
        if not self._probes:
            self._call_off_timer()
            self._probes.start(self._probe())

    def _call_off_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _probe(self) -> None:
        try:
            await self._courier.probe()
        except UNDELIVERED as error:
            if _is_outage(error):
                await self._go_down(error)
                return
        if self._down:
            log.warning("Discord's API is answering again")
            self._host.resume(Outage.API)

    async def _go_down(self, error: Exception) -> None:
        if not self._down:
            log.warning(
                "every clock is stopped, because Discord's API is failing: %s", str(error) or repr(error)
            )
            self._host.pause(Outage.API)
        if isinstance(error, Late):
            await asyncio.wait([error.request])
        self._timer = asyncio.get_running_loop().call_later(PROBE_EVERY, self._look)


def _is_outage(error: Exception | None) -> bool:
    return error is not None and trouble_of(error) is Trouble.PASSING and not is_rate_limit(error)
