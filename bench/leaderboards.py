"""What boards and profiles cost with a million results, and whether they hold up moves.

    python -m bench.leaderboards [RESULTS ...]

A result is one person's part in one game. A tenth of them are in one server, everyone is on the
global board, and a few people play far more than the rest.
"""

import asyncio
import random
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from statistics import median
from tempfile import TemporaryDirectory

from db import boards, privacy, profiles, rebuild, results
from db.boards import ALL_GAMES, ALL_TIME, EVERYWHERE, Board, Measure
from db.database import Database, Job
from db.tables import Tables
from engine.catalogue import GAMES
from engine.contract import Outcome
from engine.hosting import lobby
from engine.hosting.clock import DAY, Clock
from engine.hosting.host import Host
from engine.hosting.store import Finisher, Result
from engine.hosting.table import Kind, Person, Venue
from engine.opponents.pool import Opponents

SIZES = (100_000, 1_000_000)
BIG_SERVER, OTHER_SERVERS = 1, 300
RESULTS_A_PERSON = 40
KEYS = [f"game-{number}" for number in range(6)]
PEOPLE_AT_A_TABLE = (1, 1, 1, 2, 2, 2, 3, 4)
FIRST_DAY, YEAR = 1_767_225_600, 365 * DAY
REPEATS = 40
MOVES = 200

Timing = tuple[float, float]
"""Wall and CPU seconds."""


def user_id(guild: int, member: int) -> int:
    """Member 0 of each server is its keenest."""
    return 10**18 + guild * 10**6 + member


def invented(table: int, guild: int, members: int, at: int, rng: random.Random) -> Result:
    seats = min(members, rng.choice(PEOPLE_AT_A_TABLE))
    users: set[int] = set()
    while len(users) < seats:
        users.add(user_id(guild, int(members * rng.random() ** 3)))
    outcome = Outcome.ranked([rng.randrange(60) for _ in users])
    finishers = tuple(
        Finisher(
            user=u, name=f"Player {u % 10**6}", level=None, score=s, place=p, won=p == 1, abandoned=False
        )
        for u, s, p in zip(sorted(users), outcome.scores, outcome.places, strict=True)
    )
    return Result(
        table=-table,
        deal=1,
        game=KEYS[int(len(KEYS) * rng.random() ** 2)],
        guild=guild,
        kind=Kind.GAME,
        day="",
        version=1,
        options={},
        seed=bytes(32),
        finished_at=at,
        finishers=finishers,
    )


