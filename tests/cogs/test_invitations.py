"""Challenges, held seats and blocks."""

import json

import pytest

from db.sanctions import Sanction
from engine.hosting.clock import HOUR
from tests.cogs.server import controls, labels, said, text

CANNOT = "can't be invited just now"


async def challenge(server, host, rival, game="hardhats"):
    return await host.slash(server.channel, "play", game=game, **{"with": rival})


async def has_played(server, member):
    await server.bot.user_preferences.update(member.id, dm_channel=member.user.dm_channel.id)


async def manage(server, member, verb, values):
    await server.press(member, server.table(), "People")
    panel = server.ephemeral(member)
    return await member.select(panel, values, custom_id=controls(panel, verb)[0].custom_id)


def pings(server):
    lines = [message for message in server.channel.history() if message.content]
    return [(user.id, message.content) for message in lines for user in message.mentions]


async def test_a_newcomer_is_challenged_by_a_ping_and_no_stranger_takes_the_seat(server):
    ada, bo = server.ada, server.bo
    await challenge(server, ada, bo)
    ((pinged, line),) = pings(server)
    assert (pinged, bo.user.dm_channel.history()) == (bo.id, [])
    (answer,) = (request.json for request in server.env.http_requests if "/callback" in request.path)
    assert answer["data"]["allowed_mentions"]["parse"] == []
    assert "Ada invites you to" in line
    assert "live, a minute a move" in line
    assert "Join" not in labels(server.table())
    for label in ("Accept", "Decline"):
        assert "no invitation" in said(await server.press(server.cy, server.table(), label))
    assert "**Start** adds" not in text(server.table())
    assert "once they accept" in said(await server.press(ada, server.table(), "Start"))

    await server.press(bo, server.table(), "Accept")
    assert sorted((await server.state()).names) == ["Ada", "Bo"]
    assert "My hand" in labels(server.table())
    assert not pings(server)


async def test_an_invitation_by_dm_survives_a_restart_and_becomes_the_hand(server):
    ada, bo = server.ada, server.bo
    await has_played(server, bo)
    await ada.context_menu(server.channel, "Challenge", bo)
    await server.restart()
    await server.press(bo, server.dm(bo), "Accept")
    (hand,) = bo.user.dm_channel.history()
    assert controls(hand, "move")


async def test_one_invitation_is_open_at_a_time_and_a_declined_one_waits_an_hour(server):
    ada, bo = server.ada, server.bo
    await has_played(server, bo)
    await challenge(server, ada, bo)
    for one, other in ((ada, bo), (bo, ada)):
        assert "still open, at table 1" in said(await challenge(server, one, other))
    await server.press(bo, server.dm(bo), "Decline")
    assert "was declined" in text(server.table())
    assert not [message for message in bo.user.dm_channel.history() if message.components]

    await server.env.advance_time(HOUR - 60)
    assert CANNOT in said(await challenge(server, ada, bo))
    await server.env.advance_time(120)
    await challenge(server, ada, bo)
    assert "Accept" in labels(server.dm(bo))


async def test_six_rematches_send_one_dm(server):
    ada, bo = server.ada, server.bo
    result = await server.start("hlm", ada, bo)
    for member in (ada, bo):
        await member.slash(server.channel, "end")
    before = len(server.env.http_requests)
    for _ in range(6):
        await server.press(ada, result, "Rematch")
        await server.press(ada, server.table(), "Leave")
    to_bo = f"/channels/{bo.user.dm_channel.id}/messages"
    assert sum(request.path == to_bo for request in server.env.http_requests[before:]) == 1


async def test_seats_are_held_in_an_open_lobby_and_a_decline_lets_the_others_start(server):
    ada, bo, cy = server.ada, server.bo, server.cy
    await server.lobby("hackers", ada, server.di)
    await manage(server, ada, "invite", [bo, cy])
    assert "held for those who were invited" in said(await server.press(server.ed, server.table(), "Join"))
    lobby = server.table()
    await server.press(bo, lobby, "Accept")
    await server.press(cy, lobby, "Decline")
    assert sorted((await server.state()).names) == ["Ada", "Bo", "Di"]
    assert "My hand" in labels(server.table())


