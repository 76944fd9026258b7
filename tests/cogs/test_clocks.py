import re

import pytest

from engine.hosting.clock import BANK, DAY, HOUR
from engine.hosting.table import Phase
from tests.cogs.server import controls, labels, pictures, said, text


def dms(member):
    return [text(message) for message in member.user.dm_channel.history()]


@pytest.mark.parametrize(("people", "clock"), [(1, "off"), (2, "live")])
async def test_the_clock_is_live_by_default_only_among_several_people(server, people, clock):
    table = await server.start("hlm", *(server.ada, server.bo)[:people])
    assert (await server.state()).clock == clock
    assert ("time runs out <t:" in text(table)) == (clock == "live")


async def test_a_live_player_gets_one_nudge_and_then_a_move_is_played_for_them(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    await server.tap(ada, server.dm(ada))
    await server.env.advance_time(55)
    assert sum("⏰" in message for message in dms(bo)) == 1
    assert len(dms(ada)) == 1

    await server.env.advance_time(10)
    assert "Bo ran out of time, so I played for them" in text(server.dm(ada))
    assert "19 tricks" in text(server.table())


async def test_the_relaxed_clock_is_a_live_one_with_three_minutes(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="relaxed")
    await server.tap(ada, server.dm(ada))
    await server.env.advance_time(150)
    assert ["⏰" in message for message in dms(bo)] == [False, True]
    await server.env.advance_time(31)
    assert "Bo ran out of time, so I played for them" in text(server.dm(ada))


async def test_a_player_with_closed_dms_is_nudged_in_the_channel_and_nobody_else_is_pinged(server):
    ada, bo = server.ada, server.bo
    server.close_dms(bo)
    await server.start("hlm", ada, bo)
    assert "I can't DM Bo" in text(server.table())
    await server.env.advance_time(45)
    nudge = server.channel.last_message
    assert nudge.content.startswith(f"<@{bo.id}> ⏰")
    assert [user.id for user in nudge.mentions] == [bo.id]
    assert (
        sum(f"{bo.user.dm_channel.id}/messages" in request.path for request in server.env.http_requests) == 1
    )


async def test_after_two_misses_a_computer_stands_in_until_the_player_is_back(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for _ in range(2):
        await server.tap(ada, server.dm(ada))
        await server.env.advance_time(61)
    assert "a computer is standing in" in text(server.dm(ada))
    assert "Take my seat back" in labels(bo.user.dm_channel.history()[-1])
    await server.tap(ada, server.dm(ada))
    assert "17 tricks" in text(server.table())

    assert "already have your seat" in said(await server.press(ada, server.table(), "Take my seat back"))
    await server.press(bo, server.dm(bo), "Take my seat back")
    for _ in range(2):  # The computer had already played Bo's card for this trick.
        await server.tap(ada, server.dm(ada))
    assert "Waiting for Bo ·" in text(server.table())


async def test_misses_must_be_in_a_row(server):
    ada = server.ada
    await server.start("hlm", ada, clock="live")
    await server.env.advance_time(61)
    await server.tap(ada, server.dm(ada))
    await server.env.advance_time(61)
    assert (await server.state()).player(ada.id).present


async def test_play_waits_when_nobody_is_there_and_the_table_is_forgotten_after_a_week(server):
    await server.start("hlm", server.ada, clock="live")
    await server.env.advance_time(HOUR)
    assert "Paused until someone comes back" in text(server.table())
    assert "18 tricks" in text(server.table())
    await server.env.advance_time(7 * DAY)
    assert "Nobody played for a week" in text(server.table())
    assert await server.bot.database.rows("SELECT * FROM games") == []


@pytest.mark.parametrize("game_key", ["hardhats", "hammer-time"])
async def test_a_slow_player_gets_a_new_dm_each_turn_with_what_happened(server, game_key):
    await server.start(game_key, server.ada, server.bo, clock="slow")
    awaited = (await server.state()).awaits(server.ada.id)
    first, second = (server.ada, server.bo) if awaited else (server.bo, server.ada)
    before = len(dms(second))
    await server.play_out([first], until=lambda table: table.awaits(second.id))
    assert len(dms(second)) == before + 1
    assert f"> {first.name}" in dms(second)[-1]
    assert controls(server.dm(second), "move")

    await server.env.advance_time(DAY - 60)
    assert len(dms(second)) == before + 1
    assert (await server.state()).awaits(second.id)
    await server.env.advance_time(BANK + 120)
    assert "ran out of time" in text(server.table())


async def test_with_reminders_off_there_is_no_nudge(server):
    ada = server.ada
    await server.choose(ada, (await ada.slash(server.channel, "settings")).response, "prefer", "off", 2)
    await server.start("hlm", ada, server.bo)
    await server.env.advance_time(55)
    assert len(dms(ada)) == 1
    assert len(dms(server.bo)) == 2


async def test_a_lobby_expires_and_is_later_cleared_away(server, monkeypatch):
    monkeypatch.setattr("engine.hosting.clock.CLOSED_TABLE_LIFE", DAY)
    await server.start("hlm", server.bo)
    await server.bo.slash(server.channel, "end")
    ended = server.table()
    await server.lobby("hlm", server.ada)
    await server.env.advance_time(HOUR + 1)
    assert "Nobody started it" in text(server.table())
    assert labels(server.table()) == []
    await server.env.advance_time(DAY + 1)
    assert "cleared away" in said(await server.press(server.bo, ended, "Rematch"))
    assert await server.bot.database.rows("SELECT * FROM moves") == []


async def test_someone_who_left_the_server_loses_their_seat_even_with_no_clock(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="off")
    await server.tap(ada, server.dm(ada))
    server.guild.remove_member(bo)
    await server.env.advance_time(11 * 60)
    assert "Bo left, and a computer took the seat" in text(server.dm(ada))
    assert "19 tricks" in text(server.table())
    assert (await server.state()).phase is Phase.PLAYING


async def test_a_game_whose_last_move_leaves_nobody_there_has_no_winner(server):
    ada, bo = server.ada, server.bo
    await server.start("hardhats", ada, bo)
    await server.play_out([ada, bo], until=lambda table: table.deal.step == 66)
    await server.env.advance_time(HOUR)
    assert "Nobody stayed to win it" in text(server.table())
    assert text(server.table()).count("was away, so counts as last") == 2
    assert len(pictures(server.table())) == 2


async def test_an_everyday_name_is_whole_beside_its_deadline(server):
    await server.start("hammer-time", server.member("Michael"), server.member("Rebecca"), clock="live")
    assert re.search(r"\*\*(Michael|Rebecca)'s move\*\* · ⏳ <t:\d+:R>", text(server.table()))
