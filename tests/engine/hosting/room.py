"""The real host on a real database, with a clock that moves only when it is told to."""

import asyncio

from db.database import Database
from db.tables import Tables
from engine.catalogue import GAMES
from engine.hosting import lobby
from engine.hosting.host import Host
from engine.hosting.table import Person, Venue
from engine.opponents.pool import Opponents
from tests.cogs.server import numbered_seeds

VENUE = Venue(guild=1, channel=2)
PEOPLE = [Person(number, f"Person {number}") for number in range(1, 13)]


class Room:
    def __init__(self, path, url=""):
        self.url = url
        self.path, self.now, self.seeds = path, 1e9, numbered_seeds()

    async def open(self):
        self.database = Database(self.path, self.url)
        await self.database.open()
        self.host = Host(Tables(self.database), Opponents(0), lambda: self.now, 0, self.seeds)
        await self.host.start()
        await self.wait(0)
        return self

    async def close(self):
        await self.host.close()
        await self.database.close()

    async def wait(self, seconds):
        """Let time pass, and then everything that fell due happen."""
        self.now += seconds
        self.host.resume()
        await self.settle()

    async def settle(self):
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)

    async def start(self, game, people, clock=None, **options):
        first, *others = PEOPLE[:people]
        table = lobby.new_table(GAMES[game], VENUE, first, clock)
        table.options |= options
        for other in others:
            lobby.join(table, other)
        await self.host.open(table, start=True)
        await self.settle()
        return await self.host.table(table.id)

    async def move(self, table, user, pick=0):
        moves = table.playthrough().moves(table.seat(user))
        await self.host.move(table.id, user, table.player(user).ask, moves[pick % len(moves)])
        await self.settle()
        return await self.host.table(table.id)

    async def play(self, table, until=lambda table: not table.open):
        while not until(table):
            table = await self.move(table, next(filter(table.awaits, table.people)))
        return table