def populate(sql: Connection, size: int) -> None:
    rng, stored, tables = random.Random(size), 0, count(1)
    in_big = 0
    while stored < size:
        big = in_big * 10 <= stored
        guild = BIG_SERVER if big else BIG_SERVER + 1 + rng.randrange(OTHER_SERVERS)
        share = size // 10 if big else size * 9 // 10 // OTHER_SERVERS
        at = FIRST_DAY + YEAR * stored // size
        result = invented(next(tables), guild, max(2, share // RESULTS_A_PERSON), at, rng)
        results.store(sql, result)
        stored += len(result.finishers)
        in_big += big * len(result.finishers)
    sql.execute("INSERT INTO opted_in SELECT DISTINCT user FROM results")


def leaderboard(sql: Connection, board: Board, by: Measure, number: int, user: int) -> None:
    """Every query that `/leaderboard` makes."""
    boards.latest_game(sql, board.guild, user, FIRST_DAY)
    boards.seasons(sql, board.guild, user)
    assert boards.page(sql, board, by, number, user).rows


def profile(sql: Connection, guild: int, user: int) -> None:
    """Every query that `/profile` makes."""
    found = profiles.profile(sql, guild, user)
    assert found
    profiles.rating_history(sql, guild, user, next(iter(found.games)))


def pages(guild: int, people: list[int], rng: random.Random) -> Iterator[Job[None]]:
    """The first and last pages of the busiest boards, in every order."""
    for game, season in ((KEYS[0], ALL_TIME), (ALL_GAMES, ALL_TIME), (KEYS[0], "2026-06")):
        for by in Measure if game else (Measure.RATING, Measure.WINS):
            for number in (0, 10**6) * 3:
                board = Board(guild, game, season)
                yield partial(leaderboard, board=board, by=by, number=number, user=rng.choice(people))


async def timed(run: Callable[[Job[object]], Awaitable[object]], job: Job[object]) -> Timing:
    wall, cpu = time.perf_counter(), time.process_time()
    await run(job)
    return time.perf_counter() - wall, time.process_time() - cpu


async def move_times(database: Database) -> list[float]:
    """Real moves, through the host, each until it is on disk."""
    host = Host(Tables(database), Opponents(0, 0), time.time, 0)
    game = next(game for game in GAMES.values() if not game.solitaire)
    first, *others = (Person(seat + 1, f"Seat {seat}") for seat in range(game.seats[0]))
    times: list[float] = []
    while len(times) < MOVES:
        table = lobby.new_table(game, Venue(BIG_SERVER, 1), first, Clock.OFF)
        for other in others:
            lobby.join(table, other)
        table = await host.open(table, start=True)
        while table.open and (waiting := table.playthrough().waiting):
            player, move = table.players[waiting[0]], table.playthrough().moves(waiting[0])[0]
            began = time.perf_counter()
            table = await host.move(table.id, player.user or 0, player.ask, move)
            times.append(time.perf_counter() - began)
    await host.close()
    return times


async def move_times_beside(database: Database, jobs: list[Job[None]]) -> list[float]:
    moving = asyncio.create_task(move_times(database))
    while not moving.done():
        await database.report(random.choice(jobs))
    return moving.result()


def spread(seconds: list[float]) -> str:
    """The median and the worst, in milliseconds."""
    worst = f" / {max(seconds) * 1000:,.1f}" if len(seconds) > 1 else ""
    return f"{median(seconds) * 1000:,.1f}{worst}"


async def measure(database: Database, size: int) -> None:
    def show(what: str, timings: list[Timing]) -> None:
        wall, cpu = map(list, zip(*timings, strict=True))
        print(f"| {size:,} | {what} | {spread(wall)} | {spread(cpu)} |", flush=True)

    rng = random.Random(0)
    await database.write(partial(populate, size=size))
    show("Rebuilding every board", [await timed(database.write, rebuild.rebuild)])
    people = [user for (user,) in await database.rows("SELECT user FROM members WHERE guild = ?", BIG_SERVER)]
    ((everyone,),) = await database.rows("SELECT count(*) FROM opted_in")
    keenest = user_id(BIG_SERVER, 0)
    reports: dict[str, list[Job[None]]] = {
        f"A page of the big server's board ({len(people):,} people)": list(pages(BIG_SERVER, people, rng)),
        f"A page of the global board ({everyone:,} people)": list(pages(EVERYWHERE, people, rng)),
        "A profile there": [partial(profile, guild=BIG_SERVER, user=u) for u in rng.sample(people, REPEATS)],
        "Its keenest player's profile": [partial(profile, guild=BIG_SERVER, user=keenest)] * REPEATS,
    }
    for what, jobs in reports.items():
        show(what, [await timed(database.report, job) for job in jobs])
    print(f"| {size:,} | A move, alone | {spread(await move_times(database))} | |")
    beside = await move_times_beside(database, [job for jobs in reports.values() for job in jobs])
    print(f"| {size:,} | A move, while boards are read without pause | {spread(beside)} | |")
    more = [invented(size + n, BIG_SERVER, len(people), FIRST_DAY + YEAR - 1, rng) for n in range(REPEATS)]
    show("Recording a game", [await timed(database.write, partial(results.record, result=r)) for r in more])
    erase = partial(privacy.erase, user=keenest, table_ids=())
    show("Erasing the keenest player", [await timed(database.write, erase)])
    show("Resetting the big server", [await timed(database.write, partial(rebuild.reset, guild=BIG_SERVER))])


async def run(size: int) -> None:
    with TemporaryDirectory() as folder:
        database = Database(Path(folder, "bench.db"))
        await database.open()
        try:
            await measure(database, size)
        finally:
            await database.close()


def main(sizes: tuple[int, ...] = SIZES) -> None:
    print("| Results | Work | Wall ms (median / worst) | CPU ms (median / worst) |\n|---|---|---|---|")
    for size in sizes:
        asyncio.run(run(size))


if __name__ == "__main__":
    main(tuple(map(int, sys.argv[1:])) or SIZES)
