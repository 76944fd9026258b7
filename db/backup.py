"""Backing up and restoring."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from db.files import DatabaseProblem, connect, copy, exclusive, explained
from db.migrate import version_of


def back_up(database: Path, target: Path) -> None:
    """Safe while the bot runs."""
    if not database.is_file():
        raise DatabaseProblem(f"There is no database at {database}. Check FACEDOWN_DB.")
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
        numbered = _last_table(kept) if kept else 0
        # A journal left by a crash would be replayed into the restored file.
        for journal in ("-wal", "-shm"):
            Path(f"{database}{journal}").unlink(missing_ok=True)
        copy(backup, database)
        _carry_on(database, numbered)
    return kept


def _last_table(database: Path) -> int:
    with suppress(sqlite3.DatabaseError), closing(connect(database, read_only=True)) as sql:
        return int(sql.execute("SELECT total(seq) FROM sqlite_sequence WHERE name = 'tables'").fetchone()[0])
    return 0


def _carry_on(database: Path, last_table: int) -> None:
    """Discord still shows what came after the backup: redraw the games, and give out no number again."""
    with closing(connect(database)) as sql:
        sql.executescript(f"""
            BEGIN;
            UPDATE tables SET shown = 0 WHERE status = 'open';
            INSERT INTO sqlite_sequence SELECT 'tables', 0
                WHERE 'tables' NOT IN (SELECT name FROM sqlite_sequence);
            UPDATE sqlite_sequence SET seq = max(seq, {last_table}) WHERE name = 'tables';
            COMMIT""")


def _keep(database: Path) -> Path:
    number = 1
    while (kept := database.with_name(f"{database.name}.replaced-{number}")).exists():
        number += 1
    try:
        copy(database, kept)
    except sqlite3.DatabaseError:
        database.replace(kept)  # Too damaged to read, which is when a restore matters most.
    return kept