@pytest.mark.parametrize("label", ["accept", "decline"])
async def test_an_answer_that_a_start_overtook_is_told_so(server, label):
    ada, bo = server.ada, server.bo
    await server.lobby("hackers", ada, server.cy)
    await has_played(server, bo)
    await manage(server, ada, "invite", [bo])
    server.env.inject_error("DELETE", "*", status=403, code=50013, times=None)
    await server.press(ada, server.table(), "Start")
    assert "already started" in said(await server.press(bo, server.dm(bo), label.capitalize()))
    assert bo.id not in (await server.state()).people


@pytest.mark.parametrize(
    ("who", "key", "why"), [("self", "hlm", "yourself"), ("bo", "beamz-solo", "no seat to hold")]
)
async def test_a_challenge_that_cannot_be_played_says_why(server, who, key, why):
    rival = server.ada if who == "self" else server.bo
    assert why in said(await challenge(server, server.ada, rival, key))
    assert not await server.bot.host.tables()


async def test_nobody_is_challenged_where_they_cannot_see(server):
    server.deny(server.channel, server.bo.id, view_channel=True)
    assert "can't see this channel" in said(await challenge(server, server.ada, server.bo))


async def test_a_block_withdraws_an_invitation_stops_others_and_is_not_told(server):
    ada, bo = server.ada, server.bo
    await challenge(server, ada, bo)
    assert "is blocked" in said(await bo.context_menu(server.channel, "Block or unblock", ada))
    assert "was declined" in text(server.table())
    declined = said(await challenge(server, ada, bo))
    await server.env.advance_time(2 * HOUR)
    await server.restart()
    assert said(await challenge(server, ada, bo)) == declined
    assert "block" not in declined.lower()

    await bo.slash(server.channel, "privacy")
    await server.press(bo, server.ephemeral(bo), "Blocked people")
    await bo.select(server.ephemeral(bo), [ada], custom_id="block")
    await challenge(server, ada, bo)
    assert "Accept" in labels(server.table())


async def test_an_invitation_does_not_pass_to_a_new_host_across_a_block(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    await has_played(server, cy)
    await server.bot.contacts.block(cy.id, bo.id)
    await server.lobby("hardhats", ada, bo)
    await manage(server, ada, "invite", [cy, di])
    assert "Ada invites you" in text(server.dm(cy))
    await server.press(ada, server.table(), "Leave")
    assert (await server.state()).expected == [di.id]
    assert not any("Bo invites" in text(message) for message in cy.user.dm_channel.history())


async def test_someone_who_is_blocked_sends_no_rematch(server):
    ada, bo = server.ada, server.bo
    await server.start("hlm", ada, bo)
    for member in (ada, bo):
        await member.slash(server.channel, "end")
    await bo.context_menu(server.channel, "Block or unblock", ada)
    await server.press(ada, server.dm(ada), "Rematch")
    assert "starts by itself" in text(server.table())
    assert "wants a rematch" not in text(server.dm(bo))


async def test_my_blocks_and_invitations_are_exported_and_deleted_but_not_blocks_on_me(server):
    ada, bo, data = server.ada, server.bo, server.bot.personal_data
    await ada.context_menu(server.channel, "Block or unblock", server.cy)
    await server.di.context_menu(server.channel, "Block or unblock", ada)
    await challenge(server, bo, ada)
    exported = json.loads(await data.export(ada.id))
    assert (exported["blocked"], exported["invitations"]["received"]) == ([str(server.cy.id)], [1])

    await ada.slash(server.channel, "privacy")
    for label in ("Delete my data", "Delete everything"):
        await server.press(ada, server.ephemeral(ada), label)
    assert await server.bot.database.rows("SELECT * FROM blocks") == [(server.di.id, ada.id)]
    assert not await server.bot.database.rows("SELECT * FROM invitations")
    assert not (await server.state()).expected


async def test_someone_who_is_barred_can_still_decline(server):
    await has_played(server, server.bo)
    await challenge(server, server.ada, server.bo)
    await server.bot.sanctions.impose(server.guild.id, server.bo.id, Sanction.BARRED)
    await server.press(server.bo, server.dm(server.bo), "Decline")
    assert "was declined" in text(server.table())
