"""Who holds which shards at one moment, and what a process should do about it. Pure."""

from collections import Counter
from typing import NamedTuple

UNCLAIMED = 1.5
"""Seconds after which anyone takes a shard that the process with the fewest has not."""


class Shard(NamedTuple):
    holder: int | None
    up: bool
    """Whether its players can act."""
    login_in: float
    """Seconds until it may next be connected."""


class Muster(NamedTuple):
    shards: list[Shard]
    members: list[int]
    """The processes that are willing to hold shards. One that is stopping is not."""
    confirmed: float
    """The reading of uptime up to which every shard is known to have been up."""
    reading: float

    @property
    def running(self) -> bool:
        return all(shard.up for shard in self.shards)

    @property
    def free(self) -> list[int]:
        return [number for number, shard in enumerate(self.shards) if shard.holder is None]

    def to_take(self, me: int, free_for: float) -> int | None:
        first_in_line = min(self.members, key=self._load, default=None)
        entitled = me == first_in_line or (me in self.members and free_for > UNCLAIMED)
        return self.free[0] if self.free and entitled else None

    def to_give(self, me: int) -> int | None:
        """One that is connected is given only when it can be connected again at once, and one at a time."""
        fewest = min((self._load(member)[0] for member in self.members), default=None)
        if fewest is None or self.free or (me in self.members and self._load(me)[0] <= fewest + 1):
            return None
        mine = [(number, shard) for number, shard in enumerate(self.shards) if shard.holder == me]
        unconnected = [number for number, shard in mine if not shard.up]
        ready = [number for number, shard in mine if self.running and shard.login_in <= 0]
        return max(unconnected or ready, default=None)

    def _load(self, member: int) -> tuple[int, int]:
        return Counter(shard.holder for shard in self.shards)[member], member
