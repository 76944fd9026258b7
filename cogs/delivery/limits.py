"""The two rate limits that discord.py cannot tell from the others, read from Discord's own answers."""

import asyncio
import logging
import math
from types import SimpleNamespace

import aiohttp
import discord

from cogs.delivery.trouble import EDIT_QUOTA

log = logging.getLogger(__name__)


class RateLimits:
    """Given to the client as its `http_trace`, so that it sees every request, whoever makes it."""

    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._wait_out_pause)
        self.trace.on_request_end.append(self._read_refusal)
        self._paused_until = -math.inf

    async def _wait_out_pause(
        self, _session: aiohttp.ClientSession, _: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        """Interactions' own tokens are exempt, so taps are still answered."""
        if aiohttp.hdrs.AUTHORIZATION in request.headers:
            while (pause := self._paused_until - asyncio.get_running_loop().time()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(pause)

    async def _read_refusal(
        self, _session: aiohttp.ClientSession, _: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        response = request.response
        if response.status != 429:
            return
        # One that is not JSON is from in front of Discord, which has banned our address for a while.
        body = await response.json() if response.content_type == "application/json" else {"global": True}
        if body.get("code") == EDIT_QUOTA:
            raise discord.HTTPException(response, body)
        if body.get("global"):
            pause = float(body.get("retry_after") or response.headers.get(aiohttp.hdrs.RETRY_AFTER, 60))
            log.warning("Discord's global rate limit pauses every request for %.0f seconds", pause)
            self._paused_until = max(self._paused_until, asyncio.get_running_loop().time() + pause)
