"""`/seek`, from joining the queue to a game, or to being told why there is none."""

import json

import pytest

from db import seeks as stored
from db.boards import EVERYWHERE
from db.rebuild import rebuild
from engine.catalogue import GAMES
from engine.hosting import matched
from engine.hosting.aliases import is_alias
from engine.hosting.clock import ROLL_CALL, Clock
from engine.hosting.table import BY_DM, Person, Phase
from engine.organising.seek import LIVE
from tests.cogs.finished import store_game, tap_id
from tests.cogs.server import controls, labels, parts, said, text

DUEL = "battle-wagon"


async def seek(server, member, game=DUEL, channel=None, **options):
    result = await member.slash(channel or server.channel, "seek", game=game, **options)
    assert result.acknowledged
    return result.response


def now_says(server, member, ticket):
    return text(server.fresh(ticket, member))


def abroad(server, name):
    guild = server.env.create_guild()
    return guild.add_member(server.env.create_user(name)), guild.create_text_channel("elsewhere")


async def waiting(server):
    return [each.user for each in (await server.bot.seeks.waiting())[0]]


async def queue_settings(server):
    admin = server.member("Admin", manage_guild=True)
    await admin.slash(server.channel, "settings")
    await server.press(admin, server.ephemeral(admin), "Queue")
    return admin


async def test_two_members_meet_across_a_restart_and_no_clock_runs_until_both_are_ready(server):
    ada, bo = server.ada, server.bo
    assert "Nobody else is waiting" in text(await seek(server, ada))
    await server.restart()
    ticket = await seek(server, bo)
    assert "a seat at table 1" in now_says(server, bo, ticket)
    assert labels(server.table()) == ["Ready", "Leave", "Rules"]
    assert "You've been matched" in text(await seek(server, ada, "hlm"))
    assert "Press **Leave**" in said(await ada.slash(server.channel, "end"))

    await server.press(ada, server.dm(ada), "Ready")
    assert (await server.state()).phase is Phase.LOBBY
    await server.press(bo, server.table(), "Ready")
    table = await server.state()
    assert (table.phase, table.venue.guild, sorted(table.names)) == (
        Phase.PLAYING,
        server.guild.id,
        ["Ada", "Bo"],
    )
    assert await server.bot.database.rows("SELECT * FROM seeks") == []


