"""One round of the queue with 10,000 people waiting: reading them from the database, and matching them."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from bench.figures import heading, row
from db import seeks
from db.files import connect
from db.migrate import migrate
from engine.catalogue.hosted import hosted
from engine.hosting.clock import Clock
from engine.hosting.table import Venue
from engine.organising.matching import matches
from engine.organising.seek import ANY_GAME, LIVE, Seek

PEOPLE = 10_000
SERVERS = 500
RUNS = 5
NOW = 1_800_000_000.0

Crowd = Callable[[Seek], Seek]

CROWDS: dict[str, tuple[Crowd, int]] = {
    "Mixed games, clocks and reach": (lambda seek: seek, 2),
    "All for any game, everywhere": (
        lambda seek: replace(seek, game=ANY_GAME, clock=Clock.LIVE, everywhere=True),
        2,
    ),
    "The same, each blocking the next 100": (
        lambda seek: replace(seek, game=ANY_GAME, clock=Clock.LIVE, everywhere=True),
        100,
    ),
    "Any game, each alone in their server": (
        lambda seek: replace(seek, game=ANY_GAME, venue=Venue(seek.user, 1), everywhere=False),
        2,
    ),
}


def _people(chance: random.Random) -> Iterator[Seek]:
    """Numbered in order of skill, so that blocking the next few blocks the likeliest opponents."""
    for user, skill in enumerate(sorted(chance.gauss(1000, 150) for _ in range(PEOPLE)), 1):
        yield Seek(
            user=user,
            game=chance.choice([ANY_GAME, ANY_GAME, *hosted().social]),
            clock=chance.choice([Clock.LIVE, Clock.LIVE, Clock.RELAXED, Clock.SLOW]),
            venue=Venue(chance.randrange(SERVERS) + 1, 1),
            everywhere=chance.random() < 0.5,
            since=NOW - chance.uniform(0, LIVE.offer),
            until=NOW + LIVE.lapse,
            ratings=dict.fromkeys(hosted().social, round(skill)),
        )


def _measure(path: Path, crowd: Crowd, blocks: int) -> tuple[int, float, float]:
    migrate(path)
    with closing(connect(path)) as sql:
        with sql:
            sql.execute("BEGIN")
            for seek in _people(random.Random(1)):
                seeks.add(sql, crowd(seek))
                blocked = [(seek.user, seek.user + step) for step in range(1, blocks + 1)]
                sql.executemany("INSERT INTO blocks VALUES (?, ?)", blocked)
        reading, matching = [], []
        for _ in range(RUNS):
            began = time.process_time()
            waiting, apart = seeks.waiting(sql)
            read = time.process_time()
            found = matches(waiting, apart, NOW)
            reading.append(read - began)
            matching.append(time.process_time() - read)
    return sum(len(match.seeks) for match in found), statistics.median(reading), statistics.median(matching)


def main() -> None:
    heading(f"{PEOPLE:,} waiting", "Matched", "Reading", "Matching")
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, (crowd, blocks)) in enumerate(CROWDS.items()):
            matched, *seconds = _measure(Path(folder) / f"{number}.db", crowd, blocks)
            row(name, f"{matched:,}", *(f"{each * 1000:.0f} ms" for each in seconds))


if __name__ == "__main__":
    main()
