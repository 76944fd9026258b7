"""Deleting what is no longer needed, for whoever runs the bot. All of it is safe while the bot runs."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from db import privacy, recount, tournaments
from db.files import DatabaseProblem, connect, explained
from db.migrate import MIGRATIONS, version_of

BREATHER = 0.05
"""Seconds between slices. The bot is another process, and SQLite has no queue for its lock."""
_IDLE = """
    SELECT user FROM results JOIN games ON id = game_id WHERE user > 0
    GROUP BY user HAVING max(finished_at) < ?"""


def forget_person(database: Path, user: int) -> None:
    """As if they had deleted their own data."""
    with _opened(database) as sql:
        if not _erase(sql, user):
            raise DatabaseProblem(
                f"{user} is at a table that is still open, so nothing was deleted."
                " They can use /privacy, or you can try again once it has closed."
            )


def forget_server(database: Path, guild: int) -> None:
    """Its settings, boards, sanctions and tournaments. Its games stay in their players' histories."""
    with _opened(database) as sql:
        with sql:
            sql.execute("BEGIN IMMEDIATE")
            recount.begin_from_nothing(sql, guild)
            sql.execute("DELETE FROM guild_preferences WHERE id = ?", (guild,))
            sql.execute("DELETE FROM sanctions WHERE guild = ?", (guild,))
            tournaments.erase_server(sql, guild)
        while _advance(sql, guild):
            time.sleep(BREATHER)


def prune(database: Path, before: float) -> tuple[int, list[Path]]:
    """Erase those who last played before a time, and copies of the database from before it. Returns both."""
    with _opened(database) as sql:
        people = sum(_erase(sql, user) for (user,) in sql.execute(_IDLE, (before,)).fetchall())
        copies = [
            copy
            for copy in database.parent.iterdir()
            if copy.name.startswith((f"{database.name}.schema-", f"{database.name}.replaced-"))
            and copy.stat().st_mtime < before
        ]
        for copy in copies:
            copy.unlink()
    return people, copies


def _advance(sql: Connection, guild: int) -> bool:
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        return recount.advance(sql, guild)


def _erase(sql: Connection, user: int) -> bool:
    """One transaction a person, so that moves wait only briefly. An open table is its host's to change."""
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        tables = privacy.tables_naming(sql, user)
        if any(tables.values()):
            return False
        privacy.erase(sql, user, tables)
        sql.execute("DELETE FROM user_preferences WHERE id = ?", (user,))
    return True


@contextmanager
def _opened(database: Path) -> Iterator[Connection]:
    if not database.is_file():
        raise DatabaseProblem(f"There is no database at {database}. Check FACEDOWN_DB.")
    with explained(f"change {database}"), closing(connect(database)) as sql:
        if version_of(sql, database) < len(list(MIGRATIONS.glob("*.sql"))):
            raise DatabaseProblem(f"{database} is from an earlier release. Start the bot once to upgrade it.")
        sql.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        yield sql
