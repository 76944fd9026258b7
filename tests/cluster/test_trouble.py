"""Processes and the database come and go, and play goes on."""

import asyncio
import itertools
import os
import signal

import aiohttp
import pytest

from db.cluster.peers import Cluster
from db.cluster.permits import Permits
from engine.catalogue import GAMES
from engine.hosting.store import StoreUnavailable
from tests.cluster.chaos import play_through_chaos
from tests.cluster.company import HASTY, LOGIN_GAP, Company, eventually, person_on
from tests.postgres import stored
from tests.process.crashes import check_finished_exactly, moves_by_person
from tests.process.party import Party
from tests.wire import BotProcess

pytestmark = pytest.mark.postgres


@pytest.fixture
def party(discord, guilds):
    party = Party(guilds[2], GAMES["hlm"], people=2)
    Party.watch(discord, [party])
    return party


async def stands_still(company):
    await asyncio.sleep(0.7)
    before = company.clock()
    await asyncio.sleep(1.2)
    return company.clock() == before


async def test_a_dead_processs_deadline_is_kept_once_and_its_downtime_is_not_charged(party, company):
    await party.open("live")
    assert not await stands_still(company)
    company.stored("UPDATE shards SET next_login = 1e12")
    await company.holder(2).kill()
    assert await stands_still(company)
    company.stored("UPDATE shards SET next_login = 0")
    await company.settled()
    assert moves_by_person(company.url, party) == {person: [] for person in party.people}

    company.stored("UPDATE clock SET reading = reading + 61")
    await party.until(lambda: "19 tricks" in party.table.text)
    assert company.stored("SELECT count(*) FROM moves WHERE made_by = 'clock'") == [(2,)]


async def test_a_frozen_process_loses_its_shards_and_does_no_harm_when_it_wakes(party, company):
    await party.open()
    frozen = company.holder(2)
    os.kill(frozen.pid, signal.SIGSTOP)
    await eventually(lambda: any(2 in each.held for each in company if each is not frozen))
    for _ in range(4):
        await party.take_turn()
    os.kill(frozen.pid, signal.SIGCONT)
    await eventually(lambda: "gave up shard 2" in frozen.output)
    await party.play_out()
    check_finished_exactly(company.url, party)


async def test_a_line_that_a_frozen_process_was_sent_is_not_played_when_it_wakes(discord, party, company):
    party.people = [person_on(0, party.channel.guild) for _ in range(2)]
    Party.watch(discord, [party])
    tap = await party.open()
    frozen = company.holder(0)
    os.kill(frozen.pid, signal.SIGSTOP)
    tap.user.type(tap.move)
    await eventually(lambda: any(0 in each.held for each in company if each is not frozen))
    os.kill(frozen.pid, signal.SIGCONT)
    await eventually(lambda: "gave up shard 0" in frozen.output)
    await company.settled()
    await asyncio.sleep(1.5)
    assert moves_by_person(company.url, party)[tap.user] == []
    assert tap.user.sees()[-1] is tap.message


async def test_a_line_whose_server_hangs_is_opened_again(url, monkeypatch):
    monkeypatch.setattr("db.cluster.line.GIVEN_UP_AFTER", 0.3)
    line = Cluster(url).line
    kept = asyncio.create_task(line.keep_open())
    await line.up.wait()
    os.kill(hung := line.number, signal.SIGSTOP)
    try:
        with pytest.raises(StoreUnavailable):
            await asyncio.wait_for(line.ask("SELECT 1"), 10)
        await eventually(lambda: line.sessions == 2, 10)
        assert await line.ask("SELECT 1") == [(1,)]
    finally:
        os.kill(hung, signal.SIGCONT)
        kept.cancel()


async def test_an_old_letter_is_destroyed_unread_whoever_it_was_for(url):
    cluster = Cluster(url)
    kept = asyncio.create_task(cluster.line.keep_open())
    await cluster.line.up.wait()
    cluster.held = {0}
    for shard, letter in ((0, b"old"), (1, b"old"), (0, b"ours"), (1, b"theirs")):
        await cluster.post(shard, letter)
    stored(url, "UPDATE letters SET posted = now() - interval '2 minutes' WHERE body = 'old'")
    assert [letter for letter, _ in await cluster.collect()] == [b"ours"]
    assert stored(url, "SELECT body FROM letters") == [(b"theirs",)]
    kept.cancel()


