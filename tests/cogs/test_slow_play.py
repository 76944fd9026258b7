"""The time bank, the last call, quiet hours and time away. Each deadline is the one that was shown."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine.catalogue import GAMES
from engine.hosting.clock import BANK, DAY, HOUR, MINUTE, Clock
from tests.cogs.finished import store_game
from tests.cogs.server import controls, labels, said, text

BERLIN = ZoneInfo("Europe/Berlin")


def now(server):
    return server.env.now().timestamp()


def deadline(message):
    return int(re.search(r"time runs out <t:(\d+):R>", text(message), re.IGNORECASE)[1])


def newest(member):
    return member.user.dm_channel.last_message


async def wait_until(server, when):
    await server.env.advance_time(when - now(server))


def next_in_berlin(server, hour):
    today = datetime.fromtimestamp(now(server), BERLIN).replace(hour=hour, minute=0, second=0, microsecond=0)
    return today.timestamp() + DAY * (today.timestamp() <= now(server))


async def page(server, member):
    settings = (await member.slash(server.channel, "settings")).response
    await server.press(member, settings, "Quiet hours and time away")
    return server.ephemeral(member)


async def sleeps_from_22_to_7(server, member):
    form = await server.press(member, await page(server, member), "Set my time zone")
    await member.submit_modal(form, {"answer": " berlin "})
    await server.choose(member, server.ephemeral(member), "quiet-from", "22")


async def go_away(server, member, days):
    return await server.choose(member, await page(server, member), "away", str(days * DAY))


async def hardhats(server):
    """A slow game that waits for Ada."""
    await server.start("hardhats", server.ada, server.bo, clock="slow")
    assert (await server.state()).awaits(server.ada.id)


async def assert_misses_at(server, member, when):
    await wait_until(server, when - MINUTE)
    assert not (await server.state()).player(member.id).missed
    await server.env.advance_time(2 * MINUTE)
    assert (await server.state()).player(member.id).missed


async def test_a_weekend_comes_out_of_the_bank_and_quick_moves_put_it_back(server):
    ada, bo = server.ada, server.bo
    await hardhats(server)
    await server.env.advance_time(2.5 * DAY)
    allowed = []
    for _ in range(5):
        await server.tap(ada, server.dm(ada))
        await server.play_out([bo], until=lambda table: table.awaits(ada.id))
        allowed.append(round((deadline(server.dm(ada)) - now(server)) / DAY, 1))
    assert allowed == [2.5, 3, 3.5, 4, 4]
    assert "Ada 3 days · Bo 3 days" in said(await server.press(ada, server.table(), "Details"))


async def test_one_last_call_comes_and_then_word_of_the_move_that_was_played(server):
    ada = server.ada
    await hardhats(server)
    first, due = newest(ada), deadline(newest(ada))
    await wait_until(server, due - 3 * HOUR - MINUTE)
    assert newest(ada).id == first.id
    await server.env.advance_time(2 * MINUTE)
    call = newest(ada)
    assert "Last call" in text(call)
    assert deadline(call) == due
    assert "Go to table" in labels(call)
    await server.restart()
    await assert_misses_at(server, ada, due)
    assert [each.id for each in ada.user.dm_channel.history()][:-1] == [first.id, call.id]
    assert "I played your last move for you" in text(newest(ada))


async def test_a_move_that_was_played_for_them_is_told_even_if_it_ended_the_game(server):
    both = server.ada, server.bo
    whole = await store_game(server, GAMES["hardhats"], *both)
    table = await store_game(server, whole.game, *both, moves=whole.deal.step - 1, clock=Clock.SLOW)
    (late,) = [member for member in both if table.awaits(member.id)]
    await server.restart()
    await server.env.advance_time(DAY + BANK - HOUR)
    call = newest(late)
    await server.env.advance_time(2 * HOUR)
    assert not (await server.state(table.id)).open
    (result,) = [message for message in late.user.dm_channel.history() if message.id > call.id]
    assert "I played your last move for you" in text(result)


async def test_without_dms_the_last_call_is_a_ping(server):
    server.close_dms(server.ada)
    await hardhats(server)
    await wait_until(server, deadline(server.table()) - 2 * HOUR)
    (ping,) = [message for message in server.channel.history() if message.mentions]
    assert text(ping).startswith(f"<@{server.ada.id}> ⏰ Last call")
    assert deadline(ping) == deadline(server.table())


@pytest.mark.parametrize("restart", [False, True])
async def test_a_turn_in_quiet_hours_is_told_once_in_the_morning_and_runs_out_awake(server, restart):
    ada, bo = server.ada, server.bo
    await sleeps_from_22_to_7(server, bo)
    await wait_until(server, next_in_berlin(server, 21))
    await hardhats(server)
    await server.env.advance_time(2 * HOUR)
    await server.tap(ada, server.dm(ada))
    if restart:
        await server.restart()
    morning = next_in_berlin(server, 7)
    await wait_until(server, morning - MINUTE)
    assert len(bo.user.dm_channel.history()) == 1
    await server.env.advance_time(2 * MINUTE)
    assert len(bo.user.dm_channel.history()) == 2
    assert deadline(newest(bo)) == deadline(server.table()) == morning + 4 * DAY + 3 * HOUR
    await assert_misses_at(server, bo, deadline(newest(bo)))
    assert len(bo.user.dm_channel.history()) == 4


async def test_a_game_started_in_quiet_hours_is_played_in_the_channel_unless_it_is_live(server):
    ada = server.ada
    await sleeps_from_22_to_7(server, ada)
    await wait_until(server, next_in_berlin(server, 23))
    await server.start("hlm", ada)
    assert controls(server.ephemeral(ada), "move")
    assert not ada.user.dm_channel.history()
    await server.start("hlm", ada, server.bo)
    assert controls(server.dm(ada), "move")


async def test_an_invitation_waits_for_the_morning(server):
    bo = server.bo
    await sleeps_from_22_to_7(server, bo)
    await wait_until(server, next_in_berlin(server, 23))
    await server.ada.slash(server.channel, "play", game="hardhats", clock="slow", **{"with": bo})
    for hours, pings in ((7.9, 0), (0.2, 1), (5, 1)):
        await server.env.advance_time(hours * HOUR)
        assert sum("invites you" in text(message) for message in server.channel.history()) == pings


async def test_downtime_that_moves_a_last_call_into_the_night_puts_it_off(server):
    ada = server.ada
    await sleeps_from_22_to_7(server, ada)
    await wait_until(server, next_in_berlin(server, 21))
    await hardhats(server)
    server.bot.dispatch("shard_disconnect", 0)
    await server.env.advance_time(6 * HOUR)
    await server.restart()
    await wait_until(server, deadline(server.table()) + MINUTE)
    assert len(ada.user.dm_channel.history()) == 1
    assert deadline(server.table()) == next_in_berlin(server, 10)


async def test_a_zone_that_is_not_known_changes_nothing(server):
    form = await server.press(server.ada, await page(server, server.ada), "Set my time zone")
    assert "Did you mean Berlin" in said(await server.ada.submit_modal(form, {"answer": "Berln"}))
    assert "Set my time zone" in labels(await page(server, server.ada))


async def test_time_away_stops_the_clock_and_outlasts_a_forgotten_game(server):
    ada = server.ada
    await hardhats(server)
    due = deadline(server.table())
    await server.env.advance_time(HOUR)
    await go_away(server, ada, 10)
    assert "Ada is away until" in text(server.dm(server.bo))
    assert deadline(server.table()) == pytest.approx(due + 10 * DAY, abs=2)
    await server.restart()
    await server.env.advance_time(10 * DAY + MINUTE)
    assert "is away" not in text(server.table())
    await assert_misses_at(server, ada, due + 10 * DAY)
    assert (await server.state()).open


async def test_coming_back_early_gives_back_the_rest_and_brings_the_turn_that_was_held(server):
    ada, bo = server.ada, server.bo
    await hardhats(server)
    await go_away(server, bo, 21)
    await server.tap(ada, server.dm(ada))
    await server.env.advance_time(2 * DAY - MINUTE)
    assert len(bo.user.dm_channel.history()) == 1
    await server.press(bo, await page(server, bo), "I'm back")
    assert "Left this year: 28 days, of 30 days" in text(server.ephemeral(bo))
    assert controls(server.ephemeral(bo), "away")[0].options[-1].label == "Away for 28 days"
    assert len(bo.user.dm_channel.history()) == 2
    assert deadline(newest(bo)) == pytest.approx(now(server) + DAY + BANK, abs=2)


async def test_a_slow_game_stored_before_there_were_banks_gets_one(server):
    await hardhats(server)
    ((body,),) = await server.bot.database.rows("SELECT body FROM tables")
    old, due = json.loads(body), server.bot.host.uptime.now() + HOUR
    del old["players"][0]["allowance"]
    old["players"][0]["due"] = old["due"] = due
    await server.bot.database.change("UPDATE tables SET body = ?, due = ?", json.dumps(old).encode(), due)
    await server.restart()
    await assert_misses_at(server, server.ada, now(server) + HOUR + BANK)


async def test_hours_are_exported_and_erased(server):
    ada, database = server.ada, server.bot.database
    await sleeps_from_22_to_7(server, ada)
    await hardhats(server)
    assert b"Europe/Berlin" in await server.bot.personal_data.export(ada.id)
    await server.press(ada, (await ada.slash(server.channel, "privacy")).response, "Delete my data")
    await server.press(ada, server.ephemeral(ada), "Delete everything")
    assert "Berlin" not in str(
        await database.rows("SELECT body FROM tables UNION SELECT body FROM user_preferences")
    )
