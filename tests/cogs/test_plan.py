"""Every message is either kept up to date, says that it is not, or is taken away."""

import pytest

from cogs.delivery import plan
from engine.hosting.clock import HOUR
from tests.cogs.server import controls, labels, pictures, said, text


def nudges(server, member):
    seen = server.channel.history() + member.user.dm_channel.history()
    return [message for message in seen if "It's your move" in message.content]


def edits_to(server, message):
    by_bot = (request for request in server.env.http_requests if request.method == "PATCH")
    return sum(request.path.endswith(f"/{message.id}") for request in by_bot)


async def a_move(server, member):
    table = await server.state()
    return table.playthrough().moves(table.seat(member.id))[0]


@pytest.mark.parametrize("road", ["/move in the channel", "/move in the DM", "typed"])
async def test_a_panel_that_a_newer_one_replaces_says_so(server, road):
    ada = server.ada
    await server.start("hlm", ada)
    await server.press(ada, server.table(), "My hand")
    panel, move = server.ephemeral if "channel" in road else server.dm, await a_move(server, ada)
    old = panel(ada)
    if "channel" in road:
        await ada.slash(server.channel, "move", move=move)
    else:
        await (ada.user.send_dm(move) if road == "typed" else ada.user.slash("move", move=move))
    assert "moved below" in text(server.fresh(old))
    assert not controls(server.fresh(old), "move")
    assert "19 tricks" in text(panel(ada))


async def test_a_tap_on_a_panel_too_old_to_be_told_makes_its_move_on_the_newest(server):
    ada = server.ada
    await server.start("hlm", ada)
    await server.press(ada, server.table(), "My hand")
    old = server.ephemeral(ada)
    await server.env.advance_time(16 * 60)
    await server.press(ada, server.table(), "My hand")
    await server.tap(ada, old)
    assert "moved below" in text(server.fresh(old))
    assert "19 tricks" in text(server.ephemeral(ada))
    assert "19 tricks" in said(await server.press(ada, server.fresh(old), "Show it again"))


async def test_on_the_slow_clock_only_the_newest_dm_can_be_played_on(server):
    ada = server.ada
    await server.start("hardhats", ada, server.bo, clock="slow")
    for step in (2, 4):
        await server.play_out([ada, server.bo], until=lambda t, n=step: t.deal.step > n and t.awaits(ada.id))
        await server.env.advance_time(HOUR)
    *earlier, newest = ada.user.dm_channel.history()
    assert len(earlier) > 1
    assert all("moved below" in text(message) for message in earlier)
    assert controls(newest, "move")


async def test_a_dm_that_play_has_left_brings_it_back(server):
    ada = server.ada
    await server.start("hlm", ada)
    await server.press(ada, server.table(), "My hand")
    before = edits_to(server, server.dm(ada))
    for _ in range(3):
        await server.tap(ada, server.ephemeral(ada))
    assert "Your move" not in text(server.dm(ada))
    assert edits_to(server, server.dm(ada)) == before + 1
    await server.press(ada, server.dm(ada), "Play here")
    await server.tap(ada, server.dm(ada))
    assert "16 tricks" in text(server.dm(ada))


@pytest.mark.parametrize("dms", ["open", "closed"])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_nudge_goes_once_the_move_is_made(server, dms, restart):
    ada, bo = server.ada, server.bo
    server.env.settle_timeout = 12  # Or SimCord would wait out the deadline that follows the nudge.
    if dms == "closed":
        server.close_dms(bo)
    await server.start("hlm", ada, bo)
    await server.tap(ada, server.dm(ada))
    await server.env.advance_time(41)
    if restart:
        await server.restart()
    await server.tap(ada, server.dm(ada))
    assert len(nudges(server, bo)) == 1
    await bo.slash(server.channel, "move", move=await a_move(server, bo))
    assert not nudges(server, bo)


async def test_a_lone_slow_player_with_closed_dms_is_pinged(server):
    server.close_dms(server.ada)
    await server.start("hlm", server.ada, clock="slow")
    await server.env.advance_time(HOUR + 1)
    assert [user.id for nudge in nudges(server, server.ada) for user in nudge.mentions] == [server.ada.id]


async def test_a_nudge_that_the_channel_refuses_goes_by_dm_and_the_table_stays(server):
    await server.start("hammer-time", server.ada, server.bo)
    awaited = server.ada if (await server.state()).awaits(server.ada.id) else server.bo
    server.env.inject_error("POST", f"/channels/{server.channel.id}/*", status=403, code=50013, times=None)
    await server.env.advance_time(45)
    assert [nudge.channel.id for nudge in nudges(server, awaited)] == [awaited.user.dm_channel.id]
    assert pictures(server.table())


@pytest.mark.parametrize("how", ["Join the rematch", "closed"])
async def test_an_invitation_goes_once_it_cannot_be_taken_up(server, how):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for member in (ada, bo):
        await member.slash(server.channel, "end")
    await server.press(ada, server.dm(ada), "Rematch")
    await server.restart()
    assert "wants a rematch" in text(server.dm(bo))
    await (ada.slash(server.channel, "end") if how == "closed" else server.press(bo, server.dm(bo), how))
    assert not any("wants a rematch" in text(message) for message in bo.user.dm_channel.history())


async def test_someone_who_leaves_gets_one_last_edit(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    before = edits_to(server, server.dm(bo))
    await bo.slash(server.channel, "leave")
    for trick in range(5):
        if trick == 3:
            await server.restart()
        await server.tap(ada, server.dm(ada))
    assert "15 tricks" in text(server.dm(ada))
    assert edits_to(server, server.dm(bo)) == before + 1


async def test_someone_who_is_away_is_told_once_and_then_left_in_peace(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for _ in range(2):
        await server.tap(ada, server.dm(ada))
        await server.env.advance_time(61)
    notice = server.dm(bo)
    for _ in range(3):
        await server.tap(ada, server.dm(ada))
    assert "placed last" in text(notice)
    assert (server.dm(bo).id, edits_to(server, notice)) == (notice.id, 0)
    await ada.slash(server.channel, "end")
    assert "Rematch" in labels(server.dm(bo))


async def test_a_screen_that_we_fail_to_make_is_not_recorded_as_shown(server, monkeypatch, caplog):
    ada = server.ada
    await server.start("hlm", ada)
    real = plan.screen_of
    with monkeypatch.context() as patch:
        patch.setattr(plan, "screen_of", lambda table, viewer: real(table, viewer) if viewer.user else 1 / 0)
        await server.tap(ada, server.dm(ada))
    assert "could not make its CHANNEL screen" in caplog.text
    caplog.clear()
    await server.restart()
    assert "19 tricks" in text(server.table())
