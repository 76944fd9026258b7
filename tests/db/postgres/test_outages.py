import asyncio
import socket
from contextlib import suppress

import pytest

from db.postgres import pools, session
from engine.hosting.store import StoreInDoubt, StoreUnavailable
from engine.language.speaking import speaking
from tests.postgres import stored

pytestmark = pytest.mark.postgres

ADD = "INSERT INTO fresh_starts (guild, user, game_id) VALUES (1, 1, 1)"
ADDED = "SELECT count(*) FROM fresh_starts"


class Cable:
    """Stands between the bot and the server, to lose the next commit or its answer, or everything."""

    def __init__(self, port):
        self._port, self.loses, self.after, self.silent, self.connections = port, "", None, False, 0

    async def carry(self, from_bot, to_bot):
        self.connections += 1
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._up(from_bot, to_server, to_bot), self._down(from_server, to_bot))
        to_bot.close()

    async def _up(self, from_bot, to_server, to_bot):
        while data := await from_bot.read(65536):
            if self.loses and b"COMMIT" in data:
                loses, self.loses = self.loses, ""
                to_bot.transport.abort()
                if loses == "the answer, slowly":
                    await asyncio.sleep(0.3)
                if loses != "the commit":
                    to_server.write(data)
                if self.after:
                    self.after()
                break
            if not self.silent:
                to_server.write(data)
        to_server.close()

    async def _down(self, from_server, to_bot):
        while data := await from_server.read(65536):
            to_bot.write(data)
        to_bot.close()


@pytest.fixture
async def cable(postgres, url):
    cable = Cable(postgres.port)
    cable.server = await asyncio.start_server(cable.carry, "127.0.0.1", 0, family=socket.AF_INET)
    cable.url = url.replace(f":{postgres.port}/", f":{cable.server.sockets[0].getsockname()[1]}/")
    yield cable
    cable.server.close()


@pytest.mark.parametrize("crash", [False, True])
async def test_a_restart_between_two_jobs_goes_unnoticed(postgres, connect, url, crash, caplog):
    database = await connect(url)
    for count in (1, 2):
        await database.change(ADD)
        assert await database.rows(ADDED) == [(count,)]
        assert await database.report(lambda sql: sql.execute(ADDED).fetchall()) == [(count,)]
        if count == 1:
            postgres.restart(crash=crash)
    assert not caplog.text


async def test_while_it_is_away_jobs_are_refused_and_then_they_work_again(postgres, connect, url, caplog):
    database = await connect(url)
    await database.change(ADD)
    postgres.stop()
    try:
        for _ in range(3):
            with speaking("de"), pytest.raises(StoreUnavailable, match="nicht speichern"):
                await database.change(ADD)
        with pytest.raises(StoreUnavailable):
            await database.rows(ADDED)
    finally:
        postgres.start()
    await database.change(ADD)
    assert await database.rows(ADDED) == [(2,)]
    assert caplog.messages == ["PostgreSQL is unavailable: nothing is listening at that host and port"] * 2


async def test_a_job_that_is_cut_off_half_way_stores_nothing_and_is_not_run_again(connect, url):
    database, runs = await connect(url), []

    def job(sql):
        runs.append(sql.execute(ADD))
        sql.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    with pytest.raises(StoreUnavailable):
        await database.write(job)
    assert (len(runs), await database.rows(ADDED)) == (1, [(0,)])


@pytest.mark.parametrize("earlier", [0, 1])
@pytest.mark.parametrize("loses", ["the answer", "the answer, slowly", "the commit"])
async def test_a_commit_with_no_answer_is_reported_as_it_turned_out(connect, url, cable, loses, earlier):
    database = await connect(cable.url)
    for _ in range(earlier):
        await database.change(ADD)
    cable.loses = loses
    (outcome,) = await asyncio.gather(
        database.write(lambda sql: sql.execute(ADD).rowcount), return_exceptions=True
    )
    assert not cable.loses
    if loses == "the commit":
        assert (type(outcome), stored(url, ADDED)) == (StoreUnavailable, [(earlier,)])
    else:
        assert (outcome, stored(url, ADDED)) == (1, [(earlier + 1,)])


async def test_a_commit_that_cannot_be_asked_about_is_not_said_to_have_changed_nothing(
    connect, url, cable, monkeypatch
):
    monkeypatch.setattr(session, "DOUBT_SECONDS", 0.3)
    database = await connect(cable.url)
    cable.loses, cable.after = "the answer", cable.server.close
    with pytest.raises(StoreInDoubt, match="can't tell"):
        await database.change(ADD)
    assert stored(url, ADDED) == [(1,)]


async def test_of_the_jobs_queued_for_a_silent_server_only_the_first_waits(connect, cable, monkeypatch):
    monkeypatch.setattr(pools, "PATIENCE", 1)
    database = await connect(cable.url)
    await database.change(ADD)
    cable.silent, connections = True, cable.connections
    outcomes = await asyncio.gather(*(database.change(ADD) for _ in range(20)), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {StoreUnavailable}
    assert cable.connections == connections
    cable.silent = False
    await database.change(ADD)
    assert await database.rows(ADDED) == [(2,)]
