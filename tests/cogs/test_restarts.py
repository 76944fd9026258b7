import json

import pytest

from tests.cogs.server import controls, labels, said, text


def syncs(server):
    return sum(request.method == "PUT" and "commands" in request.path for request in server.env.http_requests)


async def test_a_sealed_card_and_the_old_buttons_survive_a_restart_mid_trick(server):
    ada, bo, cy = people = server.ada, server.bo, server.cy
    await server.start("hlm", *people)
    await server.tap(ada, server.dm(ada))
    table = await server.state()
    sealed = table.playthrough().view(table.seat(ada.id)).face_down
    requests = len(server.env.http_requests)

    await server.restart()
    assert not [request for request in server.env.http_requests[requests:] if request.method != "GET"]
    assert syncs(server) == 1
    for other in (bo, cy):
        await server.tap(other, server.dm(other))
    (trick,) = (await server.state()).playthrough().state.tricks
    assert trick.cards[table.seat(ada.id)] == sealed
    assert "19 tricks" in text(server.table())
    assert "19 tricks" in text(server.dm(ada))
    assert len(ada.user.dm_channel.history()) == 1


@pytest.mark.parametrize(("clock", "stored"), [("live", False), ("slow", True)])
async def test_a_panels_turn_is_stored_only_where_turns_are_announced(server, clock, stored):
    people = server.ada, server.bo
    await server.start("hlm", *people, clock=clock)
    before = await server.bot.database.rows("SELECT * FROM messages ORDER BY user")
    for person in people * 2:
        await server.tap(person, server.dm(person))
    assert (await server.bot.database.rows("SELECT * FROM messages ORDER BY user") != before) == stored
    await server.restart()
    await server.tap(server.ada, server.dm(server.ada))
    assert len(server.bo.user.dm_channel.history()) == 1


async def test_a_lobby_survives_a_restart(server):
    lobby = await server.lobby("hlm", server.ada)
    await server.restart()
    await server.ada.slash(server.channel, "table")
    assert "moved below" in text(server.fresh(lobby))
    await server.press(server.ada, server.table(), "Start")
    assert controls(server.dm(server.ada), "move")


async def test_a_finished_game_is_on_the_leaderboard_once_and_after_a_restart(server):
    await server.bot.user_preferences.update(server.ada.id, text_only=True)
    await server.start("hlm", server.ada)
    await server.play_out([server.ada])
    before = text((await server.ada.slash(server.channel, "leaderboard")).response)
    assert "Ada" in before
    await server.restart()
    assert text((await server.ada.slash(server.channel, "leaderboard")).response) == before
    assert await server.bot.database.rows("SELECT count(*) FROM games") == [(1,)]


async def test_downtime_costs_nobody_time(server):
    await server.start("hlm", server.ada, server.bo)
    server.bot.dispatch("shard_disconnect", 0)
    await server.env.settle()
    await server.env.advance_time(3600)
    await server.restart()
    await server.env.advance_time(55)
    assert "ran out of time" not in text(server.table())
    await server.env.advance_time(10)
    assert "ran out of time" in text(server.table())


async def test_a_move_that_was_stored_but_never_shown_is_shown_after_a_restart(server):
    ada = server.ada
    await server.start("hlm", ada)
    server.bot.host.on_change.clear()
    table = await server.state()
    await server.bot.host.move(
        1, ada.id, table.player(ada.id).ask, table.playthrough().moves(table.seat(ada.id))[0]
    )
    await server.env.settle()
    assert "20 tricks" in text(server.dm(ada))
    await server.restart()
    assert "19 tricks" in text(server.dm(ada))
    assert "19 tricks" in text(server.table())


async def test_a_table_that_cannot_be_loaded_is_set_aside_and_the_rest_go_on(server, caplog):
    ada, bo, cy = server.ada, server.bo, server.cy
    for member in (ada, bo, cy):
        await server.start("hlm", member)
    database = server.bot.database
    ((body,),) = await database.rows("SELECT body FROM tables WHERE id = 2")
    await database.change("UPDATE tables SET body = ? WHERE id = 1", body[:50])
    from_the_future = json.loads(body)
    from_the_future["deal"]["version"] = 99
    await database.change("UPDATE tables SET body = ? WHERE id = 2", json.dumps(from_the_future).encode())
    await server.restart()

    for member in (ada, bo):
        assert "set aside" in said(await server.tap(member, server.dm(member)))
        assert "aren't at any table" in said(await member.slash(server.channel, "mygames"))
    assert "table 1: cannot be loaded" in caplog.text
    caplog.clear()
    assert await server.bot.database.rows("SELECT body FROM tables WHERE id = 1") == [(body[:50],)]
    await server.tap(cy, server.dm(cy))
    assert "19 tricks" in text(server.dm(cy))

    await server.bot.database.change("UPDATE tables SET body = ? WHERE id = 2", body)
    await server.restart()
    caplog.clear()
    assert labels((await bo.slash(server.channel, "mygames")).response) == ["Table 2"]


async def test_a_table_that_is_already_set_aside_says_so(server, caplog):
    await server.start("hlm", server.ada)
    await server.bot.database.change("UPDATE tables SET body = ?", b"{")
    for _ in range(2):
        assert "set aside" in said(await server.tap(server.ada, server.dm(server.ada)))
    caplog.clear()


async def test_hackers_survives_a_restart_in_the_middle_of_a_reaction(server):
    people = server.ada, server.bo, server.cy
    for member in people:
        await server.bot.user_preferences.update(member.id, text_only=True)
    server.bot.host._seeds = lambda: b"reaction 26"  # A short game in which a Hacker can block.
    await server.start("hackers", *people, clock="off")
    table = await server.play_out(
        people, until=lambda it: not it.open or it.playthrough().state.step == "block"
    )
    (asked,) = (member for member in people if table.awaits(member.id))
    assert table.seat(asked.id) != table.playthrough().state.turn

    await server.restart()
    await server.tap(asked, server.dm(asked))
    assert (await server.state()).deal.step == table.deal.step + 1
    assert (await server.play_out(people)).deal.outcome
