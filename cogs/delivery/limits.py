"""Keeps requests under Discord's global limit, and reads the refusals that discord.py cannot tell apart."""

import asyncio
import logging
import math
from collections import deque
from types import SimpleNamespace
from typing import Protocol

import aiohttp
import discord

from cogs.delivery.trouble import EDIT_QUOTA

log = logging.getLogger(__name__)

GLOBAL_LIMIT = 50
"""Requests a second, unless Discord has raised a bot's."""
SECOND = 1.1
"""A little long, since requests that leave a second apart can arrive closer."""
ASK_AGAIN = 0.05
BETWEEN_NOTICES = 0.02


class Allowance(Protocol):
    """Permits for requests made with the bot's token. All of a bot's processes have to share one."""

    async def take(self, wanted: int) -> int:
        """How many of them may be made now, which is none during a pause."""

    async def pause(self, seconds: float) -> None: ...


class OwnAllowance:
    """That of a process which has the limit to itself."""

    def __init__(self, limit: int = GLOBAL_LIMIT) -> None:
        self._limit = limit
        self._taken: deque[float] = deque()
        self._paused_until = -math.inf

    async def take(self, wanted: int) -> int:
        now = asyncio.get_running_loop().time()
        while self._taken and self._taken[0] <= now - SECOND:
            self._taken.popleft()
        granted = 0 if now < self._paused_until else min(wanted, self._limit - len(self._taken))
        self._taken.extend([now] * granted)
        return granted

    async def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, asyncio.get_running_loop().time() + seconds)


class RateLimits:
    """Given to the client as its `http_trace`, so that it sees every request, whoever makes it.

    Requests get their permits in order. What can wait calls `give_way` before it joins them.
    """

    def __init__(self, allowance: Allowance | None = None) -> None:
        self.allowance = allowance or OwnAllowance()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._take_permit)
        self.trace.on_request_end.append(self._read_refusal)
        self._requests = asyncio.Lock()
        self._waiting = self._permits = 0
        self._next_notice = -math.inf

    async def give_way(self) -> None:
        """Wait until no request is waiting. Callers go on one by one, so that few get ahead of a move."""
        while True:
            now = asyncio.get_running_loop().time()
            turn = max(now, self._next_notice)
            self._next_notice = turn + BETWEEN_NOTICES
            await asyncio.sleep(turn - now)
            if not self._waiting:
                return

    async def _take_permit(
        self, _session: aiohttp.ClientSession, _: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        """Interactions' own tokens are exempt, so taps are answered whatever waits here."""
        if aiohttp.hdrs.AUTHORIZATION not in request.headers:
            return
        self._waiting += 1
        try:
            async with self._requests:
                while not (permits := self._permits or await self.allowance.take(self._waiting)):  # noqa: ASYNC110
                    await asyncio.sleep(ASK_AGAIN)
                self._permits = permits - 1
        finally:
            self._waiting -= 1
            self._permits = min(self._permits, self._waiting)  # One that was given up would be used late.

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
            self._permits = 0
            await self.allowance.pause(pause)