async def test_a_process_that_cannot_keep_its_shards_ends_and_is_not_left_looking_well(
    discord, url, tmp_path
):
    async with Company(discord, tmp_path, url, size=1, tuning=HASTY | {"cogs.cluster.crew.LEAVING": 0}) as (
        one,
    ):
        stored(url, "NOTIFY facedown")
        await asyncio.sleep(0.3)
        assert one.running
        stored(url, "DELETE FROM clock")
        await eventually(lambda: not one.running)
        assert "IndexError" in one.output


async def test_with_no_database_moves_are_refused_and_clocks_stop_until_it_is_back(party, company, postgres):
    tap = await party.open("live")
    before, logins = company.clock(), company.discord.gateway.identifies
    await asyncio.to_thread(postgres.stop)
    try:
        refused = await tap.send()
        await company.discord.until(lambda: refused.reply and "nothing has changed" in refused.reply.text)
        await asyncio.sleep(3)
    finally:
        await asyncio.to_thread(postgres.start)
    assert company.clock() - before < 3
    await company.settled()
    assert not await stands_still(company)
    await tap.send()
    await party.until(lambda: "is face down" in tap.message.text)
    assert moves_by_person(company.url, party)[tap.user] == [tap.move]
    assert company.discord.gateway.identifies == logins
    assert postgres.password not in company.output


async def test_processes_are_restarted_one_at_a_time_during_a_game(party, company):
    await party.open()
    for process in company:
        stopping = asyncio.create_task(process.terminate())
        for _ in range(4):
            await party.take_turn()
        assert await stopping == 0
        await process.launch()
        await company.settled()
    await party.play_out()
    check_finished_exactly(company.url, party)
    assert "ERROR" not in company.output


async def test_logins_are_paced_among_them_all(discord, url, tmp_path):
    async with Company(discord, tmp_path, url, tuning={LOGIN_GAP: 1.0}):
        times = [login.at for login in discord.gateway.logins]
    assert len(times) >= 3
    assert min(later - earlier for earlier, later in itertools.pairwise(times)) > 0.7


async def test_the_real_command_joins_with_the_number_of_shards_that_is_running(
    discord, company, tmp_path, unused_tcp_port
):
    env = {"FACEDOWN_DATABASE_URL": company.url, "FACEDOWN_SHARDS": "8"}
    env["FACEDOWN_HEALTH_PORT"] = str(unused_tcp_port)
    async with BotProcess(discord, tmp_path, env=env, name="late", shards=()) as late:
        await eventually(lambda: "have 3 shards" in late.output)
        for process in company:
            await process.terminate()
        await eventually(lambda: late.output.count("took shard") == 3)
        async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}/metrics") as metrics:
            assert "facedown_shards_held 3.0" in await metrics.text()
        assert await late.terminate() == 0


async def test_kills_and_restarts_of_the_database_lose_and_double_nothing(postgres, tmp_path):
    tally = await play_through_chaos(tmp_path, postgres, kills=4, restarts=1, games=[GAMES["hlm"]], people=6)
    assert (tally["kills"], tally["restarts"]) == (4, 1)
    assert tally["confirmed moves"] > 0
    assert tally["rounds"] > 0


async def test_the_global_limit_is_one_allowance_and_one_pause_for_all(url):
    clusters = [Cluster(url) for _ in range(3)]
    lines = [asyncio.create_task(each.line.keep_open()) for each in clusters]
    await asyncio.gather(*(each.line.up.wait() for each in clusters))
    permits = [Permits(each.line) for each in clusters]
    granted = await asyncio.gather(*(each.take(7, 50, 60) for each in permits * 4))
    assert sum(granted) == 50
    assert await permits[0].take(7, 50, 0) == 7
    await permits[1].pause(60)
    assert await permits[0].take(7, 50, 0) == 0
    for line in lines:
        line.cancel()


async def test_a_global_429_in_one_process_pauses_the_others(discord, party, company):
    tap = await party.open()
    strangers = [person_on(shard, party.channel.guild) for shard in range(3)]
    assert all(each.acknowledged for each in await asyncio.gather(*(each.type("help") for each in strangers)))
    limit = discord.fault("* /channels/*", status=429, retry_after=60, everywhere=True)
    await tap.send()
    await eventually(lambda: limit.hits and "pauses every request" in company.output)
    await asyncio.sleep(0.5)
    answers = await asyncio.gather(*(each.type("help") for each in strangers))
    assert not any(each.acknowledged for each in answers)
