"""Who may sit in a lobby, who hosts it, and who confirms before it starts."""

import pytest

from engine.hosting.clock import LONG_AGO, MINUTE, ROLL_CALL
from engine.hosting.table import Phase
from tests.cogs.server import controls, labels, said, text


async def manage(server, member, verb, value):
    await server.press(member, server.table(), "People")
    return await server.choose(member, server.ephemeral(member), verb, str(value))


async def test_a_lobby_can_be_for_the_invited_only(server):
    lobby = await server.lobby("hlm", server.ada)
    await manage(server, server.ada, "access", "invited")
    assert "Join" not in labels(server.table())
    await manage(server, server.ada, "access", "open")
    await server.press(server.bo, lobby, "Join")
    assert "Only the host, Ada," in said(await server.press(server.bo, server.table(), "People"))


@pytest.mark.parametrize("by", ["host", "moderator"])
async def test_someone_who_is_removed_cannot_come_straight_back(server, by):
    bo = server.bo
    lobby = await server.lobby("hlm", server.ada, bo)
    await manage(
        server, server.ada if by == "host" else server.member("Mo", manage_messages=True), "remove", bo.id
    )
    assert "were removed" in said(await server.press(bo, lobby, "Join"))
    assert (await server.state()).names == ["Ada"]


async def test_hosting_passes_from_an_idle_host_once_and_the_new_one_is_told(server):
    await server.lobby("hardhats", server.ada, server.bo)
    await server.env.advance_time(9 * MINUTE)
    assert "Ada (host)" in text(server.table())
    await server.restart()
    await server.env.advance_time(30 * MINUTE)
    assert "Bo (host)" in text(server.table())
    assert "You are now the host" in text(server.dm(server.bo))


async def test_a_full_lobby_tells_its_host_who_can_start_it_from_there(server):
    ada = server.ada
    await server.lobby("hackers", ada, server.bo, server.cy)
    assert not ada.user.dm_channel.history()
    await server.press(server.di, server.table(), "Join")
    assert "is full" in text(server.dm(ada))
    await server.press(ada, server.dm(ada), "Start")
    (hand,) = ada.user.dm_channel.history()
    assert "Rules" in labels(hand)
    assert (await server.state()).phase is Phase.PLAYING


async def test_a_lobby_can_start_by_itself_when_it_is_full(server):
    lobby = await server.lobby("hackers", server.ada, server.bo, server.cy)
    await manage(server, server.ada, "starting", "full")
    await server.press(server.di, lobby, "Join")
    assert "My hand" in labels(server.table())


@pytest.mark.parametrize("since", ["long ago", "another game", "another clock"])
@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_someone_who_may_not_expect_it_confirms_before_a_live_clock_runs(server, since, dms):
    ada, bo = server.ada, server.bo
    if dms == "closed":
        server.close_dms(bo)
    lobby = await server.lobby("hlm", ada, bo, clock="off" if since == "another clock" else "live")
    if since == "long ago":
        await server.env.advance_time(LONG_AGO + 1)
    else:
        await server.choose(ada, lobby, *(("game", "hardhats") if "game" in since else ("clock", "live")))
    await server.press(ada, server.table(), "Start")
    assert "Bo must **Confirm**" in text(server.table())
    assert dms == "open" or server.channel.last_message.mentions[0].id == bo.id

    await server.restart()
    await server.press(bo, server.dm(bo) if dms == "open" else server.table(), "Confirm")
    assert "My hand" in labels(server.table())
    assert len(server.channel.history(viewer=server.di)) == 1


async def test_nobody_confirms_for_a_slow_clock(server):
    await server.lobby("hlm", server.ada, server.bo, clock="slow")
    await server.env.advance_time(30 * MINUTE)
    await server.press(server.ada, server.table(), "Start")
    assert controls(server.dm(server.bo), "move")


async def test_someone_who_does_not_confirm_loses_the_seat_and_is_told(server):
    ada, bo = server.ada, server.bo
    await server.lobby("hlm", ada, bo)
    await server.env.advance_time(LONG_AGO + 1)
    await server.press(ada, server.table(), "Start")
    await server.env.advance_time(ROLL_CALL + 1)
    table = await server.state()
    assert (table.phase, table.names) == (Phase.LOBBY, ["Ada"])
    assert "no longer have a seat" in text(server.dm(bo))


async def test_one_person_has_at_most_three_lobbies_waiting_in_a_channel(server):
    ada = server.ada
    for _ in range(3):
        await server.lobby("hlm", ada)
    assert "3 lobbies waiting here" in said(await ada.slash(server.channel, "play"))
    await ada.slash(server.guild.create_text_channel("other"), "play")
    await server.press(ada, server.table(), "Start")
    await server.lobby("hlm", ada)
    assert len(await server.bot.host.tables()) == 5
