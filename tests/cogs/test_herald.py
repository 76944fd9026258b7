"""On the slow clock, people are told once."""

import pytest

from engine.hosting.clock import HOUR, MINUTE
from tests.cogs.server import controls, labels, text


def dms(member):
    return member.user.dm_channel.history()


async def move(server, member, table_id):
    table = await server.state(table_id)
    await member.user.send_dm(f"#{table_id} {table.playthrough().moves(table.seat(member.id))[0]}")


async def three_tables(server):
    """Each waits for Ada, and nobody has heard anything for an hour."""
    for table_id in (1, 2, 3):
        await server.start("hardhats", server.ada, server.bo, clock="slow")
        while (await server.state(table_id)).awaits(server.bo.id):
            await move(server, server.bo, table_id)
    await server.env.advance_time(HOUR)
    return dms(server.bo)[-1].id


def since(member, message):
    return [each for each in dms(member) if each.id > message]


@pytest.mark.parametrize("key", ["hardhats", "hlm"])
async def test_players_who_are_both_there_get_edits_until_they_stop(server, key):
    both = server.ada, server.bo
    await server.start(key, *both, clock="slow")
    await server.play_out(both, until=lambda table: table.deal.step >= 3)
    before = [len(dms(member)) for member in both]
    table = await server.play_out(both, until=lambda table: table.deal.step >= 7)
    await server.env.advance_time(9 * MINUTE)
    assert [len(dms(member)) for member in both] == before
    await server.restart()
    await server.env.advance_time(2 * HOUR)
    for member, had in zip(both, before, strict=True):
        assert len(dms(member)) == had + table.awaits(member.id)


async def test_turns_at_several_tables_are_one_notice_which_shrinks_and_goes(server):
    bo, last = server.bo, await three_tables(server)
    for table_id in (1, 2, 3):
        await move(server, server.ada, table_id)
    await server.env.advance_time(HOUR)
    (notice,) = since(bo, last)
    assert labels(notice) == ["Table 1", "Table 2", "Table 3"]
    await server.restart()
    for table_id in (1, 2, 3):
        assert f"{4 - table_id} table" in text(server.fresh(notice, bo))
        await server.press(bo, server.fresh(notice, bo), f"Table {table_id}")
        await server.tap(bo, server.dm(bo))
    assert [bool(controls(each, "hand")) for each in since(bo, last)] == [False] * 3


async def test_a_later_turn_is_a_new_list_in_place_of_the_old(server):
    last, seen = await three_tables(server), set()
    for table_id in (1, 2, 3):
        await move(server, server.ada, table_id)
        seen.add(dms(server.bo)[-1].id)
        await server.env.advance_time(HOUR)
    panel, notice = since(server.bo, last)
    assert len(seen) == 3
    assert controls(panel, "move")
    assert "3 tables need you" in text(notice)


async def test_a_list_that_discord_failed_to_take_is_sent_later(server):
    bo, last = server.bo, await three_tables(server)
    await move(server, server.ada, 1)
    await server.env.advance_time(HOUR)
    server.env.inject_error("POST", f"/channels/{bo.user.dm_channel.id}/messages", status=503, times=1)
    await move(server, server.ada, 2)
    await server.env.advance_time(2 * MINUTE)
    assert ["2 tables need you" in text(each) for each in since(bo, last)] == [False, True]


def against_the_limit(server, after):
    requests = server.env.http_requests[after:]
    return sorted(each.method for each in requests if each.path.startswith(("/channels/", "/guilds/")))


async def test_a_slow_turn_costs_the_tables_edit_and_one_new_dm(server):
    ada, bo = server.ada, server.bo
    await server.start("hardhats", ada, bo, clock="slow")
    for mover, other in ((ada, bo), (bo, ada), (ada, bo)):
        before, old = len(server.env.http_requests), server.dm(other)
        await server.env.advance_time(2 * HOUR)
        await server.tap(mover, server.dm(mover))
        assert against_the_limit(server, before) == ["PATCH", "POST"]
        assert "Your move" in text(server.dm(other))
        assert "Your move" not in text(server.fresh(old, other))


async def test_a_waiting_panel_is_edited_when_the_turn_passes_and_not_within_it(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await server.start("hackers", ada, bo, cy, clock="slow")
    await server.env.advance_time(HOUR)
    waiting = text(server.dm(cy))
    await server.play_out([ada], until=lambda table: table.deal.step)
    assert (await server.state()).awaits(ada.id)
    assert text(server.dm(cy)) == waiting
    await server.play_out([ada], until=lambda table: table.awaits(bo.id))
    assert "Waiting for Bo" in text(server.dm(cy))


async def test_a_waiting_panel_is_kept_up_where_it_might_show_a_computers_turn(server):
    ada, bo = server.ada, server.bo
    await server.start("hackers", ada, bo, clock="slow")
    await server.play_out([ada, bo], until=lambda table: table.awaits(ada.id))
    await server.env.advance_time(HOUR)
    waiting = text(server.dm(bo))
    await server.tap(ada, server.dm(ada))
    assert len((await server.state()).players) == 3
    assert (await server.state()).awaits(ada.id)
    assert text(server.dm(bo)) != waiting
