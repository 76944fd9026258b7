"""`pytest --postgres`: every database that a test opens by its path is one in a real PostgreSQL instead."""

import pytest

from db.database import Database
from db.postgres.dialect import Link
from tests.postgres import Postgres

server = None
"""While --postgres is in force."""

_urls, _links = {}, []


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use a temporary PostgreSQL in place of SQLite")


def pytest_runtest_setup(item):
    on_postgres = item.config.getoption("postgres")
    if item.get_closest_marker("postgres") and not on_postgres:
        pytest.skip("needs PostgreSQL: make test-postgres")
    if item.get_closest_marker("sqlite") and on_postgres:
        pytest.skip("is about the SQLite file")


def pytest_terminal_summary(terminalreporter, config):
    skipped = [each for each in terminalreporter.stats.get("skipped", ()) if "postgres" in each.keywords]
    if skipped and not config.getoption("postgres"):
        terminalreporter.line(
            f"Skipped {len(skipped)} tests that need PostgreSQL, and ran the rest on SQLite alone."
            " `make test-postgres` runs them."
        )


@pytest.fixture(scope="session")
def postgres():
    """A server that tests share, so one that stops it must start it again."""
    with Postgres() as started:
        yield started


@pytest.fixture(autouse=True)
def _database_of_choice(request):
    if not request.config.getoption("postgres") or request.node.get_closest_marker("postgres"):
        yield
        return
    global server
    server, original = request.getfixturevalue("postgres"), Database.__init__
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "__init__", lambda self, path, url="": original(self, path, url_for(path)))
        yield
    while _links:
        _links.pop().close()
    while _urls:
        server.drop(_urls.popitem()[1])
    server = None


def url_for(path):
    if path not in _urls:
        _urls[path] = server.create()
    return _urls[path]


def empty_database():
    """In a transaction that never ends, as a job would be."""
    _links.append(sql := Link(url_for(object())))
    sql.script("BEGIN")
    return sql
