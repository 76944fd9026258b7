"""The database as a file: opening it, keeping it to one process, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

LOCK_WAIT_SECONDS = 2.0


class DatabaseProblem(Exception):
    """Why a database cannot be used, in one line for whoever runs the bot."""


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """A connection that never begins a transaction by itself."""
    uri = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"
    return sqlite3.connect(uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None)


def identity(path: Path) -> list[int | None]:
    """Which files the database and its journal are. SQLite goes on writing to ones that are deleted."""
    real = path.resolve() if path.is_symlink() else path  # Resolving is slow, and each move asks.
    return [_inode(file) for file in (path, Path(f"{real}-wal"))]


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise DatabaseProblem(f"Cannot {doing}: {getattr(error, 'strerror', None) or error}.") from error


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Hold the database for this process. The system lets go of the lock however the process ends."""
    path = path.resolve()
    lock = FileLock(f"{path}.lock", blocking=False)
    with explained(f"write the database {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise DatabaseProblem(f"Another Facedown process is using {path}. Stop it first.") from None
    try:
        yield
    finally:
        lock.release()


def copy(source: Path, target: Path) -> None:
    """Write a consistent copy, even while the source is in use. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # It holds the seeds of games in progress.
        with closing(connect(source, read_only=True)) as old, closing(connect(partial)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
