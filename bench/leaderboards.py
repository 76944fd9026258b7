"""What boards and profiles cost with a million results, and whether they hold up moves.

    python -m bench.leaderboards [--keep FOLDER | --postgres] [RESULTS ...]

A result is one person's part in one game. A tenth of them are in one server, everyone is on the
global board, and a few people play far more than the rest. Building a million takes minutes, so
`--keep` leaves each database in a folder, and later runs measure a copy of it.
"""

import argparse
import asyncio
import os
import random
import shutil
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from db import boards, moderation, privacy, profiles, rebuild, recount, results
from db.agenda import Appointments
from db.boards import ALL_GAMES, ALL_TIME, EVERYWHERE, Board, Measure
from db.database import Database, Job
from db.recount import Recounts
from db.sql import Connection
from db.tables import Tables
from db.transfer import transfer
from engine.catalogue import GAMES
from engine.contract import Outcome
from engine.hosting import lobby
from engine.hosting.clock import DAY, Clock, Uptime
from engine.hosting.host import Host
from engine.hosting.store import Finisher, Result
from engine.hosting.table import Kind, Person, Venue
from engine.opponents.pool import Opponents
from engine.organising.agenda import Agenda
from tests import postgres

SIZES = (100_000, 1_000_000)
BIG_SERVER, OTHER_SERVERS = 1, 300
RESULTS_A_PERSON = 40
KEYS = [f"game-{number}" for number in range(6)]
PEOPLE_AT_A_TABLE = (1, 1, 1, 2, 2, 2, 3, 4)
FIRST_DAY, YEAR = 1_767_225_600, 365 * DAY
REPEATS = 40
HOLD_UP = 0.1
MOVES = 200
NEWCOMERS = count(1)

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


async def move_times(database: Database, beside: asyncio.Task[None] | None = None) -> list[Timing]:
    """Real moves, through the host, each until it is on disk. They go on until the task `beside` is done."""
    host = Host(Tables(database), Opponents(0, 0), time.time, 0)
    game = next(game for game in GAMES.values() if not game.solitaire)
    times: list[Timing] = []
    while len(times) < MOVES or (beside and not beside.done()):
        first, *others = (Person(next(NEWCOMERS), f"Seat {seat}") for seat in range(game.seats[0]))
        table = lobby.new_table(game, Venue(BIG_SERVER, 1), first, Clock.OFF)
        for other in others:
            lobby.join(table, other)
        table = await host.open(table, start=True)
        while table.open and (waiting := table.playthrough().waiting):
            player, move = table.players[waiting[0]], table.playthrough().moves(waiting[0])[0]
            wall, cpu = time.perf_counter(), time.process_time()
            table = await host.move(table.id, player.user or 0, player.ask, move)
            times.append((time.perf_counter() - wall, time.process_time() - cpu))
    await host.close()
    return times


async def move_times_beside(database: Database, jobs: list[Job[None]]) -> list[Timing]:
    moving = asyncio.create_task(move_times(database))
    while not moving.done():
        await database.report(random.choice(jobs))
    return moving.result()


async def recounted(database: Database, change: Job[object]) -> None:
    """Make a moderator's change, and wait while the agenda sees its recount through."""
    recounts, agenda = Recounts(database), Agenda(Appointments(database), Uptime(time.time))
    agenda.keepers[recount.APPOINTMENT] = recounts.keep
    await database.write(change)
    agenda.ring()
    while await recounts.under_way(BIG_SERVER):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    await agenda.close()


async def slices(database: Database) -> list[Timing]:
    """Each transaction of a whole recount, which is as long as a move can be kept waiting."""
    timings = [await timed(database.write, partial(recount.begin, guild=BIG_SERVER))]
    while await Recounts(database).under_way(BIG_SERVER):
        timings.append(await timed(database.write, partial(recount.advance, guild=BIG_SERVER)))
    return timings


