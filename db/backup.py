"""Backing up and restoring."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from db.files import DatabaseProblem, connect, copy, exclusive, explained
from db.migrate import version_of
from db.offline import require_file


def back_up(database: Path, target: Path) -> None:
    """Safe while the bot runs."""
    require_file(database)
    if target.exists():
        raise DatabaseProblem(f"{target} already exists. Choose a new file for the backup.")
    with explained(f"back up to {target}"):
        copy(database, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Replace the database with a sound backup. Returns where the one that it replaced was kept."""
    if not backup.is_file():
        raise DatabaseProblem(f"There is no backup at {backup}.")
    if backup.resolve() == database.resolve():
        raise DatabaseProblem(f"{backup} is the database itself.")
    with explained(f"read {backup}"), closing(connect(backup, read_only=True)) as sql:
        if not version_of(sql, backup):
            raise DatabaseProblem(f"{backup} is empty.")
        if sql.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise DatabaseProblem(f"{backup} is damaged, so nothing was restored.")
    with exclusive(database), explained(f"restore {database}"):
        kept = _keep(database) if database.exists() else None
        # A journal left by a crash would be replayed into the restored file.
        for journal in ("-wal", "-shm"):
            Path(f"{database}{journal}").unlink(missing_ok=True)
        copy(backup, database)
        _carry_on(database, kept)
    return kept


def _carry_on(database: Path, replaced: Path | None) -> None:
    """Discord still shows what came after the backup, so the games that are rolled back are redrawn."""
    with closing(connect(database)) as sql:
        sql.execute("UPDATE tables SET shown = 0 WHERE status = 'open'")
        if replaced:
            with suppress(sqlite3.DatabaseError):  # It may be too damaged to read.
                sql.execute("ATTACH ? AS later", (str(replaced),))
                _keep_numbering(sql)
                _keep_messages(sql)


def _keep_numbering(sql: sqlite3.Connection) -> None:
    query = "SELECT seq FROM main.sqlite_sequence {0} UNION SELECT seq FROM later.sqlite_sequence {0}"
    if numbers := sql.execute(query.format("WHERE name = 'tables'")).fetchall():
        sql.execute("DELETE FROM main.sqlite_sequence WHERE name = 'tables'")
        sql.execute("INSERT INTO main.sqlite_sequence VALUES ('tables', ?)", max(numbers))


def _keep_messages(sql: sqlite3.Connection) -> None:
    """The newest ones are those that people are looking at. Two schemas' rows would not fit each other."""
    if (
        sql.execute("PRAGMA main.user_version").fetchone()
        == sql.execute("PRAGMA later.user_version").fetchone()
    ):
        sql.execute(
            "REPLACE INTO main.messages SELECT * FROM later.messages WHERE table_id IN (SELECT id"
            " FROM main.tables JOIN later.tables USING (id, channel) WHERE main.tables.status = 'open')"
        )


def _keep(database: Path) -> Path:
    number = 1
    while (kept := database.with_name(f"{database.name}.replaced-{number}")).exists():
        number += 1
    try:
        copy(database, kept)
    except sqlite3.DatabaseError:
        database.replace(kept)  # Too damaged to read, which is when a restore matters most.
    return kept
