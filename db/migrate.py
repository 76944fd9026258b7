"""Brings a database up to this release. Migration N is `migrations/000N_name.sql`, and is never edited."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from db.files import DatabaseProblem, connect, copy, explained

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")
APPLICATION_ID = int.from_bytes(b"FcDn")
LEAST_SQLITE = (3, 37)
"""For STRICT tables."""


def version_of(sql: sqlite3.Connection, path: Path, migrations: Path = MIGRATIONS) -> int:
    """How many migrations it has had. Refuses a file that this release must not touch."""
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        least, found = (".".join(map(str, each)) for each in (LEAST_SQLITE, sqlite3.sqlite_version_info))
        raise DatabaseProblem(f"Facedown needs SQLite {least} or later, and this Python has {found}.")
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    (owner,) = sql.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and sql.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise DatabaseProblem(f"{path} is not a Facedown database.")
    if version > (known := len(list(migrations.glob("*.sql")))):
        raise DatabaseProblem(
            f"{path} is from a newer Facedown (schema {version}; this one knows {known}). Upgrade to open it."
        )
    return int(version)


def migrate(path: Path, migrations: Path = MIGRATIONS) -> None:
    """Create or upgrade the database. It is copied first, and each step is all or nothing."""
    with explained(f"open the database {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
            log.info("there was no database at %s, so a new one is made", path.resolve())
        with closing(connect(path)) as sql:
            version = version_of(sql, path, migrations)
            pending = sorted(migrations.glob("*.sql"))[version:]
            if version and pending:
                kept = path.with_name(f"{path.name}.schema-{version}")
                copy(path, kept)
                log.info("migrating the database; a copy is kept at %s", kept)
            # A step that a power cut undoes is simply made again, so none waits for the disk.
            sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            for number, script in enumerate(pending, version + 1):
                sql.executescript(
                    f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')};"
                    f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT"
                )
            # A file that can be read but not written should fail now, not at somebody's first move.
            sql.executescript(f"BEGIN IMMEDIATE; PRAGMA application_id = {APPLICATION_ID}; COMMIT")
