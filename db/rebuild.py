"""Working the boards out again from the results, and starting a server's afresh."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from db import daily, ledger, recount
from db.boards import VARIANT_MARK
from db.files import connect, exclusive, explained
from db.migrate import migrate
from db.offline import Location, opened, require_file, writing
from db.sql import Connection, note, recall
from db.tally import DERIVED, Counted, Tally
from engine.catalogue.hosted import hosted

GAMES_AT_ONCE = 20_000


def rebuild(sql: Connection) -> int:
    """Replace every rating and board with what the results say. Returns how many games were counted."""
    for table in DERIVED:
        sql.execute(f"DELETE FROM {table}")
    recount.drop_all(sql)
    _unsort_missing(sql)
    return _count(sql, ledger.games(sql), Tally.count)


def split_boards(sql: Connection) -> None:
    """Sort each game's results by variant again, if the options that split its boards have changed."""
    _unsort_missing(sql)
    for key, game in hosted().items():
        heading, split = f"boards of {key}", " ".join(option.key for option in game.splitting)
        if split != (recall(sql, heading) or ""):
            start = key + VARIANT_MARK
            sql.execute(f"DELETE FROM standings WHERE substr(game, 1, {len(start)}) = ?", (start,))
            _count(sql, ledger.games(sql, "game = ?", key), Tally.count_variant)
            note(sql, heading, split)


def _unsort_missing(sql: Connection) -> None:
    """Whatever is counted while a game is away has no variant, so it is sorted again on its return."""
    for (heading,) in sql.execute("SELECT key FROM meta WHERE key LIKE ?", ("boards of %",)).fetchall():
        if heading.removeprefix("boards of ") not in hosted():
            note(sql, heading, "unsorted!")


def rebuild_file(database: Path) -> int:
    """`rebuild`, all or nothing, while the bot is stopped. Raises `DatabaseProblem`."""
    require_file(database)
    with exclusive(database):
        migrate(database)
        with explained(f"rebuild the boards in {database}"), closing(connect(database)) as sql, sql:
            sql.execute("BEGIN IMMEDIATE")
            return rebuild(sql)


def rebuild_at(database: Location) -> int:
    """The same for either kind. PostgreSQL's lock keeps a running bot's writes out until it is done."""
    if isinstance(database, Path):
        return rebuild_file(database)
    with opened(database) as sql, writing(sql):
        return rebuild(sql)


def reset(sql: Connection, guild: int) -> None:
    """Empty a server's boards in one go. Its games stay in people's histories, and on the global board."""
    daily.reset(sql, guild)
    recount.begin_from_nothing(sql, guild)
    while recount.advance(sql, guild):
        pass


def _count(sql: Connection, games: Iterator[Counted], count: Callable[[Tally, Counted], object]) -> int:
    counted = 0
    while batch := list(islice(games, GAMES_AT_ONCE)):
        tally = Tally(sql)
        for game in batch:
            count(tally, game)
        tally.save()
        counted += len(batch)
    return counted
