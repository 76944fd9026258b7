"""The time that things take to cross between the bot and Discord."""

import asyncio
from random import Random

ROUND_TRIP = 0.06
"""Seconds, for the benchmarks."""


class Network:
    """A round trip takes `round_trip` seconds, give or take half. Each way is drawn alone, from a seed.

    A tap and its answer make one round trip between them, as do a request and its reply.
    """

    def __init__(self, round_trip):
        self.round_trip = round_trip
        self._chance = Random(0)

    def one_way(self):
        return self.round_trip / 2 * self._chance.uniform(0.5, 1.5)

    async def cross(self):
        if self.round_trip:
            await asyncio.sleep(self.one_way())
