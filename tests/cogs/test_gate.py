"""From a DM, people can do only what the server itself would let them."""

from datetime import timedelta

import pytest

from tests.cogs.finished import tap_id
from tests.cogs.server import controls, said, text

MEMORY_FADES = 11 * 60


def ban(server, member):
    server.guild.remove_member(member)


def time_out(server, member):
    until = (server.env.now() + timedelta(days=1)).isoformat()
    server.env.backend.edit_member(server.guild.id, member.id, {"timed_out_until": until})


def shut_out(server, member):
    server.deny(server.channel, member.id, view_channel=True)


BARRED = pytest.mark.parametrize(
    ("bar", "why"),
    [(ban, "no longer in that server"), (time_out, "timed out"), (shut_out, "no longer have access")],
)


async def finished(server, *people):
    await server.start("hlm", *people)
    for member in people:
        await member.slash(server.channel, "end")


@BARRED
@pytest.mark.parametrize("first", [True, False], ids=["opening", "joining"])
async def test_someone_who_is_barred_gets_no_rematch(server, bar, why, first):
    ada, bo = server.ada, server.bo
    await finished(server, ada, bo)
    result = server.dm(bo)
    if not first:
        await server.press(ada, server.dm(ada), "Rematch")
    bar(server, bo)
    await server.env.settle()
    assert why in said(await server.press(bo, result, "Rematch"))
    assert not await server.bot.host.tables(user=bo.id)
    assert len(await server.bot.host.tables()) == (0 if first else 1)


@BARRED
@pytest.mark.parametrize("road", ["tap", "typed", "/move"])
async def test_someone_who_is_barred_cannot_move(server, bar, why, road):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo, clock="slow")
    await server.env.advance_time(MEMORY_FADES)
    table = await server.state()
    move = table.playthrough().moves(table.seat(bo.id))[0]
    bar(server, bo)
    await server.env.settle()
    if road == "tap":
        await server.tap(bo, server.dm(bo))
    else:
        await (bo.user.send_dm(move) if road == "typed" else bo.user.slash("move", move=move))
    assert any(why in text(message) for message in bo.user.dm_channel.history(viewer=bo.user))
    after = await server.state()
    assert after.awaits(bo.id) if bar is not ban else after.people == [ada.id]


async def test_someone_who_is_timed_out_can_still_leave(server):
    await server.start("hlm", server.ada, server.bo, clock="slow")
    await server.env.advance_time(MEMORY_FADES)
    time_out(server, server.bo)
    await server.bo.user.slash("leave")
    assert (await server.state()).people == [server.ada.id]


async def test_a_rematch_from_a_dm_is_played_under_the_name_that_the_server_knows(server):
    masked = server.guild.add_member(server.env.create_user("Secret Identity"), nick="Masked")
    await finished(server, masked)
    await server.press(masked, server.dm(masked), "Rematch")
    assert (await server.state(2)).player(masked.id).name == "Masked"


async def test_when_discord_cannot_say_who_someone_is_their_move_counts_and_a_new_seat_waits(server):
    ada = server.ada
    await server.start("hlm", ada)
    await server.env.advance_time(MEMORY_FADES)
    server.env.inject_error("GET", "/guilds/*", status=503, times=None)
    await server.tap(ada, server.dm(ada))
    assert "19 tricks" in text(server.dm(ada))
    await ada.slash(server.channel, "end")
    assert "couldn't check" in said(await server.press(ada, server.dm(ada), "Rematch"))


async def test_a_table_whose_server_removed_the_bot_while_it_was_down_ends(server):
    ada = server.ada
    await server.start("hlm", ada)
    server.bot.remove_listener(server.bot.get_cog("Presence").on_guild_remove)
    server.env.backend.remove_guild(server.guild.id)
    await server.restart()
    assert "I'm no longer in that server" in said(await server.tap(ada, server.dm(ada)))
    assert not (await server.state()).open


async def test_every_control_on_a_table_passes_the_gate(server):
    lobby = await server.lobby("hlm", server.ada)
    await server.press(server.ada, lobby, "Start")
    for verb, handler in server.bot.controls.items():
        if controls(lobby, verb) + controls(server.table(), verb) + controls(server.dm(server.ada), verb):
            assert handler.at_table or verb == "rules"
    assert "table is gone" in said(await tap_id(server, server.ada, "join:99"))


async def test_someone_who_has_been_removed_is_sent_no_rematch(server):
    await finished(server, server.ada, server.bo)
    await server.env.advance_time(MEMORY_FADES)
    ban(server, server.bo)
    await server.press(server.ada, server.table(), "Rematch")
    assert "starts by itself" in text(server.table())
    assert "wants a rematch" not in text(server.dm(server.bo))
