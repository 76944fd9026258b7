"""Deleting what is no longer needed, for whoever runs the bot. All of it is safe while the bot runs."""

import time
from pathlib import Path

from db import privacy, recount, tournaments
from db.files import DatabaseProblem
from db.offline import Location, opened, writing
from db.sql import Connection

BREATHER = 0.05
"""Seconds between slices. The bot is another process, and SQLite has no queue for its lock."""
_IDLE = """
    SELECT user FROM results JOIN games ON id = game_id WHERE user > 0
    GROUP BY user HAVING max(finished_at) < ?"""


def forget_person(database: Location, user: int) -> None:
    """As if they had deleted their own data."""
    with opened(database) as sql:
        if not _erase(sql, user):
            raise DatabaseProblem(
                f"{user} is at a table that is still open, so nothing was deleted."
                " They can use /privacy, or you can try again once it has closed."
            )


def forget_server(database: Location, guild: int) -> None:
    """Its settings, boards, sanctions and tournaments. Its games stay in their players' histories."""
    with opened(database) as sql:
        with writing(sql):
            recount.begin_from_nothing(sql, guild)
            sql.execute("DELETE FROM guild_preferences WHERE id = ?", (guild,))
            sql.execute("DELETE FROM sanctions WHERE guild = ?", (guild,))
            tournaments.erase_server(sql, guild)
        while _advance(sql, guild):
            time.sleep(BREATHER)


def prune(database: Location, before: float) -> tuple[int, list[Path]]:
    """Erase those who last played before a time, and copies of the database from before it. Returns both."""
    with opened(database) as sql:
        people = sum(_erase(sql, user) for (user,) in sql.execute(_IDLE, (before,)).fetchall())
        copies = _copies(database, before) if isinstance(database, Path) else []
        for copy in copies:
            copy.unlink()
    return people, copies


def _copies(database: Path, before: float) -> list[Path]:
    kinds = f"{database.name}.schema-", f"{database.name}.replaced-"
    copies = (file for file in database.parent.iterdir() if file.name.startswith(kinds))
    return [copy for copy in copies if copy.stat().st_mtime < before]


def _advance(sql: Connection, guild: int) -> bool:
    with writing(sql):
        return recount.advance(sql, guild)


def _erase(sql: Connection, user: int) -> bool:
    """One transaction a person, so that moves wait only briefly. An open table is its host's to change."""
    with writing(sql):
        tables = privacy.tables_naming(sql, user)
        if any(tables.values()):
            return False
        privacy.erase(sql, user, tables)
        sql.execute("DELETE FROM user_preferences WHERE id = ?", (user,))
    return True
