"""The optional endpoint for operators: `/health` and Prometheus `/metrics`."""

import asyncio
import logging
from collections.abc import Callable, Iterator

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from cogs.delivery.delivery import Delivery
from cogs.kit.cog import Cog
from cogs.kit.painter import Painter
from db.tables import Tables
from engine.hosting.clock import Outage
from engine.hosting.store import StoreUnavailable
from engine.hosting.table import Table

log = logging.getLogger(__name__)

PULSE = 0.5
WORST_HEALTHY_LAG = 2.0
DATABASE_PATIENCE = 3.0


class CannotListen(Exception):
    """The endpoint's address is taken or not ours."""


class Health(Cog):
    delivery: Delivery
    painter: Painter
    store: Tables
    count_shards: Callable[[], int]

    def __init__(self, bot: object, address: str, port: int) -> None:
        super().__init__(bot)
        self._address, self._port = address, port
        self._lag = 0.0
        self._database_up = True
        self._changes = self._open_tables = 0
        self._registry = CollectorRegistry()
        self._registry.register(self)
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        self.host.on_change.append(self._count)

    async def cog_load(self) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self._address, self._port).start()
        except OSError as error:
            await self._runner.cleanup()
            raise CannotListen(f"{self._address}:{self._port}: {error.strerror}") from None
        self._take_pulse(asyncio.get_running_loop().time())
        log.info("health and metrics are at http://%s:%d", self._address, self._port)

    async def cog_unload(self) -> None:
        self._pulse.cancel()
        await self._runner.cleanup()

    @property
    def _connected(self) -> bool:
        return Outage.GATEWAY not in self.host.uptime.outages

    @property
    def _shards_held(self) -> int:
        return self.count_shards() if self.host.peers.alone else len(self.host.peers.held)

    def collect(self) -> Iterator[Metric]:
        for name, meaning, value in (  # not words
            ("connected", "Whether each of this process's shards is connected", self._connected),
            ("shards_held", "How many shards this process has", self._shards_held),
            ("clocks_running", "Whether players' time is passing", not self.host.uptime.outages),
            ("database_up", "Whether the database is answering and taking writes", self._database_up),
            ("loop_lag_seconds", "How late the event loop is running", self._lag),
            ("open_tables", "Lobbies and games in progress", self._open_tables),
            ("screens_waiting", "Messages that are waiting to be edited", len(self.delivery.tasks)),
            ("pictures_waiting", "Pictures that are waiting to be drawn", self.painter.queued),
        ):
            yield GaugeMetricFamily(f"facedown_{name}", meaning, value)
        for name, meaning, value in (  # not words
            ("changes", "Moves and other changes stored", self._changes),
            ("pictures_skipped", "Pictures that gave way to text", self.painter.skipped),
            ("searches_skipped", "Moves that hard played as normal", self.host.opponents.fallbacks),
        ):
            yield CounterMetricFamily(f"facedown_{name}", meaning, value)

    async def _health(self, _: web.Request) -> web.Response:
        checks = {
            "gateway": self._connected,
            "api": Outage.API not in self.host.uptime.outages,
            "database": await self._database_takes_writes(),
            "event_loop": self._lag < WORST_HEALTHY_LAG,
        }
        body = checks | {"loop_lag_seconds": round(self._lag, 3)}
        return web.json_response(body, status=200 if all(checks.values()) else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                self._open_tables = await self.store.count_open()
            self._database_up = Outage.STORE not in self.host.uptime.outages
        except (StoreUnavailable, TimeoutError):  # The other figures matter most when it is away.
            self._database_up = False
        body = generate_latest(REGISTRY) + generate_latest(self._registry)
        return web.Response(body=body, headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})

    async def _database_takes_writes(self) -> bool:
        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                await self.store.mark_alive(self.host.uptime.now())
        except (StoreUnavailable, TimeoutError):
            return False
        return True

    def _take_pulse(self, expected: float) -> None:
        loop = asyncio.get_running_loop()
        self._lag = max(0.0, loop.time() - expected)
        self._pulse = loop.call_later(PULSE, self._take_pulse, loop.time() + PULSE)

    def _count(self, _: Table) -> None:
        self._changes += 1
