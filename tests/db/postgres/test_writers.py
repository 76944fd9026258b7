"""Several processes writing at once. Each `Database` here stands for one."""

import asyncio
import threading
from sqlite3 import IntegrityError

import pytest

from db import rebuild
from db.postgres.dialect import Link
from db.preferences import Preferences, UserPreferences
from db.sql import note, recall
from db.tables import Tables
from engine.hosting.store import Change
from engine.hosting.table import Person
from tests.db.finished import derived, result, someone
from tests.engine.hosting.room import GAMES, VENUE, lobby
from tests.postgres import stored

pytestmark = pytest.mark.postgres


def change(table, result=None):
    table.revision += 1
    return Change(table=table, now=0, steps=[], result=result, regrouped=False)


async def opened(database):
    table = lobby.new_table(GAMES["hlm"], VENUE, Person(1, "A\0da \\u0000"), None)
    lobby.join(table, Person(2, "Bo"))
    await Tables(database).save(change(table))
    return table


class Held:
    """A job that stays open until the block ends."""

    def __init__(self, run):
        self._run, self._began, self._done = run, threading.Event(), threading.Event()

    async def __aenter__(self):
        self._job = asyncio.create_task(self._run(lambda _: (self._began.set(), self._done.wait(30))))
        assert await asyncio.to_thread(self._began.wait, 30)

    async def __aexit__(self, *_):
        self._done.set()
        await self._job


async def until_one_waits(url):
    async with asyncio.timeout(30):
        while not stored(url, "SELECT 1 FROM pg_locks WHERE NOT granted"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_no_process_overwrites_what_another_has_read_and_written(connect, url):
    databases = [await connect(url) for _ in range(3)]
    adding = [each.write(lambda sql: note(sql, "n", (recall(sql, "n") or 0) + 1)) for each in databases * 30]
    await asyncio.gather(*adding)
    assert await databases[0].recall("n") == 90


async def test_games_that_finish_at_once_give_the_boards_that_a_rebuild_does(connect, url):
    async def finish(database):
        ended = result(someone(1), someone(2))
        await Tables(database).save(change(await opened(database), ended))

    databases = [await connect(url) for _ in range(3)]
    await asyncio.gather(*map(finish, databases * 3))
    kept = await databases[0].read(derived)
    assert await databases[0].write(rebuild.rebuild) == 9
    assert await databases[0].read(derived) == kept


async def test_two_processes_changes_to_one_persons_settings_both_hold(connect, url):
    one, other, third = [Preferences(await connect(url), "user_preferences", UserPreferences) for _ in "123"]
    await asyncio.gather(one.update(1, reminders=False), other.update(1, language="fr"))
    assert await third.of(1) == UserPreferences(reminders=False, language="fr")


async def test_a_move_runs_beside_another_and_waits_for_a_job_that_is_alone(connect, url):
    one, other = await connect(url), await connect(url)
    table = await opened(one)
    async with Held(other.write_shared):
        await Tables(one).save(change(table))
    async with Held(other.write):
        moving = asyncio.create_task(Tables(one).save(change(table)))
        await until_one_waits(url)
        assert await one.rows("SELECT revision FROM tables") == [(2,)]
    await moving
    assert await one.rows("SELECT revision FROM tables") == [(3,)]


async def test_of_two_processes_changes_to_one_table_only_one_is_stored(connect, url):
    stores = [Tables(await connect(url)) for _ in range(2)]
    table = await opened(await connect(url))
    saves = [store.save(change(await store.load(table.id))) for store in stores]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {type(None), IntegrityError}


async def test_a_read_sees_one_moment(connect, url):
    def job(sql):
        before = sql.execute("SELECT count(*) FROM opted_in").fetchall()
        stored(url, "INSERT INTO opted_in VALUES (1)")
        return before + sql.execute("SELECT count(*) FROM opted_in").fetchall()

    assert await (await connect(url)).read(job) == [(0,), (0,)]


async def test_saving_a_table_takes_three_round_trips(connect, url, monkeypatch):
    database, sent = await connect(url), []
    table = await opened(database)
    for _ in range(20):  # Until both threads have connected.
        await asyncio.gather(*(database.write_shared(lambda sql: sql.execute("SELECT 1")) for _ in "12"))
    for name in ("execute", "script"):
        real = getattr(Link, name)
        monkeypatch.setattr(
            Link, name, lambda sql, *what, real=real: sent.append(what[0]) or real(sql, *what)
        )
    table.players.pop()  # Two people in a lobby are asked about the day's limit.
    await Tables(database).save(change(table))
    assert [statement.split()[0] for statement in sent] == ["BEGIN;", "UPDATE", "COMMIT"]