async def test_whoever_was_ready_keeps_their_place_when_another_is_not(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    ticket = await seek(server, ada)
    await seek(server, bo)
    await server.press(ada, server.table(), "Ready")
    await server.bot.contacts.block(di.id, cy.id)
    await seek(server, cy)
    assert "2nd of 2" in text(await seek(server, di))
    await server.env.advance_time(ROLL_CALL + 1)
    assert "weren't ready in time" in text(server.dm(bo))
    assert (await server.state(2)).people == [ada.id, cy.id]
    assert await waiting(server) == [di.id]

    await server.bot.contacts.block(ada.id, di.id)
    await server.press(cy, server.dm(cy), "Leave")
    assert "1st of 2" in now_says(server, ada, ticket)


async def test_a_table_of_four_goes_on_with_the_three_who_are_ready(server):
    *ready, absent = server.ada, server.bo, server.cy, server.di
    for member in (absent, *ready):
        await seek(server, member, "hackers")
    for member in ready:
        await server.press(member, server.table(), "Ready")
    await server.env.advance_time(ROLL_CALL + 1)
    table = await server.state()
    assert (table.phase, set(table.people)) == (Phase.PLAYING, {member.id for member in ready})


async def test_strangers_play_by_dm_and_never_see_each_others_names(server):
    ada, (rude, elsewhere) = server.ada, abroad(server, "Rudeword")
    await seek(server, ada, "hammer-time", where="everywhere")
    await seek(server, rude, "hammer-time", elsewhere, where="everywhere")
    await server.env.advance_time(LIVE.round)
    for member in (ada, rude):
        await server.press(member, server.dm(member), "Ready")
    table = await server.state()
    assert (table.phase, table.venue.guild) == (Phase.PLAYING, None)
    assert all(map(is_alias, table.names))
    assert f"You are {table.player(ada.id).name}." in text(server.dm(ada))

    for member in (ada, rude):
        await member.user.slash("end")
    await server.press(rude, server.dm(rude), "Rematch")
    assert "People" not in labels(server.dm(rude))
    await server.press(ada, server.dm(ada), "Join the rematch")
    assert sorted((await server.state(2)).names) == sorted(table.names)
    seen = str([vars_of(message) for message in ada.user.dm_channel.history()])
    assert table.player(rude.id).name in seen
    assert "Rudeword" not in seen
    assert str(rude.id) not in seen
    assert await server.bot.database.rows("SELECT id FROM tables WHERE instr(body, 'Rudeword') > 0") == []


def vars_of(message):
    return [message.content, *(part.to_dict() for part in parts(message))]


async def test_a_seek_from_a_dm_is_everywhere_and_a_slow_match_starts_at_once(server):
    ada, bo = server.ada, server.bo
    ticket = (await ada.user.slash("seek", clock="slow")).response
    assert "In every server" in text(ticket)
    theirs = await seek(server, bo, clock="slow")
    assert await waiting(server) == [ada.id, bo.id]
    await server.restart()
    await server.press(bo, theirs, "Try every server")
    table = await server.state()
    assert (table.phase, table.game_key, table.strangers) == (Phase.PLAYING, DUEL, True)
    assert "a seat at table 1" in now_says(server, ada, ticket)


async def test_someone_whose_dms_are_closed_is_told_and_can_still_seek_here(server):
    server.close_dms(server.ada)
    assert "I can't send you one" in text(await seek(server, server.ada, where="everywhere"))
    assert "I can't send you one" in text((await server.ada.user.slash("seek")).response)
    assert await waiting(server) == []
    await seek(server, server.ada)
    await seek(server, server.bo)
    assert f"<@{server.ada.id}> You've been matched" in "".join(m.content for m in server.channel.history())


async def test_a_seek_can_be_seen_and_left(server):
    ada = server.ada
    first = await seek(server, ada)
    again = (await ada.slash(server.channel, "seek")).response
    assert "Battle Wagon" in text(again)
    assert "has moved" in now_says(server, ada, first)
    export = json.loads(await server.bot.personal_data.export(ada.id))
    assert export["seek"]["game"] == DUEL
    await server.press(ada, again, "Leave the queue")
    await seek(server, server.bo)
    assert await waiting(server) == [server.bo.id]
    await server.bot.personal_data.erase(server.bo.id, [])
    assert await waiting(server) == []


async def test_a_seeker_is_pointed_to_a_lobby_that_is_waiting_and_joining_it_leaves_the_queue(server):
    await server.lobby(DUEL, server.bo)
    ticket = await seek(server, server.ada)
    await server.press(server.ada, server.ephemeral(server.ada), "Join")
    assert server.ada.id in (await server.state()).people
    assert "left the queue" in now_says(server, server.ada, ticket)
    assert await waiting(server) == []


async def test_someone_alone_is_offered_computers_and_at_last_told_that_it_has_lapsed(server):
    ada, bo = server.ada, server.bo
    ticket = await seek(server, ada)
    await seek(server, bo, "hlm")
    await server.env.advance_time(LIVE.offer)
    await server.press(ada, server.fresh(ticket, ada), "Play computers")
    table = await server.state()
    assert (table.phase, table.people, table.game_key) == (Phase.PLAYING, [ada.id], DUEL)
    await server.env.advance_time(LIVE.lapse)
    assert "Nobody turned up in time" in text(server.dm(bo))
    assert await server.bot.database.rows("SELECT * FROM seeks") == []


async def test_nobody_is_seated_where_the_gate_would_refuse_them(server):
    ada, bo, cy, di = server.ada, server.bo, server.cy, server.di
    staff = server.guild.create_text_channel("staff")
    await seek(server, cy)
    server.deny(server.channel, cy.id, view_channel=True)
    await seek(server, ada, channel=staff)
    assert "no longer have access" in text(server.dm(cy))

    server.deny(staff, bo.id, view_channel=True)
    server.deny(staff, di.id, view_channel=True)
    aside = server.guild.create_text_channel("aside")
    server.deny(aside, ada.id, view_channel=True)
    await seek(server, di, channel=aside)
    assert await waiting(server) == [ada.id, di.id]
    await seek(server, bo)
    table = await server.state()
    assert (set(table.people), table.venue.channel) == ({ada.id, bo.id}, server.channel.id)


@pytest.mark.parametrize(
    "meanwhile", ["DELETE FROM seeks WHERE user = :ada", "INSERT INTO blocks VALUES (:ada, :bo)"]
)
async def test_what_changes_between_a_match_and_its_table_leaves_no_table(server, monkeypatch, meanwhile):
    ada, bo = server.ada, server.bo

    async def furnish(_):
        await server.bot.database.write(lambda sql: sql.execute(meanwhile, {"ada": ada.id, "bo": bo.id}))

    monkeypatch.setattr(server.bot.usher, "furnish", furnish)
    await seek(server, ada)
    await seek(server, bo)
    assert await server.bot.database.rows("SELECT id FROM tables") == []
    assert bo.id in await waiting(server)


async def test_a_crash_while_seating_stores_nothing_and_they_are_seated_once_afterwards(
    server, monkeypatch, caplog
):
    def crash(*_):
        raise SystemError

    monkeypatch.setattr("engine.organising.agenda.RETRY_SECONDS", 100)
    await seek(server, server.ada)
    with monkeypatch.context() as patched:
        patched.setattr(stored, "_change", crash)
        await seek(server, server.bo)
    caplog.clear()
    assert await server.bot.database.rows("SELECT id FROM tables") == []
    await server.restart()
    await server.env.advance_time(100)
    assert [table.people for table in await server.bot.host.tables()] == [[server.ada.id, server.bo.id]]


async def test_someone_who_keeps_walking_out_waits_until_the_time_that_they_are_told(server):
    for _ in range(2):
        await server.start(DUEL, server.ada, server.cy, clock="off")
        await server.ada.slash(server.channel, "leave")
    assert "matching starts" in text(await seek(server, server.ada))
    await seek(server, server.bo)
    await server.env.advance_time(LIVE.offer - LIVE.round)
    assert len(await waiting(server)) == 2
    await server.env.advance_time(LIVE.round)
    assert await waiting(server) == []


async def test_a_server_can_keep_its_seeks_to_itself(server):
    await seek(server, server.ada, where="everywhere")
    admin = await queue_settings(server)
    await server.choose(admin, server.ephemeral(admin), "seek-reach", "off")
    assert "keeps its seeks to itself" in text(await seek(server, server.bo, where="everywhere"))
    await server.cy.user.slash("seek", game=DUEL)
    assert len(await waiting(server)) == 2


async def test_a_role_is_pinged_for_a_seek_that_goes_unanswered_and_once_an_hour_at_most(server):
    role, admin = server.guild.create_role("Players"), await queue_settings(server)
    server.deny(server.channel, server.bot.user.id, mention_everyone=True)
    page = server.ephemeral(admin)
    await admin.select(page, [role], custom_id=controls(page, "seek-role")[0].custom_id)
    assert "I can't ping that role" in text(server.ephemeral(admin))

    def pings():
        sent = [r.json for r in server.env.http_requests if r.method == "POST" and "<@&" in str(r.json)]
        return [body["allowed_mentions"] for body in sent]

    await seek(server, server.ada)
    await seek(server, server.bo, "hlm")
    assert pings() == []
    await server.env.advance_time(LIVE.advertise)
    await server.restart()
    await seek(server, server.cy, "beamz")
    await server.env.advance_time(LIVE.advertise)
    assert [(ping["roles"], ping["parse"]) for ping in pings()] == [([role.id], [])]


async def test_an_alias_stays_in_the_record_and_off_the_global_board(server, monkeypatch):
    ada, bo, game = server.ada, server.bo, GAMES["hardhats"]
    await store_game(server, game, ada, server.cy)
    table = matched.new_table(game, BY_DM, [Person(ada.id, "Ada"), Person(bo.id, "Bo")], Clock.SLOW, 0)
    monkeypatch.setattr("engine.hosting.lobby.new_table", lambda *_: table)
    await store_game(server, game, ada)
    record = (await server.bot.games.recall(bo.id, table.id, 1)).record
    assert [is_alias(seat.name) for seat in record.seats] == [True, True]
    everywhere = await server.bot.players.profile(EVERYWHERE, ada.id)
    assert (everywhere.name, everywhere.overall.games) == ("Ada", 2)
    assert (await server.bot.players.profile(server.guild.id, ada.id)).overall.games == 1
    await server.bot.database.write(rebuild)
    assert await server.bot.players.profile(EVERYWHERE, ada.id) == everywhere


async def test_deleting_my_data_closes_my_ticket(server):
    ticket = (await server.ada.user.slash("seek", game="hlm")).response
    await tap_id(server, server.ada, "erase-confirmed")
    assert "left the queue" in text(server.fresh(ticket))
