"""Requests against Discord's global limit in whole games, live and slow, in SimCord, whose time can be moved.

Each move is made on the newest screen that offers it. A slow player answers an hour after their turn comes,
when every token has expired, and then makes all the moves that are theirs.
"""

import asyncio
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import simcord

from bench.figures import heading, row
from engine.catalogue import GAMES
from engine.contract import AnyGame
from engine.hosting.clock import HOUR
from tests.cogs.server import Server, controls, make_bot
from tests.promises.releases import RELEASED_GAMES

BETWEEN_MOVES = 5
BEFORE_A_TURN = {"live": BETWEEN_MOVES, "slow": HOUR}
KINDS = {"GET": "Checks", "POST": "New messages", "PATCH": "Edits", "DELETE": "Deletions"}


async def move(server: Server, game: AnyGame, person, chance: Random) -> None:
    """As many taps as it takes."""
    while True:
        dms = [message for message in person.user.dm_channel.history() if controls(message, "move")]
        screen = dms[-1] if dms else server.table()
        ways = [
            (control.custom_id, option and option.value)
            for control in controls(screen, "move")
            for option in getattr(control, "options", [None])
        ]
        moves = [way for way in ways if (way[1] or way[0].split(":", 3)[3]).startswith("=")]
        (custom_id, value), actor = chance.choice(moves or ways), server.actor(person, screen)
        if value:
            await actor.select(screen, [value], custom_id=custom_id)
        else:
            await actor.click(screen, custom_id=custom_id)
        if moves:
            return


async def requests(path: Path, game: AnyGame, clock: str, at_least: int) -> tuple[int, Counter[str]]:
    """The moves of whole games between the same people, and the requests from the first `/play` on."""
    async with simcord.run(make_bot(path), settle_timeout=20) as env:
        server, chance, moves = Server(env, path), Random(0), 0
        people = (server.ada, server.bo, server.cy, server.di)[: game.seats[0]]
        for person in people:  # It is opened once in a person's life.
            await server.bot.delivery.courier.dm_channel(person.id)
        before = len(env.http_requests)
        while moves < at_least:
            await server.start(game.key, *people, clock=clock)
            [table], last = await server.bot.host.tables(), None
            while (table := await server.state(table.id)).open:
                awaited = [person for person in people if table.awaits(person.id)]
                goes_on = last in awaited and not game.solitaire
                person = last if goes_on else awaited[0]
                await env.advance_time(BETWEEN_MOVES if goes_on else BEFORE_A_TURN[clock])
                await move(server, game, person, chance)
                moves, last = moves + 1, person
        counted = Counter(
            request.method
            for request in env.http_requests[before:]
            if not ("/interactions/" in request.path or "/webhooks/" in request.path)
        )
        server.bot.painter.close()
        await server.bot.database.close()
        return moves, counted


def main(at_least: int = 60) -> None:
    for clock in BEFORE_A_TURN:
        heading(f"Game, {clock}", "Moves", *KINDS.values(), "All, a move")
        shares = []
        for key in RELEASED_GAMES:
            with TemporaryDirectory() as folder:
                moves, counted = asyncio.run(
                    requests(Path(folder, "facedown.db"), GAMES[key], clock, at_least)
                )
            shares.append(counted.total() / moves)
            row(key, moves, *(counted[method] for method in KINDS), f"{shares[-1]:.3f}")
        row("As many moves of each", "", *("" for _ in KINDS), f"{mean(shares):.3f}")
        print()