async def moderate(database: Database, show: Callable[[str, list[Timing]], None]) -> None:
    """A move's time includes its wait for the change and for any slice, and its CPU includes theirs."""
    ((first,),) = await database.rows("SELECT min(id) FROM games WHERE guild = ?", BIG_SERVER)
    changes: dict[str, Job[object]] = {
        "Voiding the server's first game": partial(
            moderation.set_void, guild=BIG_SERVER, game=first, void=True
        ),
        "Resetting a keen player": partial(moderation.reset, guild=BIG_SERVER, user=user_id(BIG_SERVER, 1)),
        "Resetting the server": partial(recount.begin_from_nothing, guild=BIG_SERVER),
    }
    for what, change in changes.items():
        began, cpu = time.perf_counter(), time.process_time()
        moves = await move_times(database, asyncio.create_task(recounted(database, change)))
        show(what, [(time.perf_counter() - began, time.process_time() - cpu)])
        show(
            f"A move meanwhile ({sum(wall > HOLD_UP for wall, _ in moves)} of {len(moves):,} held up)", moves
        )


def spread(seconds: list[float]) -> str:
    """The median and the worst, in milliseconds."""
    worst = f" / {max(seconds) * 1000:,.1f}" if len(seconds) > 1 else ""
    return f"{median(seconds) * 1000:,.1f}{worst}"


async def measure(database: Database, size: int) -> None:
    def show(what: str, timings: list[Timing]) -> None:
        wall, cpu = map(list, zip(*timings, strict=True))
        print(f"| {size:,} | {what} | {spread(wall)} | {spread(cpu)} |", flush=True)

    rng = random.Random(0)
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
    show("A move, alone", await move_times(database))
    beside = await move_times_beside(database, [job for jobs in reports.values() for job in jobs])
    show("A move, while boards are read without pause", beside)
    more = [invented(size + n, BIG_SERVER, len(people), FIRST_DAY + YEAR - 1, rng) for n in range(REPEATS)]
    show("Recording a game", [await timed(database.write, partial(results.record, result=r)) for r in more])
    erase = partial(privacy.erase, user=keenest, table_ids=())
    show("Erasing the keenest player", [await timed(database.write, erase)])
    timings = await slices(database)
    show(f"A slice of the big server's recount ({len(timings):,} of them)", timings)
    await moderate(database, show)


async def build(path: Path, size: int) -> None:
    database = Database(path)
    await database.open()
    try:
        await database.write(partial(populate, size=size))
        wall, cpu = await timed(database.write, rebuild.rebuild)
        print(f"| {size:,} | Rebuilding every board | {spread([wall])} | {spread([cpu])} |", flush=True)
    finally:
        await database.close()


async def run(size: int, keep: Path | None = None) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "bench.db")
        kept = keep / f"{size}.db" if keep else None
        if kept and kept.exists():
            shutil.copy(kept, path)
        else:
            await build(path, size)
            if kept:
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, kept)
        database = Database(path)
        await database.open()
        try:
            os.sync()  # Or the first commits would wait for the whole copy to reach the disk.
            await measure(database, size)
        finally:
            await database.close()


async def run_on_postgres(size: int) -> None:
    """It is built in SQLite and copied. The CPU times leave out the server's."""
    with TemporaryDirectory() as folder, postgres.Postgres(durable=True) as server:
        path, url = Path(folder, "bench.db"), server.create()
        await build(path, size)
        for what, work in (
            ("Copying to PostgreSQL", partial(transfer, path)),
            ("Rebuilding there", rebuild.rebuild_at),
        ):
            wall, cpu = time.perf_counter(), time.process_time()
            work(url)
            wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
            print(f"| {size:,} | {what} | {spread([wall])} | {spread([cpu])} |", flush=True)
        postgres.stored(url, "VACUUM ANALYZE")  # As autovacuum would have, within a minute.
        await (database := Database(path, url)).open()
        try:
            await measure(database, size)
        finally:
            await database.close()


def main(sizes: tuple[int, ...] = SIZES, keep: Path | None = None, *, on_postgres: bool = False) -> None:
    print("| Results | Work | Wall ms (median / worst) | CPU ms (median / worst) |\n|---|---|---|---|")
    for size in sizes:
        asyncio.run(run_on_postgres(size) if on_postgres else run(size, keep))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("results", type=int, nargs="*")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--postgres", action="store_true")
    given = parser.parse_args()
    main(tuple(given.results) or SIZES, given.keep, on_postgres=given.postgres)
