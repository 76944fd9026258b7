"""A real PostgreSQL in a temporary folder, on loopback, for tests and benchmarks.

with Postgres() as server:
    url = server.create()   # a new database, already migrated
    server.restart()        # or stop() and start(). `crash=True` gives it no time to tidy up.
"""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psycopg

from db.postgres.dialect import Link
from db.postgres.migrate import migrate

PATIENCE = 60


def binaries():
    """The folder of the server's programs, which Debian keeps off the PATH. None if it is not installed."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def stored(url, query, *values):
    """The rows of one of the bot's kind of query, with ? for each value."""
    with closing(Link(url)) as sql:
        cursor = sql.execute(query, values)
        return cursor.fetchall() if cursor.description else []


class Postgres:
    """Unless `durable`, it never waits for the disk. What it has committed survives a crash all the same."""

    def __init__(self, *, durable=False):
        assert binaries(), "PostgreSQL is not installed. On Debian: apt-get install postgresql"
        self.folder = Path(tempfile.mkdtemp(prefix="facedown-postgres-"))
        self.password, self.process = secrets.token_hex(8), None
        self._durable, self._names = durable, itertools.count()
        # It refuses to run as root.
        self._owner = {"user": "nobody", "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self):
        try:
            self._initialise()
            self.start()
            migrate(self.create("migrated", template="template0"))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def url(self, name="postgres"):
        return f"postgresql://facedown:{self.password}@127.0.0.1:{self.port}/{name}"

    def create(self, name=None, template="migrated"):
        """The URL of a new database. With the template "template0" it has no tables."""
        name = name or f"test_{next(self._names)}"
        stored(self.url(), f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop(self, url):
        stored(self.url(), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        """Returns once it answers."""
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": self._durable,
            "full_page_writes": self._durable,
        }
        command = [binaries() / "postgres", "-D", "data", *(f"--{k}={v}" for k, v in settings.items())]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._owner)
        until = time.monotonic() + PATIENCE
        while not self._answers():
            assert self.process.poll() is None, (self.folder / "log").read_text()[-2000:]
            assert time.monotonic() < until, "PostgreSQL did not start"
            time.sleep(0.02)

    def stop(self, *, crash=False):
        if self.process:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait(PATIENCE)
            self.process = None

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def _initialise(self):
        (self.folder / "password").write_text(self.password)
        if self._owner:
            shutil.chown(self.folder, "nobody")
        options = "-D data -U facedown --pwfile password --auth md5 -E UTF8 --locale C --no-sync"
        command = [binaries() / "initdb", *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self._owner)

    def _answers(self):
        try:
            return stored(self.url(), "SELECT 1") == [(1,)]
        except psycopg.OperationalError:
            return False
