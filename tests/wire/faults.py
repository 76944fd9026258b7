"""Things made to go wrong on purpose."""

import asyncio
from dataclasses import KW_ONLY, dataclass
from fnmatch import fnmatchcase

from tests.wire.errors import RateLimited, Refused


class Dropped(Exception):
    """The connection is to be cut, with no reply."""


@dataclass(eq=False)
class Fault:
    """What happens to the requests that match a pattern such as "PATCH /channels/*", or just "*"."""

    pattern: str
    _: KW_ONLY
    status: int | None = None
    code: int = 0
    """Discord's error code. One that `errors.CODES` lists needs no status."""
    retry_after: float = 0.1
    everywhere: bool = False
    """These two are for a status of 429."""
    drop: bool = False
    """Cut the connection. By itself, aiohttp tries a GET, PUT or DELETE once more."""
    delay: float = 0
    after: bool = False
    """Let the request take effect first, so that only its reply is late, wrong or lost."""
    times: int | None = 1
    """None is until cleared."""
    hits: int = 0

    @property
    def spent(self):
        return self.times is not None and self.hits >= self.times

    @property
    def fails(self):
        return bool(self.drop or self.status or self.code)

    def clear(self):
        self.times = self.hits

    async def strike(self):
        if self.delay:
            await asyncio.sleep(self.delay)
        if self.drop:
            raise Dropped
        if self.status == 429:
            raise RateLimited(self.retry_after, everywhere=self.everywhere, code=self.code)
        if self.fails:
            raise Refused(self.code, status=self.status)


def claim(faults, request):
    """The faults that strike this request: every delay that matches, then the oldest failure."""
    faults[:] = [fault for fault in faults if not fault.spent]
    matching = [fault for fault in faults if fnmatchcase(request, fault.pattern)]
    claimed = [fault for fault in matching if not fault.fails]
    claimed += [fault for fault in matching if fault.fails][:1]
    for fault in claimed:
        fault.hits += 1
    return claimed
