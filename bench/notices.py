"""New DMs in a whole slow game of Hardhats between two people, in SimCord."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bench.figures import heading, row
from engine.hosting.clock import HOUR, MINUTE
from tests.cogs.server import Server, controls, make_bot


async def new_dms(path: Path, tables: int, pause: float, gap: float) -> list[int]:
    """Each in turn makes every move that is theirs, `gap` seconds apart, `pause` after the other's last."""
    async with simcord.run(make_bot(path), settle_timeout=20) as env:
        server = Server(env, path)
        people, numbers = (server.ada, server.bo), range(1, tables + 1)
        for _ in numbers:
            await server.start("hardhats", *people, clock="slow")
        while await server.bot.host.tables():
            for person in people:
                await env.advance_time(pause)
                for number in numbers:
                    if (await server.state(number)).awaits(person.id):
                        await env.advance_time(gap)
                        await server.tap(person, await panel(server, person, number))
        sent = [f"/channels/{person.user.dm_channel.id}/messages" for person in people]
        posts = [request.path for request in env.http_requests if request.method == "POST"]
        server.bot.painter.close()
        await server.bot.database.close()
        return [sum(path.endswith(each) for path in posts) for each in sent]


async def panel(server: Server, person, number: int):
    """Its newest DM that can be played on, or the one that a tap on the list brings."""
    for message in reversed(person.user.dm_channel.history()):
        for control in controls(message, "move") + controls(message, "hand"):
            verb, table, *_ = control.custom_id.split(":")
            if int(table) == number and verb == "move":
                return message
            if int(table) == number:
                return (await person.user.click(message, custom_id=control.custom_id)).response
    raise AssertionError(f"{person.name} has no way to table {number}")


def main() -> None:
    heading("Tables", "A reply comes after", "New DMs to each")
    for tables, pause, words in ((1, MINUTE, "a minute"), (1, HOUR, "an hour"), (3, HOUR, "an hour")):
        with TemporaryDirectory() as folder:
            counts = asyncio.run(new_dms(Path(folder, "facedown.db"), tables, pause, gap=30))
        row(tables, words, " and ".join(map(str, counts)))
